#include "editors/placement/placement_tools.h"

#include "editors/common/widgets.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/placement/new_army.h"

namespace sandtable {
namespace {

/// The selected units, else that of the selected army, else the newest in the project.
QStringList unitsInHand(const Workbench& bench) {
    QStringList names;
    for (const UnitTemplate* unit : bench.selected<UnitTemplate>()) {
        names << unit->name;
    }
    if (const auto armies = bench.selected<Placement>(); names.isEmpty() && !armies.empty()) {
        return {armies.front()->unit->name};
    }
    const std::vector<const UnitTemplate*> units = bench.project().all<UnitTemplate>();
    return !names.isEmpty() ? names : QStringList(units.empty() ? QString() : units.back()->name);
}

/// One for each unit in hand, all on the same team.
void addArmy(Workbench& bench) {
    const QStringList units = unitsInHand(bench);
    const std::vector<const Team*> selected = bench.selected<Team>();
    std::vector<RecordId> added;
    bench.document.transact(Text::tr("Add Army"), [&](Project& project) {
        const Team* team = selected.empty() ? teamForNewArmy(project) : selected.front();
        if (!team) {
            addRecord(project, nextTeam(project));
            team = project.all<Team>().back();
        }
        for (const QString& unit : units) {
            const Placement army =
                newArmy(project, unit, *team, static_cast<float>(*project.terrain().size));
            addRecord(project, army);
            added.push_back(army.id);
        }
    });
    bench.selection.select(added);
    emit bench.workspaceWanted("battle");
}

} // namespace

void installPlacementTools(Workbench& bench) {
    RecordTools& tools = bench.toolsFor(Placement::recordType());
    tools.add =
        makeAction(&bench,
                   {"addArmy", Text::tr("Add &Army"), "placement", Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                    Text::tr("Put an army of the selected unit on the field")},
                   [&bench] { addArmy(bench); });
    tools.detail = [](const Record& army) {
        return QString::number(*static_cast<const Placement&>(army).count);
    };
    tools.color = [&bench](const Record& army) {
        const Team* team = static_cast<const Placement&>(army).team->in(bench.project());
        return team ? *team->color : QColor();
    };
    bench.toolsFor(UnitTemplate::recordType()).actions.prepend(tools.add);
    bench.toolsFor(Team::recordType()).actions.prepend(tools.add);
}

} // namespace sandtable
