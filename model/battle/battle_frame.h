#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// A frame, and the battle that it belongs to.
struct BattleFrame {
    BattlePtr battle;
    FramePtr frame;
    std::vector<FramePtr> past{}; ///< A sample of the frames before it, in order. It may be empty.
};

} // namespace sandtable
