#include "editors/units/unit_tools.h"

#include "editors/common/widgets.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/units/clip_guess.h"

#include <QAction>

namespace sandtable {
namespace {

ModelPtr wornModel(const Workbench& bench, const Record& unit) {
    const BattlePtr& battle = bench.live.battle();
    return battle ? modelOf(unit, bench.project(), battle->models) : nullptr;
}

QString clipSummary(const Workbench& bench, const Record& unit) {
    const ModelPtr model = wornModel(bench, unit);
    if (!model) {
        return Text::tr("Shown as a plain stand-in figure.");
    }
    const std::vector<StateClip> clips = clipsOf(unit, bench.project(), *model);
    QStringList lines;
    for (const UnitState state : unitStates) {
        QStringList names;
        for (const StateClip& clip : clips) {
            names += *clip.state == state ? QStringList(clip.name) : QStringList();
        }
        lines << describe(state).label + ": " +
                     (names.isEmpty() ? Text::tr("no clip") : names.join(", "));
    }
    return lines.join('\n');
}

QStringList clipNames(const Workbench& bench, const Record& clip) {
    QStringList names;
    if (const ModelPtr model = wornModel(bench, *parentOf(bench.project(), clip.id))) {
        for (const Clip& each : model->clips) {
            names << each.name;
        }
    }
    return names;
}

/// A unit that lists no clips is playing guessed or inherited ones, and keeps them.
void addClip(Workbench& bench) {
    const UnitTemplate unit = *bench.selected<UnitTemplate>().at(0);
    const ModelPtr model = wornModel(bench, unit);
    StateClip added;
    added.name = model->clips.front().name;
    added.state.set(UnitState::Idle);
    bench.document.transact(Text::tr("Add Clip"), [&](Project& project) {
        if (unit.all<StateClip>().empty()) {
            for (const StateClip& clip : clipsOf(unit, project, *model)) {
                addRecord(project, *copyAsNew(clip), unit.id);
            }
        }
        addRecord(project, added, unit.id);
    });
    bench.selection.select({added.id});
}

void installTeamTools(Workbench& bench) {
    RecordTools& tools = bench.toolsFor(Team::recordType());
    tools.add = makeAction(
        &bench,
        {"addTeam", Text::tr("Add &Team"), "team", {}, Text::tr("Add a side to the battle")},
        [&bench] { bench.add(nextTeam(bench.project())); });
    tools.color = [](const Record& team) { return *static_cast<const Team&>(team).color; };
}

void installClipTools(Workbench& bench) {
    RecordTools& tools = bench.toolsFor(StateClip::recordType());
    tools.names = [&bench](const Record& clip) { return clipNames(bench, clip); };
    tools.detail = [](const Record& clip) {
        return describe(*static_cast<const StateClip&>(clip).state).label;
    };
}

} // namespace

void installUnitTools(Workbench& bench) {
    installTeamTools(bench);
    installClipTools(bench);

    RecordTools& tools = bench.toolsFor(UnitTemplate::recordType());
    tools.summary = [&bench](const Record& unit) { return clipSummary(bench, unit); };
    tools.add =
        makeAction(&bench,
                   {"addUnit",
                    Text::tr("Add &Unit"),
                    "unit",
                    {},
                    Text::tr("Add a kind of soldier, wearing the selected model if there is one")},
                   [&bench] {
                       const std::vector<const ModelRecord*> models = bench.selected<ModelRecord>();
                       UnitTemplate unit;
                       if (!models.empty()) {
                           unit.model.set({models.front()->name});
                           const ModelPtr model = wornModel(bench, unit);
                           unit = unitForModel(*models.front(), model ? *model : Model());
                       }
                       bench.add(unit);
                   });

    QAction* clip = makeAction(&bench,
                               {"addClip",
                                Text::tr("Add Clip"),
                                "clip",
                                {},
                                Text::tr("Give a state another of the model's clips")},
                               [&bench] { addClip(bench); });
    tools.actions << clip;
    bench.follow(clip, [&bench, clip] {
        const std::vector<const UnitTemplate*> units = bench.selected<UnitTemplate>();
        const ModelPtr model = units.size() == 1 ? wornModel(bench, *units.front()) : nullptr;
        clip->setEnabled(model && !model->clips.empty());
    });
}

} // namespace sandtable
