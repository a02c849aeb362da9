#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/formats/collecting.h"

namespace sandtable::app::cli {
namespace {

ExitCode collect(const Invocation& call) {
    OpenedProject opened = require(openProject(call.operand));
    const Collected collected = require(collectFiles(opened.project, call.operand, call.formats));
    report(collected.warnings);
    MovedFiles moved = collected.copies;
    moved.insert(collected.outputs.begin(), collected.outputs.end());
    if (!moved.empty()) {
        collected.apply(opened.project);
        require(saveProject(opened.project, call.operand));
    }
    for (const auto& [path, copy] : moved) {
        print(path + " -> " + copy);
    }
    return ExitCode::Success;
}

} // namespace

Command collectCommand() {
    return {.name = "collect",
            .synopsis = "PROJECT",
            .summary = Text::tr("Copies the files that a project uses into its own folder."),
            .run = collect};
}

} // namespace sandtable::app::cli
