#pragma once

#include "model/simulation/step_input.h"

// A living unit's step up to firing: it plans a move, is jostled, and makes what is left of the
// move. Only that unit's entries in `next` are written, so units may be taken in any order and on
// any thread.
namespace sandtable {

/// All that passes from one of those stages to the next. Two fit in a line of the processor's
/// cache.
struct alignas(32) Move {
    float heading = 0; ///< That it turns towards.
    float speed = 0;
    float sidestep = 0;
    float sight = 0;
    glm::vec2 push{0};
    bool runs = false;
    bool mustRun = false; ///< By a key, even when it is blocked.
    bool attacks = false;
    bool isEngaged = false; ///< With a goal or a detour, and not a heading alone.
    bool withdraws = false; ///< See `Intent`.
    bool pushesThrough = false;
    bool isBlocked = false;
};

/// It makes up its mind, and finds its way round cliffs and walls.
void planMove(const StepInput& input, UnitNumber unit, Move& move, Units& next);

/// It turns and moves.
void makeMove(const StepInput& input, UnitNumber unit, const Move& move, Units& next);

} // namespace sandtable
