#include "editors/structures/structure_actions.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/structures/cut_dialog.h"
#include "editors/structures/recutting.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/structures/building_materials.h"
#include "model/structures/entity_imports.h"
#include "model/structures/fitting.h"
#include "model/structures/holding.h"
#include "model/structures/part_edits.h"
#include "model/structures/wrecks.h"

#include <QMenu>
#include <set>

namespace sandtable::editors {
namespace {

/// Returns the model to cut: the structure's own, or else the one that its recipe names.
PartModel uncutModelOf(const StructureEditorState& editor) {
    const Structure* structure = editor.structure();
    return !structure ? PartModel()
                      : editor.models().of(structure->model.isSet() || !structure->plan()
                                               ? *structure->model
                                               : *structure->plan()->model);
}

void cut(Workbench& bench, StructureEditorState& editor, QWidget* window) {
    const Structure structure = *editor.structure();
    const PartModel model = uncutModelOf(editor);
    const bool isAgain = structure.plan() && !structure.model.isSet();
    const std::optional<CutPlan> plan =
        askHowToCut(model, isAgain ? *structure.plan() : likelyPlan(model), window,
                    [&editor](const CutPlan& each) { editor.showPlan(each); });
    editor.showPlan(std::nullopt);
    if (plan) {
        cutInBackground(bench, window, Text::tr("Cut into Parts"), structure, model, *plan);
    }
}

using PartChange =
    std::function<void(Part& part, const PartModel& model, float ground, bool isRaised)>;

/// Applies `change` to the selected parts, or else to all, as one undo step. Stock parts are
/// skipped. The `ground` passed to `change` is in metres above the part's origin.
void changeParts(Workbench& bench, const StructureEditorState& editor, const QString& name,
                 const PartChange& change) {
    const FlatStructure& flat = editor.supports()->flat;
    const std::vector<int> selected = editor.selectedMembers();
    const float ground = flat.groundLevel();
    std::set<RecordId> done;
    bench.document.transact(name, [&](Project& project) {
        for (int number = 0; number < std::ssize(flat.members); ++number) {
            const Member& member = flat.members[number];
            const bool isChosen = selected.empty() || std::ranges::count(selected, number) > 0;
            if (isChosen && member.part() && !*member.part()->isStock &&
                done.insert(member.record->id).second) {
                changeRecord(project, member.record->id, [&](Record& part) {
                    change(static_cast<Part&>(part), editor.models().of(*member.record),
                           ground - member.matrix[3].y, flat.isRaised(number, ground));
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

QAction* makeMaterialsAction(Workbench& bench, StructureEditorState& editor, QWidget* window) {
    auto* menu = new QMenu(window);
    for (const BuildingMaterial& material : pluginBehaviour<BuildingMaterials>().all) {
        menu->addAction(
            makeAction(&bench, {material.id, material.label}, [&bench, &editor, &material] {
                changeParts(
                    bench, editor, material.label,
                    [&](Part& part, const PartModel&, float, bool) { material.apply(part); });
            }));
    }
    QAction* materials = makeAction(
        &editor,
        {"fabrics", Text::tr("Made Of"), "part", {}, pluginBehaviour<BuildingMaterials>().help},
        [] {});
    materials->setMenu(menu);
    return materials;
}

} // namespace

QList<QAction*> makeStructureActions(Workbench& bench, StructureEditorState& editor,
                                     QWidget* window) {
    const auto forParts = [&](const ActionInfo& info, const PartChange& change) {
        return makeAction(&editor, info, [&bench, &editor, window, name = info.text, change] {
            const bool takesAllImported =
                editor.selectedMembers().empty() && editor.structure() &&
                pluginBehaviour<EntityImports>().isImported(*editor.structure());
            if (!takesAllImported ||
                ask(window,
                    Text::tr("No part is selected. %1 for all of this imported building?")
                        .arg(name),
                    {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes) {
                changeParts(bench, editor, name, change);
            }
        });
    };
    const QList<QAction*> actions{
        makeAction(&editor,
                   {"cutIntoParts",
                    Text::tr("Cut into Parts…"),
                    "cut",
                    {},
                    Text::tr("Divide the structure's model into parts, with volumes and wrecks")},
                   [&bench, &editor, window] { cut(bench, editor, window); }),
        makeAction(
            &editor,
            {"proposeHolds",
             Text::tr("Propose Holds"),
             "fix",
             {},
             Text::tr("Give each raised part that has no hold fix bones in what it rests on")},
            [&bench, &editor] {
                int count = 0;
                bench.document.transact(Text::tr("Propose Holds"), [&](Project& project) {
                    count = proposeHolds(project, *editor.supports());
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
        makeMaterialsAction(bench, editor, window)};
    const auto enable = [&editor, actions] {
        for (QAction* action : actions) {
            action->setEnabled(action == actions.front() ? uncutModelOf(editor).model != nullptr
                                                         : editor.members().size() > 1);
        }
    };
    QObject::connect(&editor, &StructureEditorState::changed, &editor, enable);
    enable();
    return actions;
}

void linkModel(Workbench& bench, StructureEditorState& editor, const QString& model, int host,
               glm::vec3 point) {
    if (!editor.structure()) {
        return;
    }
    const Structure structure = *editor.structure();
    Part part;
    part.name = uniqueName(bench.project(), part.type(), structure.name + '_' + model);
    part.model.set({model});
    fit(part, editor.models().of(part), editor.supports()->flat.groundLevel() - point.y, true);
    wreck(part, editor.models().of(part), 0, true);
    pluginBehaviour<BuildingMaterials>().applyToLinkedPart(part);
    Slot slot = slotFor(freeName(structure, Slot::recordType(), "link"), part);
    slot.isLinked.set(true);
    slot.position.set(
        withoutFloatNoise(transformed(glm::inverse(toMetres(*structure.space)), point)));

    const QString hostName = editor.members()[host].name;
    Status rested;
    bench.document.transact(Text::tr("Link Model"), [&](Project& project) {
        addRecord(project, part);
        addRecord(project, slot, structure.id);
        const Supports supports{
            FlatStructure(*findRecord<Structure>(project, structure.id), project)};
        rested = restOn(project, supports, supports.flat.find(slot.name).value_or(0),
                        supports.flat.find(hostName).value_or(0));
    });
    bench.selection.select({slot.id});
    emit bench.announced(rested ? Text::tr("It is linked, and falls with %1.").arg(hostName)
                                : sentence(rested.error().message));
}

} // namespace sandtable::editors
