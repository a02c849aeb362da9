#include "model/playback/step_log.h"

#include "model/playback/step_record.h"
#include "model/simulation/cosmetics/cosmetic_state.h"

namespace sandtable {

void StepLog::add(const Battle& battle, const Frame& previous, const Frame& next) {
    m_steps.push_back(std::make_shared<const StepRecord>(battle, previous, next));
    m_bytes += m_steps.back()->bytes();
}

void StepLog::dropAfter(int frame) {
    for (; lastFrame() > frame; m_steps.pop_back()) {
        m_bytes -= m_steps.back()->bytes();
    }
}

Frame StepLog::replay(const Battle& battle, Stepper& stepper, Cosmetics which, Frame start,
                      Frame kept) const {
    Frame frame = std::move(start);
    for (Frame previous; frame.number < kept.number;) {
        previous.copyAllButChains(frame);
        m_steps[frame.number]->applyTo(frame);
        stepper.stepCosmetics(which, previous, frame);
    }
    copyCosmetics(battle, which, frame, kept);
    return kept;
}

} // namespace sandtable
