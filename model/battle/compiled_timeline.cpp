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
    Keyframes changes{reducedTo(aspect, keyframes.front())};
    for (std::size_t index = 1; index < keyframes.size(); ++index) {
        const Keyframe& keyframe = keyframes[index];
        const Keyframe& earlier = keyframes[index - 1];
        const Keyframe unchanged =
            (shared ? earlier.followedBy(CompiledTimeline::inForce(*shared, keyframe.frame))
                    : earlier)
                .carriedTo(keyframe.frame);
        if (const Keyframe reduced = reducedTo(aspect, keyframe);
            reduced != reducedTo(aspect, unchanged)) {
            changes.push_back(reduced);
        }
    }
    return changes;
}

std::optional<int> unlessNever(int frame) {
    return frame == never ? std::nullopt : std::optional(frame);
}

} // namespace

Keyframe Keyframe::carriedTo(int later) const {
    Keyframe carried = *this;
    carried.shift = later == frame ? shift : glm::vec2(0);
    carried.frame = later;
    return carried;
}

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
                first, firstDifferenceOf(changesOf(aspect, ownKeyframesOf(a, unit), &sharedOfA),
                                         changesOf(aspect, ownKeyframesOf(b, unit), &sharedOfB)));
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
