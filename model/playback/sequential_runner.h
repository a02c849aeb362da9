#pragma once

#include "model/platform/export.h"
#include "model/simulation/stepper.h"

namespace sandtable {

/// Plays a battle forwards, keeping only the current frame.
class SANDTABLE_API SequentialRunner {
public:
    explicit SequentialRunner(const BattlePtr& battle, int threads = 0);

    [[nodiscard]] const Frame& frame() const { return m_frame; }

    /// Steps on to the frame, whose number must not be less than the current frame's.
    const Frame& advanceTo(int number);

private:
    Stepper m_stepper;
    Frame m_frame;
    Frame m_spare;
};

} // namespace sandtable
