#pragma once

#include "model/battle/numbers.h"
#include "model/geometry/circle.h"
#include "model/placement/order_kind.h"
#include "model/platform/export.h"
#include "model/units/unit_state.h"

#include <limits>
#include <set>
#include <span>

// Orders and keys in the form in which a step reads them. Nothing here is read before its own
// frame, which is what lets an edit keep the frames before it.
namespace sandtable {

/// All that keys can change about a unit.
struct KeyedProperties {
    SideNumber side = 0;
    float speed = 0; ///< Before the unit's random variation.
    float sight = 0;
    float range = 0;
    float altitude = 0;
    std::optional<float> heading{};
    int headingSince = -1;            ///< The frame of the key that set `heading`.
    std::optional<UnitState> state{}; ///< None leaves the state to the rules of battle.
    bool isStatic = false;
    bool isProtected = false;
    bool isHidden = false;

    /// A copy without anything that would move the unit from its place.
    [[nodiscard]] KeyedProperties rooted() const {
        KeyedProperties result = *this;
        result.isStatic = true;
        result.speed = result.altitude = 0;
        return result;
    }

    bool operator==(const KeyedProperties&) const = default;
};

/// A clip that a key has started.
struct KeyedPlayback {
    int clip = 0; ///< Index in `Model::clips`.
    int since = 0;
    bool loops = false;
    bool isForArmy = false; ///< If so, the men do not all start on the same frame.

    bool operator==(const KeyedPlayback&) const = default;
};

/// The frame of the last key that set each property, or -1.
struct KeyedFrames {
    int side = -1;
    int speed = -1;
    int sight = -1;
    int range = -1;
    int altitude = -1;
    int state = -1;
    int isStatic = -1;
    int isProtected = -1;
    int isHidden = -1;
    int clip = -1;

    bool operator==(const KeyedFrames&) const = default;
};

/// The combined effect of all keys up to one frame.
struct Keyframe {
    /// Returns the keyframe that a later frame starts from.
    [[nodiscard]] Keyframe carriedTo(int later) const;

    /// Returns a soldier's keyframe as changed by his army's later keys. `shared` is the keyframe
    /// of his batch that is in force.
    [[nodiscard]] Keyframe followedBy(const Keyframe& shared) const;

    int frame = 0;
    KeyedProperties keyed; ///< In force from `frame` until the next keyframe.
    glm::vec2 shift{0};    ///< Metres by which the unit is moved, on `frame` only.
    std::optional<KeyedPlayback> clip{};
    KeyedFrames setOn{};

    bool operator==(const Keyframe&) const = default;
};

/// Keyframes in order of time. The first is on frame 0.
using Keyframes = std::vector<Keyframe>;

/// The condition that a command waits for.
struct Trigger {
    Condition condition = Condition::Time;
    ArmyNumber army = 0; ///< The army that is watched.
    /// How many dead it waits for, scaled as if all of the army's units had been made.
    int losses = 0;
    Circle area{};
    PartRange parts{}; ///< The building that is watched.
    int delay = 0;     ///< Steps from the condition to the start of the order.

    bool operator==(const Trigger&) const = default;
};

/// An order, compiled into a form that the step can carry out.
struct Command {
    RecordId order = RecordId::None;
    int frame = 1; ///< The first step on which the order can start.
    OrderKind kind = OrderKind::Hold;
    std::optional<Trigger> trigger{};
    std::optional<float> heading{};
    std::vector<glm::vec2> path{};      ///< The waypoints that can be reached.
    std::optional<ArmyNumber> target{}; ///< The army to charge or to shoot at.
    std::optional<Circle> area{};       ///< The area to shoot at.
    PartRange partsToBombard{};         ///< Empty unless the order is to bombard.
    bool holdsFire = false;
    std::optional<FormationShape> shape{};
    std::optional<float> frontage{};
    std::optional<float> facing{};

    bool operator==(const Command&) const = default;
};

/// The keys and the orders of all armies.
struct SANDTABLE_API CompiledTimeline {
    /// The keyframe that is in force for the unit on the frame.
    [[nodiscard]] Keyframe keyframeOf(UnitNumber unit, int frame) const;
    /// The unit's keyed properties on the frame. This is quicker than `keyframeOf`.
    [[nodiscard]] KeyedProperties propertiesOf(UnitNumber unit, int frame) const {
        if (hasOwnList(unit)) [[unlikely]] {
            return keyframeOf(unit, frame).keyed;
        }
        return inForce(keyframeLists[keyframeListOf[unit]], frame).keyed;
    }
    /// The sides that the unit is on between two frames, both included.
    [[nodiscard]] std::set<SideNumber> sidesOf(UnitNumber unit, int first = 0,
                                               int last = std::numeric_limits<int>::max()) const;
    /// The frame of the last keyframe that is the unit's or his batch's.
    [[nodiscard]] int lastKeyedFrameOf(UnitNumber unit) const;

    /// The unit's own keyframes. A unit without keys of his own begins as his batch does.
    [[nodiscard]] std::span<const Keyframe> ownKeyframesOf(UnitNumber unit) const;

    [[nodiscard]] bool hasOwnList(UnitNumber unit) const {
        return !ownListOf.empty() && ownListOf[unit] != noList;
    }

    static const Keyframe& inForce(const Keyframes& keyframes, int frame) {
        return keyframes.size() == 1
                   ? keyframes.front()
                   : *std::prev(std::ranges::upper_bound(keyframes, frame, {}, &Keyframe::frame));
    }

    /// One for each batch, and one for each unit that has its own keys. A unit's own list has
    /// keyframes only for frame 0 and for his own keys.
    std::vector<Keyframes> keyframeLists;
    std::vector<std::int32_t> keyframeListOf; ///< By unit, the index of his batch's list.
    /// By unit, the index of his own list, or `noList`. It is empty if no unit has one.
    std::vector<std::int32_t> ownListOf;
    static constexpr std::int32_t noList = -1;
    std::set<int> keyedFrames;                  ///< The frames on which any key falls.
    std::vector<std::vector<Command>> commands; ///< By army, and then in order of time.
};

} // namespace sandtable
