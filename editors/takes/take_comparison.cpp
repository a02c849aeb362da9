#include "editors/takes/take_comparison.h"

#include "model/document/takes.h"

namespace sandtable::editors {

TakeComparison::TakeComparison(Workbench& bench) : m_bench(bench) {
    connect(&bench.document, &Document::changed, this, &TakeComparison::followDocument);
    connect(&bench.playhead, &Playhead::moved, this, &TakeComparison::seek);
}

void TakeComparison::compareWith(RecordId take) {
    if (std::exchange(m_take, take) != take) {
        m_source.reset();
        followDocument();
        emit changed();
    }
}

void TakeComparison::showGhosts(bool isOn) {
    m_showsGhosts = isOn;
    emit changed();
}

void TakeComparison::followDocument() {
    constexpr std::size_t budget = std::size_t{256} << 20;
    if (!take()) {
        m_source.reset();
        if (std::exchange(m_live, nullptr)) {
            emit changed();
        }
        return;
    }
    if (m_source && findRecord(*m_source, m_take) == take()) {
        return;
    }
    m_source = m_bench.document.snapshot();
    m_live = std::make_unique<LiveBattle>(m_bench.assets);
    m_live->setBudget(budget);
    m_live->setProject(std::make_shared<const Project>(withTake(*m_source, *take())));
    connect(m_live.get(), &LiveBattle::frameChanged, this, &TakeComparison::changed);
    connect(m_live.get(), &LiveBattle::historyGrew, this, &TakeComparison::historyGrew);
    seek();
}

void TakeComparison::seek() {
    if (m_live && take()) {
        m_live->seek(qRound(m_bench.playhead.frame() / *m_bench.project().fps * *take()->fps));
    }
}

void TakeComparison::drawGhosts(viewport::Overlay& overlay) const {
    constexpr int mostGhosts = 5000;
    if (!m_showsGhosts || !live() || !live()->battleFrame().frame) {
        return;
    }
    const Battle& battle = *live()->battleFrame().battle;
    const Frame& frame = *live()->battleFrame().frame;
    for (UnitNumber unit = 0; unit < battle.unitCount();
         unit += 1 + battle.unitCount() / mostGhosts) {
        if (frame.units.isAlive(unit)) {
            const QColor& team =
                battle.sides[battle.keyedPropertiesOf(unit, frame.number).side].color;
            overlay.markers.push_back(
                {.at = frame.units.feet(unit),
                 .color = glm::mix(glm::vec3(team.redF(), team.greenF(), team.blueF()),
                                   glm::vec3(1), 0.6F),
                 .pixels = 5});
        }
    }
}

} // namespace sandtable::editors
