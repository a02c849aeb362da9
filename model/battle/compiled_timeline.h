#pragma once

#include "model/battle/numbers.h"
#include "model/placement/order_kind.h"
#include "model/units/unit_state.h"

#include <set>

// Orders and keys in the form in which a step reads them. Nothing here is read before its own
// frame, which is what lets an edit keep the frames before it.
namespace sandtable {

/// All that keys can change about a unit.
struct KeyedProperties {
    SideNumber side = 0;
    float speed = 0; ///< Before its variation.
    float sight = 0;
    float range = 0;
    float altitude = 0;
    std::optional<float> heading{};
    int headingSince = -1;            ///< The frame of the key that gave it.
    std::optional<UnitState> state{}; ///< None leaves it to the rules.
    bool isStatic = false;
    bool isProtected = false;
    bool isHidden = false;

    /// Without what would take it from its place.
    [[nodiscard]] KeyedProperties rooted() const {
        KeyedProperties held = *this;
        held.isStatic = true;
        held.speed = held.altitude = 0;
        return held;
    }

    bool operator==(const KeyedProperties&) const = default;
};

/// What the keys of one frame come to.
struct Keyframe {
    int frame = 0;
    KeyedProperties keyed; ///< From that frame to the next cue.
    glm::vec2 shift{0};    ///< On that frame alone.

    bool operator==(const Keyframe&) const = default;
};

/// The cues that some units share, by frame. The first is on frame 0.
using Keyframes = std::vector<Keyframe>;

/// An order that can be carried out.
struct Command {
    RecordId order = RecordId::None;
    int frame = 1; ///< The first step on which it can start.
    OrderKind kind = OrderKind::Hold;
    int losses = 0; ///< The dead that it waits for, were all of its company made.
    std::optional<float> heading{};
    std::vector<glm::vec2> path{}; ///< The waypoints that can be reached.
    std::optional<ArmyNumber> target{};
    PartRange parts{}; ///< Those to bombard.

    bool operator==(const Command&) const = default;
};

struct CompiledTimeline {
    [[nodiscard]] const Keyframe& keyframeOf(UnitNumber unit, int frame) const {
        const Keyframes& part = parts[partOf[unit]];
        return part.size() == 1
                   ? part.front()
                   : *std::prev(std::ranges::upper_bound(part, frame, {}, &Keyframe::frame));
    }

    std::vector<Keyframes> parts;
    std::vector<std::int32_t> partOf; ///< By unit.
    std::set<int> keyedFrames;
    std::vector<std::vector<Command>> commands; ///< By company, and then by frame.
};

/// The first frame on which scripts for the same units differ, if they do.
std::optional<int> firstDifference(const CompiledTimeline& a, const CompiledTimeline& b);

} // namespace sandtable
