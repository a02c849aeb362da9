#include "editors/units/unit_tools.h"

#include "editors/common/widgets/widgets.h"
#include "editors/models/preset_dialog.h"
#include "model/core/text.h"
#include "model/document/clipboard_payload.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/placement/army_key.h"
#include "model/placement/placement.h"
#include "model/units/carried.h"
#include "model/units/clip_guess.h"
#include "model/units/feed.h"
#include "model/units/state_chain.h"
#include "model/units/team.h"
#include "model/units/team_coloring.h"
#include "model/units/unit_guess.h"

#include <QAction>
#include <QApplication>

namespace sandtable::editors {
namespace {

/// Returns the model used by a unit template, an army or a child of either. The model is empty if
/// none is loaded.
ModelPtr modelUsedBy(const Workbench& bench, const Record& record) {
    const Record& unit = *routeTo(bench.project(), record.id).at(1);
    const AssemblyPtr assembly = bench.assemblyOf(modelRecordOf(unit, bench.project()));
    return assembly && assembly->model ? assembly->model : std::make_shared<const Model>();
}

QString teamColorSummary(const Workbench& bench, const Record& unit) {
    const BattlePtr& battle = bench.live.battle();
    const bool isPlain =
        battle && std::ranges::any_of(battle->batches, [&](const UnitBatch& batch) {
            return batch.unit == unit.name && !batch.appearance.showsTeam();
        });
    return isPlain ? Text::tr("Nothing shows its team: choose a part under Team colour, in the "
                              "Template dock.")
                   : QString();
}

QString clipSummary(const Workbench& bench, const Record& unit) {
    const ModelPtr model = modelUsedBy(bench, unit);
    if (model->nodes.empty()) {
        return Text::tr("Shown as a plain stand-in figure.");
    }
    const UnitTemplate filled =
        withInherited(static_cast<const UnitTemplate&>(unit), bench.project());
    if (filled.chainSet->in(bench.project()) || (model->clips.empty() && filled.curveSet.isSet())) {
        return {};
    }
    const std::vector<StateClip> clips = clipsOf(unit, bench.project(), *model);
    QStringList lacking;
    for (const UnitState state : unitStates) {
        const bool isRiders =
            state == UnitState::Attack && !listedFor<Rider>(unit, bench.project()).empty();
        if (!isRiders && std::ranges::none_of(clips, [&](const StateClip& clip) {
                return clip.playsFor() == actionOf(state);
            })) {
            lacking << describe(state).label;
        }
    }
    return lacking.isEmpty() ? QString() : Text::tr("No clip for: %1.").arg(lacking.join(", "));
}

/// Adds a unit template, which uses the selected model if there is one.
void addUnit(Workbench& bench) {
    const std::vector<const ModelRecord*> models = bench.selected<ModelRecord>();
    const AssemblyPtr assembly = models.empty() ? nullptr : bench.assemblyOf(models.front());
    UnitTemplate unit = models.empty()
                            ? UnitTemplate()
                            : unitForModel(*models.front(), assembly ? *assembly : Assembly());
    applyPreset(unit,
                likeliestPreset(unit, assembly && assembly->model ? *assembly->model : Model()));
    bench.add(unit);
}

void choosePreset(Workbench& bench) {
    const UnitTemplate first = *bench.selected<UnitTemplate>().at(0);
    const std::optional<UnitPreset> preset =
        askForPreset(QApplication::activeWindow(), Text::tr("Preset"),
                     likeliestPreset(first, *modelUsedBy(bench, first)));
    if (!preset) {
        return;
    }
    bench.document.transact(Text::tr("Apply Preset"), [&](Project& project) {
        changeRecords(project, bench.selection.ids(), [&](Record& edited) {
            if (auto* unit = dynamic_cast<UnitTemplate*>(&edited)) {
                applyPreset(*unit, *preset);
            }
        });
    });
}

void deriveUnit(Workbench& bench) {
    UnitTemplate unit;
    unit.name = bench.selected<UnitTemplate>().at(0)->name;
    unit.base.set({unit.name});
    bench.add(unit);
}

void installTeamTools(Workbench& bench) {
    RecordTools& tools = bench.toolsFor(Team::recordType());
    tools.add = makeAction(
        &bench,
        {"addTeam", Text::tr("Add &Team"), "team", {}, Text::tr("Add a side to the battle")},
        [&bench] { bench.add(nextTeam(bench.project())); });
    tools.color = [](const Record& team) { return *static_cast<const Team&>(team).color; };
}

void installChildTools(Workbench& bench) {
    bench.toolsFor(ArmyKey::recordType()).hint = [&bench](const Record& key, const Field& field) {
        return FieldHint{field.key == "clip" ? namesOf(modelUsedBy(bench, key)->clips)
                                             : QStringList()};
    };
    RecordTools& clips = bench.toolsFor(StateClip::recordType());
    clips.names = [&bench](const Record& clip) { return namesOf(modelUsedBy(bench, clip)->clips); };
    clips.detail = [](const Record& clip) {
        return describe(static_cast<const StateClip&>(clip).playsFor()).label;
    };
    const auto keyOf = [](const char* field) {
        return [field](const Record& row) {
            const Field& own = *row.type().field(field);
            return fieldText(own.get(row).value_or(own.fallback));
        };
    };
    bench.toolsFor(StateChain::recordType()).detail = keyOf("on");
    bench.toolsFor(Feed::recordType()).detail = keyOf("source");
    bench.toolsFor(TeamMaterial::recordType()).names = [&bench](const Record& material) {
        return namesOf(modelUsedBy(bench, material)->materials);
    };
}

} // namespace

void installUnitTools(Workbench& bench) {
    installTeamTools(bench);
    installChildTools(bench);
    RecordTools& tools = bench.toolsFor(UnitTemplate::recordType());
    tools.summary = [&bench](const Record& unit) {
        return QString(clipSummary(bench, unit) + ' ' + teamColorSummary(bench, unit)).trimmed();
    };
    tools.hint = bench.toolsFor(Placement::recordType()).hint = [&bench](const Record& unit,
                                                                         const Field& field) {
        if (const auto* army = dynamic_cast<const Placement*>(&unit);
            army && army->isGarrison() && field.key == "count") {
            return FieldHint{.whenUnset = Text::tr("All its free positions")};
        }
        return FieldHint{field.key == "muzzle" ? namesOf(modelUsedBy(bench, unit)->nodes).mid(1)
                                               : QStringList()};
    };
    tools.add =
        makeAction(&bench,
                   {"addUnit",
                    Text::tr("Add &Unit"),
                    "unit",
                    {},
                    Text::tr("Add a kind of soldier, wearing the selected model if there is one")},
                   [&bench] { addUnit(bench); });
    tools.actions << makeAction(&bench,
                                {"deriveUnit",
                                 Text::tr("Derive"),
                                 "duplicate",
                                 {},
                                 Text::tr("Add a unit that inherits every field from this one")},
                                [&bench] { deriveUnit(bench); })
                  << makeAction(
                         &bench,
                         {"choosePreset",
                          Text::tr("Preset…"),
                          "unit",
                          {},
                          Text::tr("Make it fight as infantry, archers, cavalry or the like")},
                         [&bench] { choosePreset(bench); });
}

QAction* makeExampleUnitsAction(Workbench& bench) {
    return makeAction(
        &bench, {"addExampleUnits", Text::tr("Add E&xample Units"), "unit"}, [&bench] {
            std::vector<RecordId> units;
            bench.document.transact(Text::tr("Add Example Units"), [&](Project& project) {
                for (const char* name : {"skirmish", "ford"}) {
                    const Project example = openExample(name).value().project;
                    std::vector<RecordId> own;
                    for (const UnitTemplate* unit : example.all<UnitTemplate>()) {
                        if (units.empty() || !project.child(unit->type(), unit->name)) {
                            own.push_back(unit->id);
                        }
                    }
                    std::ranges::copy(paste(project, copyRecords(example, own)),
                                      std::back_inserter(units));
                }
            });
            bench.selection.select({units.front()});
        });
}

} // namespace sandtable::editors
