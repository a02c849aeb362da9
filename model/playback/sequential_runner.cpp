#include "model/playback/sequential_runner.h"

#include "model/simulation/first_frame.h"

namespace sandtable {

SequentialRunner::SequentialRunner(const BattlePtr& battle, int threads)
    : m_stepper(battle, threads), m_frame(firstFrame(*battle)) {}

const Frame& SequentialRunner::advanceTo(int number) {
    while (m_frame.number < number) {
        m_stepper.step(m_frame, m_spare);
        std::swap(m_frame, m_spare);
    }
    return m_frame;
}

} // namespace sandtable
