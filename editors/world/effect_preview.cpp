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
        addParticlesOf(static_cast<const Effect&>(*m_effect),
                       {place, directionOf(camera.heading - 90)},
                       static_cast<float>(m_clock.elapsed()) / 1000,
                       Daylight(m_bench.project().environment()).wind, particles);
    }
    return particles;
}

} // namespace sandtable::editors
