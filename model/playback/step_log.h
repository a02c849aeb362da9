#pragma once

#include "model/simulation/stepper.h"

namespace sandtable {

class StepRecord;

/// The records of a battle's steps from the first on. They give its cosmetics again after an edit,
/// without the fight being simulated. Copies share their records.
class StepLog {
public:
    /// The number of the frame to which the last recorded step leads; 0 if there is none.
    [[nodiscard]] int lastFrame() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

    /// Records a step. `previous` must be the `lastFrame`.
    void add(const Battle& battle, const Frame& previous, const Frame& next);

    /// Forgets the steps to all later frames.
    void dropAfter(int frame);

    /// Returns `kept` with those of its cosmetics that follow from the earlier frame `start`.
    /// `kept` must not be later than the `lastFrame`, and the stepper must be the battle's.
    [[nodiscard]] Frame replay(const Battle& battle, Stepper& stepper, Cosmetics which, Frame start,
                               Frame kept) const;

private:
    std::vector<std::shared_ptr<const StepRecord>> m_steps;
    std::size_t m_bytes = 0;
};

} // namespace sandtable
