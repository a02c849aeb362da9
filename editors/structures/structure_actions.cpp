#include "editors/structures/structure_actions.h"

#include "editors/common/background_job.h"
#include "editors/common/prompts.h"
#include "editors/common/widgets.h"
#include "editors/structures/cut_dialog.h"
#include "editors/structures/recutting.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/structures/fitting.h"
#include "model/structures/holding.h"
#include "model/structures/part_edits.h"
#include "model/structures/wrecks.h"

#include <QMenu>
#include <set>

namespace sandtable {
namespace {

/// The frame's own model, or else its recipe's.
PartModel uncutOf(const StructureDesk& desk) {
    const Structure* structure = desk.structure();
    return !structure ? PartModel()
                      : desk.models().of(structure->model.isSet() || !structure->plan()
                                             ? *structure->model
                                             : *structure->plan()->model);
}

void cut(Workbench& bench, StructureDesk& desk, QWidget* window) {
    const Structure structure = *desk.structure();
    const PartModel model = uncutOf(desk);
    const bool isAgain = structure.plan() && !structure.model.isSet();
    const std::optional<CutPlan> plan =
        askHowToCut(model, isAgain ? *structure.plan() : likelyPlan(model), window,
                    [&desk](const CutPlan& each) { desk.showPlan(each); });
    desk.showPlan(std::nullopt);
    if (plan) {
        cutBy(bench, window, Text::tr("Cut into Parts"), structure, model, *plan);
    }
}

using PartChange =
    std::function<void(Part& part, const PartModel& model, float ground, bool isRaised)>;

/// `ground` is its height in the part's own metres.
void changeParts(Workbench& bench, const StructureDesk& desk, const QString& name,
                 const PartChange& change) {
    const Framework& framework = desk.supports()->framework;
    const std::vector<int> selected = desk.selectedMembers();
    const float ground = framework.groundLevel();
    std::set<RecordId> done;
    bench.document.transact(name, [&](Project& project) {
        for (int number = 0; number < std::ssize(framework.members); ++number) {
            const Member& member = framework.members[number];
            const bool isChosen = selected.empty() || std::ranges::count(selected, number) > 0;
            if (isChosen && member.part() && !*member.part()->isStock &&
                done.insert(member.record->id).second) {
                changeRecord(project, member.record->id, [&](Record& part) {
                    change(static_cast<Part&>(part), desk.models().of(*member.record),
                           ground - member.matrix[3].y, framework.isRaised(number, ground));
                });
            }
        }
    });
    emit bench.announced(Text::tr("%1: done for %2 of the parts.").arg(name).arg(done.size()));
}

void fit(Part& part, const PartModel& model, float ground, bool /*isRaised*/) {
    if (model.model) {
        replaceContactVolumes(part, fitVolumes(model.opaqueSolid(), ground));
    }
}

void wreck(Part& part, const PartModel& model, float /*ground*/, bool isRaised) {
    if (model.model && !part.wreck.isSet()) {
        part.debris.set(BulkOf(wreckOf(
            model, !isRaised,
            qChecksum(part.debris->data ? part.debris->data->bytes() : part.name.toUtf8()))));
    }
}

QAction* makeFabrics(Workbench& bench, StructureDesk& desk, QWidget* window) {
    auto* menu = new QMenu(window);
    const auto add = [&](const char* id, const QString& name, Fabric fabric) {
        menu->addAction(makeAction(&bench, {id, name}, [&bench, &desk, name, fabric] {
            changeParts(bench, desk, name, [fabric](Part& part, const PartModel&, float, bool) {
                applyFabric(part, fabric);
            });
        }));
    };
    add("wood", Text::tr("Wood"), Fabric::Wood);
    add("brick", Text::tr("Brick"), Fabric::Brick);
    add("concrete", Text::tr("Concrete"), Fabric::Concrete);
    QAction* fabrics = makeAction(&desk,
                                  {"fabrics",
                                   Text::tr("Made Of"),
                                   "part",
                                   {},
                                   Text::tr("Give the selected parts, or all, the props and armour "
                                            "with which they break in the game")},
                                  [] {});
    fabrics->setMenu(menu);
    return fabrics;
}

} // namespace

QList<QAction*> makeStructureActions(Workbench& bench, StructureDesk& desk, QWidget* window) {
    const auto forParts = [&](const ActionInfo& info, const PartChange& change) {
        return makeAction(&desk, info, [&bench, &desk, window, name = info.text, change] {
            const bool takesAllImported = desk.selectedMembers().empty() && desk.structure() &&
                                          desk.structure()->original.isSet();
            if (!takesAllImported ||
                ask(window,
                    Text::tr("No part is selected. %1 for all of this imported building?")
                        .arg(name),
                    {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes) {
                changeParts(bench, desk, name, change);
            }
        });
    };
    const QList<QAction*> actions{
        makeAction(&desk,
                   {"cutIntoParts",
                    Text::tr("Cut into Parts…"),
                    "cut",
                    {},
                    Text::tr("Divide the structure's model into parts, with volumes and wrecks")},
                   [&bench, &desk, window] { cut(bench, desk, window); }),
        makeAction(
            &desk,
            {"proposeHolds",
             Text::tr("Propose Holds"),
             "fix",
             {},
             Text::tr("Give each raised part that has no hold fix bones in what it rests on")},
            [&bench, &desk] {
                int count = 0;
                bench.document.transact(Text::tr("Propose Holds"), [&](Project& project) {
                    count = proposeHolds(project, *desk.supports());
                });
                emit bench.announced(
                    count > 0 ? Text::tr("Parts that got a hold: %1.").arg(count)
                              : Text::tr("No raised part that lacks a hold touches another."));
            }),
        forParts({"fitVolumes",
                  Text::tr("Fit Volumes"),
                  "volume",
                  {},
                  Text::tr("Replace the contact volumes of the selected parts, or of all, with "
                           "ones fitted to their meshes")},
                 fit),
        forParts({"makeWrecks",
                  Text::tr("Make Wrecks"),
                  "kill",
                  {},
                  Text::tr("Break the selected parts, or all, into wrecks afresh. Those with a "
                           "model for a wreck keep it.")},
                 wreck),
        makeFabrics(bench, desk, window)};
    const auto enable = [&desk, actions] {
        for (QAction* action : actions) {
            action->setEnabled(action == actions.front() ? uncutOf(desk).model != nullptr
                                                         : desk.members().size() > 1);
        }
    };
    QObject::connect(&desk, &StructureDesk::changed, &desk, enable);
    enable();
    return actions;
}

void linkModel(Workbench& bench, StructureDesk& desk, const QString& model, int host,
               glm::vec3 point) {
    if (!desk.structure()) {
        return;
    }
    const Structure structure = *desk.structure();
    Part part;
    part.name = uniqueName(bench.project(), part.type(), structure.name + '_' + model);
    part.model.set({model});
    fit(part, desk.models().of(part), desk.supports()->framework.groundLevel() - point.y, true);
    wreck(part, desk.models().of(part), 0, true);
    applyFabric(part, Fabric::Wood);
    Slot slot = slotFor(freeName(structure, Slot::recordType(), "link"), part);
    slot.isLinked.set(true);
    slot.position.set(tidied(transformed(glm::inverse(toMetres(*structure.space)), point)));

    const QString hostName = desk.members()[host].name;
    Status rested;
    bench.document.transact(Text::tr("Link Model"), [&](Project& project) {
        addRecord(project, part);
        addRecord(project, slot, structure.id);
        const Supports supports{Framework(*findRecord<Structure>(project, structure.id), project)};
        rested = restOn(project, supports, supports.framework.find(slot.name).value_or(0),
                        supports.framework.find(hostName).value_or(0));
    });
    bench.selection.select({slot.id});
    emit bench.announced(rested ? Text::tr("It is linked, and falls with %1.").arg(hostName)
                                : sentence(rested.error().message));
}

} // namespace sandtable
