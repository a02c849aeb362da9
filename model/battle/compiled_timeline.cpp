#include "model/battle/compiled_timeline.h"

#include <limits>
#include <span>

namespace sandtable {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// The first frame on which two lists of keyframes or of commands differ, or `never`.
template <class List> int firstDifferenceOf(const List& a, const List& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? never : inA->frame, inB == b.end() ? never : inB->frame);
}

/// A unit without keys of his own begins as his batch does.
std::span<const Keyframe> ownKeyframesOf(const CompiledTimeline& timeline, UnitNumber unit) {
    return timeline.hasOwnList(unit)
               ? std::span(timeline.keyframeLists[timeline.ownListOf[unit]])
               : std::span(timeline.keyframeLists[timeline.keyframeListOf[unit]]).first(1);
}

} // namespace

Keyframe Keyframe::followedBy(const Keyframe& shared) const {
    if (shared.frame <= frame) {
        return *this;
    }
    Keyframe result = shared;
    const auto keepUnlessSetLater = [this](int sharedSetOn, auto& member, const auto& own) {
        if (sharedSetOn <= frame) {
            member = own;
        }
    };
    KeyedProperties& now = result.keyed;
    keepUnlessSetLater(shared.setOn.side, now.side, keyed.side);
    keepUnlessSetLater(shared.setOn.speed, now.speed, keyed.speed);
    keepUnlessSetLater(shared.setOn.sight, now.sight, keyed.sight);
    keepUnlessSetLater(shared.setOn.range, now.range, keyed.range);
    keepUnlessSetLater(shared.setOn.altitude, now.altitude, keyed.altitude);
    keepUnlessSetLater(shared.keyed.headingSince, now.heading, keyed.heading);
    keepUnlessSetLater(shared.keyed.headingSince, now.headingSince, keyed.headingSince);
    keepUnlessSetLater(shared.setOn.isStatic, now.isStatic, keyed.isStatic);
    keepUnlessSetLater(shared.setOn.isProtected, now.isProtected, keyed.isProtected);
    keepUnlessSetLater(shared.setOn.isHidden, now.isHidden, keyed.isHidden);
    keepUnlessSetLater(shared.setOn.clip, result.clip, clip);
    if (shared.setOn.state <= frame || keyed.state == UnitState::Dead) {
        now.state = keyed.state;
    }
    return result;
}

Keyframe CompiledTimeline::keyframeOf(UnitNumber unit, int frame) const {
    const Keyframe& shared = inForce(keyframeLists[keyframeListOf[unit]], frame);
    return hasOwnList(unit) ? inForce(keyframeLists[ownListOf[unit]], frame).followedBy(shared)
                            : shared;
}

std::set<SideNumber> CompiledTimeline::sidesOf(UnitNumber unit, int first, int last) const {
    std::set<SideNumber> sides{propertiesOf(unit, first).side};
    for (const std::span<const Keyframe> keyframes :
         {std::span(keyframeLists[keyframeListOf[unit]]), ownKeyframesOf(*this, unit)}) {
        for (const Keyframe& keyframe : keyframes) {
            if (keyframe.setOn.side == keyframe.frame && keyframe.frame > first &&
                keyframe.frame <= last) {
                sides.insert(propertiesOf(unit, keyframe.frame).side);
            }
        }
    }
    return sides;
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
    for (UnitNumber unit = 0; unit < std::ssize(a.keyframeListOf); ++unit) {
        const bool isLikeLast = unit > 0 && a.keyframeListOf[unit] == a.keyframeListOf[unit - 1] &&
                                b.keyframeListOf[unit] == b.keyframeListOf[unit - 1];
        if (!isLikeLast) {
            first = std::min(first, firstDifferenceOf(a.keyframeLists[a.keyframeListOf[unit]],
                                                      b.keyframeLists[b.keyframeListOf[unit]]));
        }
        if (a.hasOwnList(unit) || b.hasOwnList(unit)) {
            first = std::min(first,
                             firstDifferenceOf(ownKeyframesOf(a, unit), ownKeyframesOf(b, unit)));
        }
    }
    return first == never ? std::nullopt : std::optional(first);
}

} // namespace sandtable
