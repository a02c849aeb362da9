#include "editors/world/effect_preview.h"

#include "editors/common/widgets/widgets.h"
#include "model/geometry/heading.h"
#include "model/presentation/daylight.h"
#include "model/presentation/effect_particles.h"

namespace sandtable::editors {

EffectPreview::EffectPreview(Workbench& bench, QObject* owner) : QObject(owner), m_bench(bench) {
    m_ticker.setInterval(33);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        constexpr float mostSeconds = 6;
        if (!m_effect ||
            static_cast<float>(m_clock.elapsed()) / 1000 >
                std::min(mostSeconds, static_cast<const Effect&>(*m_effect).seconds())) {
            m_ticker.stop();
        }
        emit changed();
    });
    bench.toolsFor(Effect::recordType()).actions << makeAction(
        this,
        {"previewEffect", tr("Preview"), "play", {}, tr("Play it once in the middle of the view")},
        [this] { play(); });
    bench.toolsFor(Effect::recordType()).summary = [](const Record& /*effect*/) {
        return tr("Each change plays once in the middle of the view.");
    };
    bench.follow(this, [this] { follow(); });
}

void EffectPreview::follow() {
    const std::vector<const Effect*> selected = m_bench.selected<Effect>();
    const RecordPtr before =
        std::exchange(m_effect, selected.size() == 1 ? selected.front()->clone() : nullptr);
    if (m_effect && (!before || !sameContent(*before, *m_effect))) {
        play();
    }
}

void EffectPreview::play() {
    m_clock.start();
    m_ticker.start();
}

std::vector<Particle> EffectPreview::particlesFor(const viewport::OrbitCamera& camera) const {
    constexpr float farthest = 22;
    std::vector<Particle> particles;
    if (m_effect && m_ticker.isActive()) {
        glm::vec3 place = camera.eye() + camera.forward() * std::min(farthest, camera.distance);
        place.y = std::max(place.y - 2,
                           m_bench.live.battleFrame().battle->ground.heightAt(onGround(place)));
        const auto& effect = static_cast<const Effect&>(*m_effect);
        const glm::vec2 way = directionOf(camera.heading - 90);
        const float seconds = static_cast<float>(m_clock.elapsed()) / 1000;
        // An effect of moving is shown as the trail of a few who cross the view.
        constexpr float metresASecond = 5;
        const bool isTrail = *effect.on == CueKind::Moving || *effect.on == CueKind::Wading;
        const float gap = std::max(0.05F, toFloat(effect.spacing) / 6);
        const int last = isTrail ? static_cast<int>(seconds * metresASecond / gap) : 0;
        for (int number = 0; number <= last; ++number) {
            const float metres = static_cast<float>(number) * gap;
            const glm::vec2 shift = isTrail ? way * (metres - 6) : glm::vec2(0);
            addParticlesOf(effect, {place + glm::vec3(shift.x, 0, shift.y), way},
                           seconds - metres / metresASecond,
                           Daylight(m_bench.project().environment()).wind, particles);
        }
    }
    return particles;
}

} // namespace sandtable::editors
