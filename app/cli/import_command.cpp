#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/clipboard_payload.h"
#include "model/document/record_path.h"
#include "model/document/unit_edits.h"
#include "model/formats/import.h"
#include "model/prepare/asset_cache.h"

#include <QFileInfo>

namespace sandtable::app::cli {
namespace {

/// Does what Make Unit does, with the likeliest preset, and returns the unit's id.
RecordId addUnitOfLastModel(const Invocation& call, const std::vector<RecordId>& added,
                            Project& project) {
    const Project before = project;
    const ModelRecord* record =
        added.empty() ? nullptr : findRecord<ModelRecord>(before, added.back());
    AssetCache assets(call.formats);
    FileVersions files;
    const auto assemblyOf = [&](const ModelRecord& model) { return assets.assembly(model, files); };
    const AssemblyPtr assembly = record ? assemblyOf(*record) : nullptr;
    if (!assembly || !assembly->model) {
        badInput(Text::tr("--unit needs a model, a soldier or a vehicle"), call.operand);
    }
    const UnitSource source{*record, *assembly, before, assemblyOf};
    const NewUnit made = makeUnit(source, likeliestPreset(source));
    addUnit(project, made);
    return made.unit.id;
}

ExitCode importFile(const Invocation& call) {
    const QString target = requiredValue(call, "into");
    const Format* format = call.options.isSet("format")
                               ? &formatNamed(call, call.options.value("format"), &Format::imports)
                               : nullptr;
    OpenedProject opened = QFileInfo::exists(target) ? require(openProject(target))
                                                     : OpenedProject{Project::empty(), {target}};
    OpenedProject forThisRun = opened; // `--set` is checked, but not saved.
    applySettings(call, forThisRun);

    const Imported imported = require(importPath(call.operand, call.formats, format));
    report(imported.problems);
    if (hasErrors(imported.problems)) {
        badInput(Text::tr("nothing was imported; mend or remove the files above first"));
    }
    std::vector<RecordId> added = paste(opened.project, payloadOf(imported.records));
    if (call.options.isSet("unit")) {
        added.push_back(addUnitOfLastModel(call, added, opened.project));
    }
    opened.source = require(saveProject(opened.project, target)).source;
    // Report what a game would get wrong about the imported records.
    Diagnostics problems = prepare(call, opened).second;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        const std::vector<const Record*> route = routeTo(opened.project, problem.record);
        return route.size() < 3 || std::ranges::count(added, route[1]->id) == 0 ||
               problem.hasStandIn;
    });
    report(problems);
    for (const RecordId id : added) {
        print(pathOf(opened.project, id));
    }
    return ExitCode::Success;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .synopsis = "SOURCE --into PROJECT [--format F] [--unit]",
            .summary =
                Text::tr("Adds a file or a folder to a project, which is created if it is absent."),
            .options = {{"into", Text::tr("The project."), "PROJECT"},
                        {"format", Text::tr("The file's format, instead of recognising it."), "F"},
                        {"unit", Text::tr("Also makes a unit of the model, as Make Unit does.")},
                        setOption()},
            .run = importFile};
}

} // namespace sandtable::app::cli
