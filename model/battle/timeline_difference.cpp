#include "model/battle/timeline_difference.h"

#include <algorithm>
#include <limits>

namespace sandtable {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// The first frame on which two lists of keyframes or of commands differ, or `never`.
template <class List> int firstDifferenceOf(const List& a, const List& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? never : inA->frame, inB == b.end() ? never : inB->frame);
}

/// Returns the keyframe with all but that aspect reset.
Keyframe reducedTo(KeyedAspect aspect, Keyframe keyframe) {
    Keyframe seen{.frame = keyframe.frame, .keyed = {}};
    if (aspect != KeyedAspect::Hiding) {
        std::swap(seen.clip, keyframe.clip);
        std::swap(seen.setOn.clip, keyframe.setOn.clip);
    }
    if (aspect != KeyedAspect::Clips) {
        std::swap(seen.keyed.isHidden, keyframe.keyed.isHidden);
        std::swap(seen.setOn.isHidden, keyframe.setOn.isHidden);
    }
    return aspect == KeyedAspect::Fight ? keyframe : seen;
}

/// Returns the keyframes that change that aspect, with all else reset. For a unit's own keyframes,
/// `shared` are those of his batch, whose changes do not count.
Keyframes changesOf(KeyedAspect aspect, std::span<const Keyframe> keyframes,
                    const Keyframes* shared = nullptr) {
    const auto reduce = [&](Keyframe keyframe) {
        keyframe.setOn = shared ? KeyedFrames() : keyframe.setOn; // A step reads only the batch's.
        return reducedTo(aspect, keyframe);
    };
    Keyframes changes{reduce(keyframes.front())};
    for (std::size_t index = 1; index < keyframes.size(); ++index) {
        const Keyframe& keyframe = keyframes[index];
        const Keyframe& earlier = keyframes[index - 1];
        const Keyframe unchanged =
            (shared ? earlier.followedBy(CompiledTimeline::inForce(*shared, keyframe.frame))
                    : earlier)
                .carriedTo(keyframe.frame);
        if (const Keyframe reduced = reduce(keyframe); reduced != reduce(unchanged)) {
            changes.push_back(reduced);
        }
    }
    return changes;
}

std::optional<int> unlessNever(int frame) {
    return frame == never ? std::nullopt : std::optional(frame);
}

} // namespace

std::optional<int> firstDifference(const CompiledTimeline& a, const CompiledTimeline& b,
                                   KeyedAspect aspect, UnitRange units) {
    int first = never;
    for (const UnitNumber unit : units) {
        const Keyframes& sharedOfA = a.keyframeLists[a.keyframeListOf[unit]];
        const Keyframes& sharedOfB = b.keyframeLists[b.keyframeListOf[unit]];
        const bool isLikeLast = unit > units.first &&
                                a.keyframeListOf[unit] == a.keyframeListOf[unit - 1] &&
                                b.keyframeListOf[unit] == b.keyframeListOf[unit - 1];
        if (!isLikeLast) {
            first = std::min(first, firstDifferenceOf(changesOf(aspect, sharedOfA),
                                                      changesOf(aspect, sharedOfB)));
        }
        if (a.hasOwnList(unit) || b.hasOwnList(unit)) {
            first = std::min(
                first, firstDifferenceOf(changesOf(aspect, a.ownKeyframesOf(unit), &sharedOfA),
                                         changesOf(aspect, b.ownKeyframesOf(unit), &sharedOfB)));
        }
    }
    return unlessNever(first);
}

std::optional<int> firstDifference(const CompiledTimeline& a, const CompiledTimeline& b) {
    const UnitRange all{0, static_cast<UnitNumber>(a.keyframeListOf.size())};
    int first = firstDifference(a, b, KeyedAspect::Fight, all).value_or(never);
    for (std::size_t army = 0; army < a.commands.size(); ++army) {
        first = std::min(first, firstDifferenceOf(a.commands[army], b.commands[army]));
    }
    return unlessNever(first);
}

} // namespace sandtable
