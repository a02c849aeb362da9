#include "model/battle/compiled_timeline.h"

namespace sandtable {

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
         {std::span(keyframeLists[keyframeListOf[unit]]), ownKeyframesOf(unit)}) {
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
                    ownKeyframesOf(unit).back().frame);
}

std::span<const Keyframe> CompiledTimeline::ownKeyframesOf(UnitNumber unit) const {
    return hasOwnList(unit) ? std::span(keyframeLists[ownListOf[unit]])
                            : std::span(keyframeLists[keyframeListOf[unit]]).first(1);
}

} // namespace sandtable
