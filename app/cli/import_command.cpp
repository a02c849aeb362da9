#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/clipboard_payload.h"
#include "model/document/record_path.h"
#include "model/formats/import.h"

#include <QFileInfo>

namespace sandtable::app::cli {
namespace {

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
    const std::vector<RecordId> added = paste(opened.project, payloadOf(imported.records));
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
            .synopsis = "SOURCE --into PROJECT [--format F]",
            .summary =
                Text::tr("Adds a file or a folder to a project, which is created if it is absent."),
            .options = {{"into", Text::tr("The project."), "PROJECT"},
                        {"format", Text::tr("The file's format, instead of recognising it."), "F"},
                        setOption()},
            .run = importFile};
}

} // namespace sandtable::app::cli
