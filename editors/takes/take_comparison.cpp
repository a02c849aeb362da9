#include "editors/takes/take_comparison.h"

#include "model/document/takes.h"

namespace sandtable::editors {

TakeComparison::TakeComparison(Workbench& bench) : m_bench(bench), m_live(bench.assets) {
    m_live.setBudget({.memory = std::size_t{256} << 20, .disk = 0});
    connect(&m_live, &LiveBattle::frameChanged, this, &TakeComparison::changed);
    connect(&m_live, &LiveBattle::historyGrew, this, &TakeComparison::historyGrew);
    connect(&bench.document, &Document::changed, this, &TakeComparison::followDocument);
    connect(&m_live, &LiveBattle::battleChanged, this,
            [this] { m_watch.watch(m_live.battle()->files); });
    connect(&m_watch, &FileWatch::changed, &m_live, &LiveBattle::reload);
    connect(&bench.playhead, &Playhead::moved, this, &TakeComparison::seek);
}

void TakeComparison::compareWith(RecordId take) {
    if (std::exchange(m_take, take) != take) {
        followDocument();
        emit changed();
    }
}

void TakeComparison::showGhosts(bool isOn) {
    m_showsGhosts = isOn;
    emit changed();
}

void TakeComparison::followDocument() {
    const Take* kept = take();
    if (!kept) {
        if (std::exchange(m_fought, std::nullopt)) {
            m_live.setProject(std::make_shared<const Project>(Project::empty()));
            emit changed();
        }
        return;
    }
    if (m_fought && m_fought->children == kept->children &&
        std::ranges::all_of(kept->type().fields, [&](const Field& field) {
            return field.get(*kept) == field.get(*m_fought);
        })) {
        return;
    }
    auto project = std::make_shared<Project>(withTake(m_bench.project(), *kept));
    m_fought = *kept;
    m_fought->id = project->id = freshRecordId();
    m_live.setProject(project);
    seek();
}

void TakeComparison::seek() {
    if (take()) {
        m_live.seek(qRound(m_bench.playhead.frame() / *m_bench.project().fps * *take()->fps));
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
