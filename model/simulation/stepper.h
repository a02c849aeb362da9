#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// Computes each frame of a battle from the one before. The result depends on nothing else,
/// whatever the number of threads.
class Stepper {
public:
    /// `threads` 0 uses every core.
    explicit Stepper(BattlePtr battle, int threads = 0);
    ~Stepper();
    Q_DISABLE_COPY_MOVE(Stepper)

    /// Overwrites `next`, reusing its memory.
    void step(const Frame& previous, Frame& next);

    /// The same in the background, until `join` or the stepper's end. Both frames must last, and
    /// `previous` alone may be read meanwhile.
    void start(const Frame& previous, Frame& next);

    /// Helps with what is left of the step that was started, and throws what that threw.
    void join();

private:
    struct Systems;

    void waitForStarted();

    BattlePtr m_battle;
    std::unique_ptr<Systems> m_systems;
};

} // namespace sandtable
