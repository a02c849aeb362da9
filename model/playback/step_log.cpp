#include "model/playback/step_log.h"

#include "model/playback/step_record.h"
#include "model/simulation/cosmetics/cosmetic_state.h"

namespace sandtable {

std::optional<QByteArray> StepLog::Step::read() const {
    const QByteArray* inMemory = std::get_if<QByteArray>(record.get());
    return inMemory ? *inMemory : std::get<DiskCache::Entry>(*record).read();
}

void StepLog::add(const Battle& battle, const Frame& previous, const Frame& next) {
    const QByteArray record = recordOfStep(battle, previous, next);
    m_steps.push_back({std::make_shared<std::variant<QByteArray, DiskCache::Entry>>(record),
                       static_cast<std::size_t>(record.size())});
    m_bytes += m_steps.back().bytes;
}

void StepLog::dropAfter(int frame) {
    for (; lastFrame() > frame; m_steps.pop_back()) {
        m_bytes -= m_steps.back().bytes;
    }
}

bool StepLog::moveOldestTo(DiskCache& disk, std::size_t budget) {
    Step& oldest =
        *std::ranges::partition_point(m_steps, [](const Step& step) { return step.bytes == 0; });
    if (const QByteArray* inMemory = std::get_if<QByteArray>(oldest.record.get())) {
        const std::optional<DiskCache::Entry> entry = disk.write(*inMemory, budget);
        if (!entry) {
            return false;
        }
        *oldest.record = *entry;
    }
    m_bytes -= std::exchange(oldest.bytes, 0);
    return true;
}

std::optional<StepLog::Renewal> StepLog::replay(const Battle& battle, Stepper& stepper,
                                                Cosmetics which, Frame start, Frame kept) const {
    Events sounds;
    Frame frame = std::move(start);
    for (Frame previous; frame.number < kept.number;) {
        const std::optional<QByteArray> record = m_steps[frame.number].read();
        if (!record) {
            return std::nullopt;
        }
        previous.copyAllButChains(frame);
        std::swap(previous.units.chains, frame.units.chains);
        applyStepRecord(*record, frame);
        stepper.stepCosmetics(which, previous, frame);
        if (which.testFlag(Cosmetic::Poses)) {
            addSoundEvents(battle, frame, sounds);
        }
    }
    copyCosmetics(which, frame, kept);
    return Renewal{std::make_shared<const Frame>(std::move(kept)), std::move(sounds)};
}

} // namespace sandtable
