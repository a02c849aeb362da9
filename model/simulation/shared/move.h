#pragma once

#include <glm/vec2.hpp>

namespace sandtable {

/// A living unit plans a move, is jostled, and makes what is left of the move. This is all that
/// passes from one of those stages to the next. Two fit in a line of the processor's cache.
struct alignas(32) Move {
    float heading = 0; ///< That it turns towards.
    float bearing = 0; ///< Of its target or its part.
    float speed = 0;
    float sidestep = 0;
    float sight = 0;
    glm::vec2 push{0};
    bool runs = false;
    bool isBlocked = false;
    bool mustRun : 1 = false; ///< By a key, even when it is blocked.
    bool attacks : 1 = false;
    bool hasBearing : 1 = false;
    bool standsOnItsAim : 1 = false; ///< Then any way that it faces will do.
    bool isEngaged : 1 = false;      ///< With a goal or a detour, and not a heading alone.
    bool withdraws : 1 = false;      ///< See `Intent`.
    bool pushesThrough : 1 = false;
    bool passesStaticFriends : 1 = false; ///< They do not push it back.
    bool touchesStaticFriend : 1 = false;
    bool isStalled : 1 = false; ///< It runs against one, and gains hardly any ground.
};

} // namespace sandtable
