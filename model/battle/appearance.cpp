#include "model/battle/appearance.h"

#include "model/animation/baked_skin.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

template <class Rig>
bool haveEqualContent(const std::shared_ptr<const Rig>& a, const std::shared_ptr<const Rig>& b) {
    return a == b || (a && b && *a == *b);
}

} // namespace

bool Appearance::waitsForChain() const {
    return chains && !chains->requestsOn(AnimationEvent::Shot).empty();
}

bool Appearance::playsActions() const {
    return !chains || chains->followsActions;
}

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

bool Appearance::operator==(const Appearance& other) const {
    const auto plainMembersOf = [](const Appearance& appearance) {
        // The binding stops compiling when a member is added, so that none is forgotten here.
        const auto& [skin, lightSkin, size, actionClips, keyed, source, ranges, humanBody,
                     clipMeasures, hasActions, shot, muzzlePoint, node, machine, chainRig, curveRig,
                     stance] = appearance;
        return std::tie(skin, lightSkin, size, actionClips, keyed, source, ranges, humanBody,
                        clipMeasures, hasActions, shot, muzzlePoint, node, machine, stance);
    };
    return plainMembersOf(*this) == plainMembersOf(other) &&
           haveEqualContent(chains, other.chains) && haveEqualContent(curves, other.curves);
}

} // namespace sandtable
