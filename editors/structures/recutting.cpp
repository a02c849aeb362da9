#include "editors/structures/recutting.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"
#include "model/document/cut_edits.h"
#include "model/structures/fracture.h"
#include "model/structures/part_edits.h"

#include <QAction>
#include <set>

namespace sandtable::editors {
namespace {

void finishCut(Workbench& bench, QWidget* window, const QString& change, const Structure& before,
               const Result<CutParts>& cut) {
    const auto* structure = findRecord<Structure>(bench.project(), before.id);
    if (!cut) {
        showFailure(window, Text::tr("Nothing was cut."), cut.error());
    } else if (structure && structure->plan() == before.plan()) {
        bench.document.transact(change,
                                [&](Project& project) { applyCut(project, before.id, *cut); });
        // A cut leaves no visible line, so the parts of a repeated cut are selected to show it.
        std::vector<RecordId> added;
        for (const Part& part : cut->parts) {
            if (before.plan() && findRecord(bench.project(), part.id)) {
                added.push_back(part.id);
            }
        }
        if (!added.empty()) {
            bench.selection.select(added);
        }
        emit bench.announced((before.plan() ? Text::tr("Cut again. Parts: %1.")
                                            : Text::tr("Parts made: %1. Now press Propose Holds."))
                                 .arg(cut->parts.size()));
        if (!cut->warning.isEmpty()) {
            ask(window, sentence(cut->warning), {QMessageBox::Ok});
        }
    }
}

void cutAgain(Workbench& bench, QWidget* window, const QString& change, const Structure& structure,
              const CutPlan& plan) {
    const ModelRecord* record = plan.model->in(bench.project());
    const AssemblyPtr uncut = bench.assemblyOf(record);
    cutInBackground(bench, window, change, structure,
                    uncut ? PartModel{uncut->model, uncut->scaleFor(*record)} : PartModel(), plan);
}

void addStep(Workbench& bench, const StructureEditorState& editor, QWidget* window,
             const QString& change, const Record& step) {
    CutPlan plan = *editor.structure()->plan();
    plan.children.push_back(step.clone());
    cutAgain(bench, window, change, *editor.structure(), plan);
}

/// Returns the piece keys of the members that the current structure's own recipe has cut.
QStringList pieceKeysOf(const StructureEditorState& editor, const std::vector<int>& members) {
    QStringList keys;
    for (const int number : members) {
        const Member& member = editor.members()[number];
        if (member.slot && member.frame == 0 && member.slot->piece.isSet()) {
            keys << *member.slot->piece;
        }
    }
    return keys;
}

void mergeParts(Workbench& bench, const StructureEditorState& editor, QWidget* window) {
    PieceMerge merge;
    merge.name = freeName(*editor.structure()->plan(), merge.type(), "merge");
    merge.pieces.set(pieceKeysOf(editor, editor.selectedMembers()).join("; "));
    addStep(bench, editor, window, Text::tr("Merge Parts"), merge);
}

/// Cuts again each structure whose model or recipe has changed. Each combination of the two is
/// tried only once, so that undoing the cut does not trigger it again.
void recutChangedStructures(Workbench& bench, QWidget* window,
                            std::set<std::pair<RecordId, QString>>& tried) {
    const BattlePtr battle = bench.live.battle();
    if (!battle || !sameContent(*battle->project, bench.project()) ||
        bench.document.isInTransaction()) {
        return;
    }
    for (const Diagnostic& problem : battle->problems) {
        const auto* plan = problem.field == "applied"
                               ? findRecord<CutPlan>(*battle->project, problem.record)
                               : nullptr;
        const PartModel uncut =
            plan ? PartModels{*battle->project, battle->models}.of(*plan->model) : PartModel();
        if (uncut.model &&
            tried.emplace(plan->id, *plan->applied + fingerprintOf(uncut, *plan)).second) {
            cutInBackground(bench, window, Text::tr("Cut Again"),
                            static_cast<const Structure&>(*parentOf(*battle->project, plan->id)),
                            uncut, *plan);
        }
    }
}

} // namespace

void cutInBackground(Workbench& bench, QWidget* window, const QString& change,
                     const Structure& structure, const PartModel& uncut, const CutPlan& plan) {
    runInBackground(bench, window, Text::tr("Cutting %1…").arg(structure.name),
                    [=, &bench](const Progress& progress) -> Completion {
                        return [=, &bench, cut = cutIntoParts(structure, uncut, plan, progress)] {
                            finishCut(bench, window, change, structure, cut);
                        };
                    });
}

void addBreach(Workbench& bench, const StructureEditorState& editor, QWidget* window,
               const std::vector<glm::vec3>& outline, glm::vec3 inward) {
    Breach breach;
    breach.name = freeName(*editor.structure()->plan(), breach.type(), "breach");
    breach.inward.set(withoutFloatNoise(inward));
    breach.outline.set(formatPointList({outline.begin(), outline.end()}));
    // Each corner adds a seam to the wall, and a few look more like broken masonry than a curve.
    constexpr std::size_t mostCorners = 8;
    std::vector<glm::dvec3> hull = hullOf(breach);
    while (hull.size() > mostCorners) {
        const auto areaAt = [&](const glm::dvec3& corner) {
            const auto index = static_cast<std::size_t>(&corner - hull.data());
            return glm::length(glm::cross(hull[(index + 1) % hull.size()] - corner,
                                          hull[(index + hull.size() - 1) % hull.size()] - corner));
        };
        hull.erase(std::ranges::min_element(hull, {}, areaAt));
    }
    breach.outline.set(formatPointList(hull));
    if (hull.empty()) {
        emit bench.announced(Text::tr("Draw round the piece, as with a lasso."));
    } else {
        addStep(bench, editor, window, Text::tr("Draw Breach"), breach);
    }
}

void addRecut(Workbench& bench, const StructureEditorState& editor, QWidget* window,
              const std::vector<int>& members, glm::vec3 point, glm::vec3 normal) {
    Recut cut;
    cut.name = freeName(*editor.structure()->plan(), cut.type(), "cut");
    cut.pieces.set(pieceKeysOf(editor, members).join("; "));
    cut.point.set(withoutFloatNoise(point));
    cut.normal.set(withoutFloatNoise(normal));
    if (cut.pieces->isEmpty()) {
        emit bench.announced(Text::tr("The line crosses no part that the recipe has cut."));
    } else {
        addStep(bench, editor, window, Text::tr("Draw Cut"), cut);
    }
}

void installRecutting(Workbench& bench, StructureEditorState& editor, QWidget* window) {
    QAction* merge =
        makeAction(&editor,
                   {"mergeParts",
                    Text::tr("Merge Parts"),
                    "merge",
                    {},
                    Text::tr("Make one part of those that are selected; Ctrl+click selects more")},
                   [&bench, &editor, window] { mergeParts(bench, editor, window); });
    merge->setEnabled(false);
    QObject::connect(&editor, &StructureEditorState::changed, merge, [&editor, merge] {
        merge->setEnabled(editor.structure() && editor.structure()->plan() &&
                          pieceKeysOf(editor, editor.selectedMembers()).size() > 1);
    });
    bench.toolsFor(Part::recordType()).actions << merge;
    bench.toolsFor(CutPlan::recordType()).actions << makeAction(
        &editor,
        {"cutAgain",
         Text::tr("Cut Again"),
         "cut",
         {},
         Text::tr("Apply the recipe to the model as it now is, keeping names, holds and firing "
                  "positions")},
        [&bench, window] {
            const Structure& structure = *bench.inFocus<Structure>().at(0);
            cutAgain(bench, window, Text::tr("Cut Again"), structure, *structure.plan());
        });
    bench.follow(&editor, [&bench, window,
                           tried = std::make_shared<std::set<std::pair<RecordId, QString>>>()] {
        recutChangedStructures(bench, window, *tried);
    });
}

} // namespace sandtable::editors
