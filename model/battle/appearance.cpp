#include "model/battle/appearance.h"

#include "model/animation/baked_skin.h"
#include "model/animation/clip_measures.h"
#include "model/animation/human_body.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"
#include "model/core/record_tree.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

template <class Rig>
bool haveEqualContent(const std::shared_ptr<const Rig>& a, const std::shared_ptr<const Rig>& b) {
    return a == b || (a && b && *a == *b);
}

/// Compares what a step reads of the clips: their lengths and strides, and for a rig their motion.
bool areClipsAlike(const BakedSkin& a, const BakedSkin& b, bool isRigged) {
    const auto haveOneStride = [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.stride == other.second.stride;
    };
    return &a == &b || (std::ranges::equal(a.clips, b.clips, haveOneStride) &&
                        std::ranges::equal(a.model->clips, b.model->clips, {}, &Clip::seconds,
                                           &Clip::seconds) &&
                        (!isRigged || (a.model->nodes == b.model->nodes &&
                                       std::ranges::equal(a.model->clips, b.model->clips, {},
                                                          &Clip::motions, &Clip::motions))));
}

bool areBodiesAlike(const HumanBody* a, const HumanBody* b) {
    const auto readOf = [](const HumanBody& body) {
        return std::tuple(body.toes.has_value(), body.legLength, body.holdsBow, body.isMounted);
    };
    return a && b ? readOf(*a) == readOf(*b) : a == b;
}

bool areCurvesAlike(const CurveRig* a, const CurveRig* b) {
    return a && b ? a->inputOfSignal == b->inputOfSignal && sameContent(a->set, b->set) : a == b;
}

} // namespace

std::size_t Appearance::trackCount() const {
    return chains ? chains->tracks.size() : 0;
}

std::size_t Appearance::keptSignals() const {
    return curves ? curves->keptSignals : 0;
}

bool Appearance::showsTeam() const {
    return std::ranges::any_of(bakedSkin->dyes, [](float dye) { return dye > 0.75F; });
}

bool Appearance::playsItsDeath() const {
    return chains ? !chains->requestsOn(AnimationEvent::Dead).empty()
                  : !clipsFor(UnitState::Dead).empty();
}

bool Appearance::isPlayedLike(const Appearance& other) const {
    const auto readOf = [](const Appearance& own) {
        return std::tuple(own.scale, own.acts, own.projectile.has_value(), own.muzzle,
                          own.muzzleNode, own.isMachine, own.fakedStance,
                          own.bakedSkin->bounds.size().y);
    };
    return readOf(*this) == readOf(other) && clips == other.clips &&
           areClipsAlike(*bakedSkin, *other.bakedSkin, isRigged()) &&
           areBodiesAlike(body, other.body) && haveEqualContent(measures, other.measures) &&
           haveEqualContent(chains, other.chains) &&
           areCurvesAlike(curves.get(), other.curves.get());
}

bool Appearance::isFoughtLike(const Appearance& other) const {
    return isRigged() || other.isRigged() ? isPlayedLike(other)
                                          : projectile.has_value() == other.projectile.has_value();
}

bool Appearance::operator==(const Appearance& other) const {
    const auto plainMembersOf = [](const Appearance& appearance) {
        // The binding stops compiling when a member is added, so that none is forgotten here.
        const auto& [skin, lightSkin, size, actionClips, source, ranges, humanBody, clipMeasures,
                     hasActions, shot, muzzlePoint, node, machine, chainRig, curveRig, stance] =
            appearance;
        return std::tie(skin, lightSkin, size, actionClips, source, ranges, humanBody, clipMeasures,
                        hasActions, shot, muzzlePoint, node, machine, stance);
    };
    return plainMembersOf(*this) == plainMembersOf(other) &&
           haveEqualContent(chains, other.chains) && haveEqualContent(curves, other.curves);
}

} // namespace sandtable
