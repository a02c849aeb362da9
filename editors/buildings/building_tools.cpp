#include "editors/buildings/building_tools.h"

#include "editors/buildings/building_tool.h"
#include "editors/common/widgets/widgets.h"
#include "editors/placement/new_army_draft.h"
#include "model/document/clipboard_payload.h"
#include "model/document/examples.h"

#include <QAction>

namespace sandtable::editors {
namespace {

const BuildingInstance* instanceOf(const Workbench& bench, const Record* building) {
    return building && bench.live.battle() ? bench.live.battle()->buildings.find(building->id)
                                           : nullptr;
}

/// Activates the building tool, after adding the example house if the project has no structure.
void startPlacing(Workbench& bench) {
    if (!structureToPlace(bench)) {
        const Project example = openExample("house").value().project;
        bench.document.transact(Text::tr("Add Example House"), [&](Project& project) {
            paste(project, copyRecords(example, {example.all<Structure>().front()->id}));
        });
    }
    emit bench.toolWanted("placeBuilding");
}

/// Adds a garrison to each selected building, with the newest garrison's team and unit if any.
void addGarrisons(Workbench& bench) {
    NewArmyDraft draft(bench, PlacementStyle::Garrison, std::nullopt);
    for (const Placement* army : bench.project().all<Placement>()) {
        if (army->isGarrison()) {
            std::tie(draft.army.team, draft.army.unit) = std::tie(army->team, army->unit);
        }
    }
    std::vector<RecordId> added;
    const std::vector<const Building*> buildings = bench.selected<Building>();
    bench.document.transact(Text::tr("Add Garrison"), [&](Project& project) {
        for (const Building* building : buildings) {
            draft.army.id = added.emplace_back(freshRecordId());
            draft.army.name = Text::tr("%1 garrison").arg(building->name);
            draft.army.building.set({building->name});
            draft.army.seed.set(unusedSeed(project));
            draft.addTo(project);
        }
    });
    bench.selection.select(added);
}

/// Returns the names of the building's slots, with those that have several variants first.
QStringList slotNamesFor(const Workbench& bench, const Record& building) {
    const Structure* structure =
        static_cast<const Building&>(building).structure->in(bench.project());
    std::vector<const Slot*> all = structure ? structure->all<Slot>() : std::vector<const Slot*>();
    std::stable_partition(all.begin(), all.end(),
                          [](const Slot* slot) { return slot->all<Variant>().size() > 1; });
    QStringList names;
    std::ranges::transform(all, std::back_inserter(names), &Record::name);
    return names;
}

void addChoice(Workbench& bench) {
    const Building& building = *bench.selected<Building>().at(0);
    QStringList names = slotNamesFor(bench, building);
    names.removeIf(
        [&](const QString& name) { return building.child(VariantChoice::recordType(), name); });
    VariantChoice choice;
    choice.name = names.value(0);
    bench.add(choice, building.id);
}

/// Returns a sentence that says which variant each number of a `VariantChoice` stands for.
QString variantsOf(const Workbench& bench, const Record& choice) {
    const auto& building = static_cast<const Building&>(*parentOf(bench.project(), choice.id));
    const Structure* structure = building.structure->in(bench.project());
    const Record* slot = structure ? structure->child(Slot::recordType(), choice.name) : nullptr;
    QStringList variants{Text::tr("0 is nothing")};
    for (const Variant* variant : slot ? slot->all<Variant>() : std::vector<const Variant*>()) {
        variants
            << Text::tr("%1 is %2").arg(QString::number(variants.size()), variant->entityName());
    }
    return variants.join(", ") + '.';
}

} // namespace

QStringList partNamesOf(const Workbench& bench, const Building* building) {
    QStringList names;
    if (const BuildingInstance* instance = instanceOf(bench, building)) {
        for (const Member& member : instance->structure->members()) {
            names += member.part() ? QStringList(member.name) : QStringList();
        }
    }
    return names;
}

void installBuildingTools(Workbench& bench) {
    RecordTools& tools = bench.toolsFor(Building::recordType());
    tools.add = makeAction(&bench,
                           {"addBuilding",
                            Text::tr("Add &Building"),
                            "building",
                            {},
                            Text::tr("Stand the selected structure on the battle's terrain")},
                           [&bench] { startPlacing(bench); });
    bench.toolsFor(Structure::recordType()).actions << tools.add;
    tools.actions << makeAction(&bench,
                                {"addGarrison",
                                 Text::tr("Garrison"),
                                 "attach",
                                 {},
                                 Text::tr("Man the building's firing positions")},
                                [&bench] { addGarrisons(bench); })
                  << makeAction(&bench,
                                {"chooseVariant",
                                 Text::tr("Choose Variant"),
                                 "variant",
                                 {},
                                 Text::tr("Fill one slot otherwise, in this building alone")},
                                [&bench] { addChoice(bench); });
    tools.summary = [&bench](const Record& building) {
        const BuildingInstance* instance = instanceOf(bench, &building);
        return instance ? Text::tr("Parts: %1. Firing positions: %2.")
                              .arg(instance->partCount() - 1)
                              .arg(instance->structure->firingPositions.size())
                        : QString();
    };

    RecordTools& choices = bench.toolsFor(VariantChoice::recordType());
    choices.names = [&bench](const Record& choice) {
        return slotNamesFor(bench, *parentOf(bench.project(), choice.id));
    };
    choices.summary = [&bench](const Record& choice) { return variantsOf(bench, choice); };
}

} // namespace sandtable::editors
