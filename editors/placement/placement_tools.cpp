#include "editors/placement/placement_tools.h"

#include "editors/common/widgets/widgets.h"
#include "editors/placement/army_outline.h"
#include "editors/placement/new_army_draft.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/placement/new_army.h"

namespace sandtable::editors {
namespace {

/// Adds a `Mix` to the selected army, using the first unit template that the army lacks.
void mixIn(Workbench& bench) {
    const std::vector<const UnitTemplate*> units = bench.project().all<UnitTemplate>();
    const Placement& army = *bench.selected<Placement>().at(0);
    const std::vector<ArmyComponent> components = componentsOf(army);
    const auto absent = std::ranges::find_if(units, [&](const UnitTemplate* unit) {
        return std::ranges::none_of(components, [&](const ArmyComponent& component) {
            return component.placement.unit->name == unit->name;
        });
    });
    Mix mix;
    if (absent != units.end()) {
        mix.unit.set({(*absent)->name});
    }
    bench.add(mix, army.id);
}

/// Returns the prepared ground, or a flat one of the project's size while that is not ready.
Heightfield groundOf(const Workbench& bench) {
    const float size = toFloat(bench.project().terrain().size);
    const BattlePtr& battle = bench.live.battle();
    return battle && battle->ground.size() == size ? battle->ground : Heightfield(size);
}

/// Names an army after its new team and unit, unless the user has named it.
void renameAfterEdit(Project& project, const Record& record) {
    const auto givenNameOf = [&](const Placement& army) {
        const Team* team = army.team->in(project);
        return team ? armyNameFor(*team, army.unit->name) : QString();
    };
    const QString before = givenNameOf(static_cast<const Placement&>(record));
    const QString after = givenNameOf(*findRecord<Placement>(project, record.id));
    const QRegularExpression numbered(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(before) + R"(( \d+)?)"));
    if (after != before && !after.isEmpty() && record.name.contains(numbered)) {
        std::ignore = renameRecord(project, record.id, uniqueName(project, record.type(), after));
    }
}

/// Adds an army for each of `unitsForNewArmy`, all on the same team.
void addArmy(Workbench& bench) {
    const QStringList units = unitsForNewArmy(bench);
    const std::vector<const Team*> selected = bench.selected<Team>();
    std::vector<RecordId> added;
    bench.document.transact(Text::tr("Add Army"), [&](Project& project) {
        const Team* team = selected.empty() ? teamForNewArmy(project) : selected.front();
        if (!team) {
            addRecord(project, nextTeam(project));
            team = project.all<Team>().back();
        }
        for (const QString& unit : units) {
            const Placement army = newArmy(project, unit, *team, groundOf(bench));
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
    tools.followEdit = [&bench](Project& project, const Record& before) {
        renameAfterEdit(project, before);
        const Team* team = static_cast<const Placement&>(before).team->in(project);
        Placement army = *findRecord<Placement>(project, before.id);
        if (team && team->name != army.team->name) {
            joinNewTeam(army, *team, project, groundOf(bench));
            changeRecord(project, army.id,
                         [&](Record& own) { static_cast<Placement&>(own) = army; });
        }
    };
    tools.summary = [&bench](const Record& record) {
        const auto& army = static_cast<const Placement&>(record);
        return *army.style == PlacementStyle::RectRandom &&
                       closeOrderSpacingOf(army, bench.project())
                   ? Text::tr(
                         "It fights in ranks, so it forms up along the front of its rectangle.")
                   : QString();
    };
    tools.detail = [&bench](const Record& army) {
        const auto& placement = static_cast<const Placement&>(army);
        const QString state = *placement.hidden   ? Text::tr("hidden")
                              : *placement.locked ? Text::tr("locked")
                                                  : QString();
        return QString("%1 %2")
            .arg(state, countText(placement, bench.live.battle().get()))
            .trimmed();
    };
    tools.actions << makeAction(&bench,
                                {"mixIn",
                                 Text::tr("Mix In"),
                                 "mix",
                                 {},
                                 Text::tr("Add another kind of soldier to this army, by weight")},
                                [&bench] { mixIn(bench); });
    bench.toolsFor(Mix::recordType()).detail = [](const Record& mix) {
        return static_cast<const Mix&>(mix).unit->name;
    };
    tools.color = [&bench](const Record& army) {
        const Team* team = static_cast<const Placement&>(army).team->in(bench.project());
        return team ? *team->color : QColor();
    };
    bench.toolsFor(UnitTemplate::recordType()).actions.prepend(tools.add);
    bench.toolsFor(Team::recordType()).actions.prepend(tools.add);
}

} // namespace sandtable::editors
