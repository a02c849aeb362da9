#include "app/cli/arguments.h"
#include "model/core/text.h"
#include "model/document/examples.h"

#include <QFileInfo>

namespace sandtable::app::cli {
namespace {

ExitCode create(const Invocation& call) {
    OpenedProject opened =
        call.options.isSet("example")
            ? require(openExample(call.options.value("example")), ExitCode::WrongUsage)
            : OpenedProject{Project::empty(), {}};
    opened.source.file = call.operand;
    applySettings(call, opened);
    if (QFileInfo::exists(call.operand)) {
        badInput(Text::tr("the file exists already; choose another name or remove it"),
                 call.operand);
    }
    require(saveProject(opened.project, call.operand));
    return ExitCode::Success;
}

} // namespace

Command newCommand() {
    return {.name = "new",
            .synopsis = "PROJECT [--example NAME]",
            .summary = Text::tr("Writes an empty project, or a self-contained copy of an example."),
            .options = {{"example", Text::tr("One of: %1.").arg(exampleNames().join(", ")), "NAME"},
                        setOption()},
            .run = create};
}

} // namespace sandtable::app::cli
