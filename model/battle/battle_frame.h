#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// A frame, and the battle that it belongs to.
struct BattleFrame {
    BattlePtr battle;
    FramePtr frame;

    /// A sample of the earlier frames, in order; may be empty. Their `Cosmetics` may be stale.
    std::vector<FramePtr> past{};
};

} // namespace sandtable
