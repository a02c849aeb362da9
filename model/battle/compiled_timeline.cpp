#include "model/battle/compiled_timeline.h"

#include <limits>

namespace sandtable {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// The first frame on which two lists of keyframes or of commands differ, or `never`.
template <class List> int firstDifferenceOf(const List& a, const List& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? never : inA->frame, inB == b.end() ? never : inB->frame);
}

const Keyframes& ownKeyframesOf(const CompiledTimeline& timeline, std::size_t unit) {
    static const Keyframes none{{.keyed = {}, .rejoins = true}};
    return timeline.ownListOf.empty() || timeline.ownListOf[unit] == CompiledTimeline::noList
               ? none
               : timeline.keyframeLists[timeline.ownListOf[unit]];
}

} // namespace

const Keyframe* CompiledTimeline::ownKeyframeOf(UnitNumber unit, int frame) const {
    const Keyframe& own = inForce(ownKeyframesOf(*this, unit), frame);
    return own.rejoins ? nullptr : &own;
}

std::vector<const Keyframe*> CompiledTimeline::keyframesOf(UnitNumber unit) const {
    std::vector<const Keyframe*> all;
    for (const Keyframe& shared : keyframeLists[keyframeListOf[unit]]) {
        all.insert(all.end(), ownKeyframeOf(unit, shared.frame) ? 0 : 1, &shared);
    }
    for (const Keyframe& own : ownKeyframesOf(*this, unit)) {
        all.insert(all.end(), own.rejoins ? 0 : 1, &own);
    }
    std::ranges::sort(all, {}, &Keyframe::frame);
    return all;
}

int CompiledTimeline::lastKeyedFrameOf(UnitNumber unit) const {
    return std::max(keyframeLists[keyframeListOf[unit]].back().frame,
                    ownKeyframesOf(*this, unit).back().frame);
}

std::optional<int> firstDifference(const CompiledTimeline& a, const CompiledTimeline& b) {
    int first = never;
    for (std::size_t army = 0; army < a.commands.size(); ++army) {
        first = std::min(first, firstDifferenceOf(a.commands[army], b.commands[army]));
    }
    for (std::size_t unit = 0; unit < a.keyframeListOf.size(); ++unit) {
        const bool isLikeLast = unit > 0 && a.keyframeListOf[unit] == a.keyframeListOf[unit - 1] &&
                                b.keyframeListOf[unit] == b.keyframeListOf[unit - 1];
        if (!isLikeLast) {
            first = std::min(first, firstDifferenceOf(a.keyframeLists[a.keyframeListOf[unit]],
                                                      b.keyframeLists[b.keyframeListOf[unit]]));
        }
        if (!a.ownListOf.empty() || !b.ownListOf.empty()) {
            first = std::min(first,
                             firstDifferenceOf(ownKeyframesOf(a, unit), ownKeyframesOf(b, unit)));
        }
    }
    return first == never ? std::nullopt : std::optional(first);
}

} // namespace sandtable
