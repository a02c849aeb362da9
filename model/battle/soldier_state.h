#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>

// What changes about each unit, in a battle that uses tactics.
namespace sandtable {

/// What a unit is doing, in more detail than its state.
enum class Activity : std::uint8_t {
    None, ///< The state says it all.
    InRanks,
    Marching,
    ClosingUp,
    Charging,
    Fighting,
    AwaitingVolley,
    Bounding,
    SeekingCover,
    InCover,
    Sheltering,
    SpreadingOut,
    ClearingLineOfFire,
    AwaitingBound,
    DodgingVehicle,
    Scattering,
    Fleeing,
    Resting
};

struct Conduct {
    /// How long a unit reels from a blow that it has not blocked, in seconds.
    static constexpr float secondsOfStagger = 0.7F;

    std::optional<int> struckOn{}; ///< The frame of the last blow at the unit.
    bool hasBlocked = false;       ///< The unit stopped that blow.
    Activity activity = Activity::None;

    bool operator==(const Conduct&) const = default;
};

/// The momentum of a unit that has inertia, and the last impact that knocked it down.
struct Motion {
    [[nodiscard]] bool isDownOn(int frame) const { return frame < downUntil; }

    glm::vec2 velocity{0};
    int downSince = 0;
    int downUntil = 0;

    bool operator==(const Motion&) const = default;
};

/// A unit's place in the ranks.
struct RankPlace {
    static constexpr std::int32_t noFile = -1;

    std::int32_t file = noFile;
    std::int32_t rank = 0;
    float bend = 0; ///< Metres by which the whole file has gained ground, or given it if negative.

    bool operator==(const RankPlace&) const = default;
};

/// An index in `CoverMap::points`.
using CoverNumber = std::int32_t;
constexpr CoverNumber noCover = -1;

/// Where a skirmisher is running to, or has last run to.
struct Post {
    glm::vec2 spot{0};
    glm::vec2 shielded{0}; ///< The unit vector towards what the spot gives cover from, or zero.
    CoverNumber cover = noCover;
    int since = 0;
    Activity errand = Activity::None; ///< Why he runs there; `None` once he has arrived.

    bool operator==(const Post&) const = default;
};

} // namespace sandtable
