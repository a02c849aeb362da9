#include "editors/placement/army_brush.h"

#include "model/placement/reshape.h"
#include "model/prepare/army_spawning.h"

namespace sandtable::editors {

const Placement* ArmyBrush::selectedArmy() const {
    const std::vector<const Placement*> armies = m_bench.selected<Placement>();
    const bool suits = armies.size() == 1 && *armies.front()->style == PlacementStyle::Paint &&
                       !*armies.front()->locked;
    return suits ? armies.front() : nullptr;
}

bool ArmyBrush::begin(glm::vec2 spot, bool isReversed) {
    m_erases = m_usuallyErases != isReversed;
    m_draft.reset();
    if (!selectedArmy() && m_erases) {
        emit m_bench.announced(tr("Select a painted army to erase from."));
        return false;
    }
    if (!selectedArmy()) {
        m_draft.emplace(m_bench, PlacementStyle::Paint, spot);
        drawShape(m_draft->army, spot, spot, m_settings.density(), m_draft->enemyCentre);
    }
    m_army = withInherited(m_draft ? m_draft->army : *selectedArmy(), m_bench.project());
    m_flowFields = flowFieldsForLayout(m_draft ? m_draft->army : *selectedArmy(),
                                       *m_bench.live.battle(), m_bench.assets);
    m_spots = m_army.painted->value();
    return true;
}

void ArmyBrush::dabAt(glm::vec2 spot) {
    const Axes axes = axesOf(m_army);
    if (m_erases) {
        m_spots.erase(axes.toLocal(spot), radius());
        return;
    }

    m_spots.fill(axes.toLocal(spot), radius(), m_settings.density(),
                 widestBodyOf(m_army, m_bench.project()) + 0.01F,
                 HashRng(*m_army.seed).with(++m_dabs), [&](glm::vec2 local) {
                     const glm::vec2 point = axes.toWorld(local);
                     return ground()->clamp(point) == point && m_flowFields->navGrid.allows(point);
                 });
}

void ArmyBrush::apply(Project& project) const {
    if (m_draft) {
        m_draft->addTo(project);
    }
    changeRecord(project, m_army.id, [this](Record& army) {
        static_cast<Placement&>(army).painted.set(BulkOf(m_spots));
    });
}

void ArmyBrush::end() {
    if (findRecord(m_bench.project(), m_army.id)) {
        m_bench.selection.select({m_army.id});
    }
}

QString ArmyBrush::caption(glm::vec2 /*spot*/) const {
    if (isStroking() || selectedArmy()) {
        return tr("%L1 units").arg(isStroking() ? m_spots.count() : countOf(*selectedArmy()));
    }
    return m_usuallyErases ? QString() : tr("A new army");
}

} // namespace sandtable::editors
