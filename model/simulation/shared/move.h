#pragma once

#include <glm/vec2.hpp>

namespace sandtable {

/// One living unit's move in a step. Planning writes it, avoidance adjusts it, and `makeMoves`
/// carries it out; nothing else passes between those stages. Two fit in a cache line.
struct alignas(32) Move {
    float heading = 0; ///< The heading that the unit turns towards.
    float bearing = 0; ///< The heading to the target or the part that the unit aims at.
    float speed = 0;
    float sidestep = 0;
    float sight = 0;
    glm::vec2 push{0}; ///< Metres by which neighbours push the unit.
    bool runs = false;
    bool isBlocked = false;
    bool mustRun : 1 = false; ///< A key makes the unit run, even when it is blocked.
    bool attacks : 1 = false;
    bool hasBearing : 1 = false;
    bool standsOnItsAim : 1 = false; ///< The aim is at the unit's position, so any facing will do.
    bool isEngaged : 1 = false;      ///< The unit has a goal or a detour, and not only a heading.
    bool withdraws : 1 = false;      ///< See `Intent`.
    bool pushesThrough : 1 = false;
    bool passesStaticFriends : 1 = false; ///< Static friends do not push the unit.
    bool touchesStaticFriend : 1 = false;
    /// The unit runs against a static friend, and gains hardly any ground.
    bool isStalled : 1 = false;
    bool hasInertia : 1 = false; ///< See `Stats`. The flags after this matter only if it is set.
    bool keepsStep : 1 = false;  ///< See `Intent`, for this flag and the rest.
    bool isInPlace : 1 = false;
    bool rams : 1 = false;
    bool spreadsOut : 1 = false;
};

} // namespace sandtable
