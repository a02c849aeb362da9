#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>

// What a humanoid's pose remembers from frame to frame. Nothing in the battle reads it.
namespace sandtable {

/// Where one foot is, relative to where its clip has it.
struct Foothold {
    enum class Phase : std::uint8_t {
        Swinging, ///< The clip has lifted the foot, which is catching up with the clip.
        Planted,
        Stepping ///< The foot was left too far behind, and takes a step that the clip lacks.
    };

    /// How long such a step takes.
    static constexpr float secondsOfStep = 0.22F;

    /// For a planted foot, where its toe is on the ground, and the unit's heading as the foot has
    /// it. Otherwise, how far each of those is from the clip's.
    glm::vec2 place{0};
    float heading = 0;
    Phase phase = Phase::Swinging;
    std::uint16_t steps = 0; ///< How many steps of the battle the foot has been stepping for.

    bool operator==(const Foothold&) const = default;
};

struct Posture {
    std::array<Foothold, 2> feet{}; ///< The left comes first.
    float yaw = 0;                  ///< Degrees by which the upper body is turned to its aim.
    float pitch = 0;                ///< Degrees by which it is raised.
    /// From 0 to 1: how fully the upper body plays the attack, while the legs play a gait.
    float attackShare = 0;

    bool operator==(const Posture&) const = default;
};

} // namespace sandtable
