#pragma once

#include "model/battle/cosmetics.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// Computes each frame of a battle from the one before. The result depends on nothing else,
/// whatever the number of threads.
class SANDTABLE_API Stepper {
public:
    /// `threads` 0 uses every core.
    explicit Stepper(BattlePtr battle, int threads = 0);
    ~Stepper();
    Q_DISABLE_COPY_MOVE(Stepper)

    /// Computes the frame after `previous` into `next`, reusing its memory.
    void step(const Frame& previous, Frame& next);

    /// Takes only the last part of a step, which is `advanceCosmetics`, on the stepper's threads.
    void stepCosmetics(Cosmetics which, const Frame& previous, Frame& next);

    /// Starts a step in the background, which `join` or the destructor waits for. Both frames must
    /// last until then, and only `previous` may be read meanwhile.
    void start(const Frame& previous, Frame& next);

    /// Helps to finish the step that was started, and rethrows anything that it threw.
    void join();

private:
    struct Systems;

    void waitForStarted();

    BattlePtr m_battle;
    std::unique_ptr<Systems> m_systems;
};

} // namespace sandtable
