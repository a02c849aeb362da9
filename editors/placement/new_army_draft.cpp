#include "editors/placement/new_army_draft.h"

#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/geometry/heading.h"
#include "model/placement/new_army.h"

namespace sandtable::editors {
namespace {

Team teamForDraft(const Workbench& bench, std::optional<glm::vec2> spot) {
    const Team* beside = spot ? teamBeside(bench.project(), *spot) : nullptr;
    const std::vector<const Team*> teams = bench.selected<Team>();
    const std::vector<const Placement*> armies = bench.selected<Placement>();
    const Team* team = !teams.empty()    ? teams.front()
                       : beside          ? beside
                       : !armies.empty() ? armies.front()->team->in(bench.project())
                                         : teamForNewArmy(bench.project());
    return team ? *team : nextTeam(bench.project());
}

/// Returns the next team in turn, which is a new one if the project has no other.
Team teamAfter(const Team& team, const Project& project) {
    const std::vector<const Team*> teams = project.all<Team>();
    const auto own = std::ranges::find(teams, team.id, &Record::id);
    if (own == teams.end()) {
        return team;
    }
    return teams.size() == 1 ? nextTeam(project)
                             : *teams[(own - teams.begin() + 1) % std::ssize(teams)];
}

/// Returns the newest unit template's name. A static unit, such as a factory, is chosen only if
/// there is no other.
QString newestUnit(const Project& project) {
    std::vector<const UnitTemplate*> units = project.all<UnitTemplate>();
    std::stable_partition(units.begin(), units.end(), [&](const UnitTemplate* unit) {
        return *withInherited(*unit, project).isStatic;
    });
    return units.empty() ? QString() : units.back()->name;
}

} // namespace

QStringList unitsForNewArmy(const Workbench& bench) {
    QStringList names;
    for (const UnitTemplate* unit : bench.selected<UnitTemplate>()) {
        names << unit->name;
    }
    if (const auto armies = bench.selected<Placement>(); names.isEmpty() && !armies.empty()) {
        return {armies.front()->unit->name};
    }
    return !names.isEmpty() ? names : QStringList(newestUnit(bench.project()));
}

NewArmyDraft::NewArmyDraft(const Workbench& bench, PlacementStyle style,
                           std::optional<glm::vec2> spot, bool isEnemy)
    : m_team(isEnemy ? teamAfter(teamForDraft(bench, spot), bench.project())
                     : teamForDraft(bench, spot)) {
    const Project& project = bench.project();
    m_team.name = findRecord(project, m_team.id) ? m_team.name
                                                 : uniqueName(project, m_team.type(), m_team.name);

    army.style.set(style);
    army.team.set({m_team.name});
    army.seed.set(unusedSeed(project));
    const QStringList units = unitsForNewArmy(bench);
    army.name = armyNameFor(m_team, units.front());
    if (!units.front().isEmpty()) {
        army.unit.set({units.front()});
    }
    for (const QString& unit : units.mid(1)) {
        auto mix = std::make_shared<Mix>();
        mix->unit.set({unit});
        army.children.push_back(mix);
    }
    float enemyCount = 0;
    for (const Placement* other : project.all<Placement>()) {
        if (other->team->name != m_team.name) {
            const Building* home = other->isGarrison() ? other->building->in(project) : nullptr;
            enemyCentre += ((home ? home->point() : middleOf(*other)) - enemyCentre) / ++enemyCount;
        }
    }
    if (const auto allies = project.all<Placement>(); enemyCount == 0 && !allies.empty()) {
        enemyCentre = directionOf(static_cast<float>(*allies.front()->heading)) * 1e6F;
    }
}

void NewArmyDraft::addTo(Project& project) const {
    if (army.team->name == m_team.name && !findRecord(project, m_team.id)) {
        addRecord(project, m_team);
    }
    addRecord(project, army);
}

} // namespace sandtable::editors
