#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"

#include <QFileInfo>

namespace sandtable::cli {
namespace {

ExitCode importFile(const Invocation& call) {
    const QString target = requiredValue(call, "into");
    const Format& format =
        call.options.isSet("format")
            ? formatNamed(call, call.options.value("format"),
                          [](const Format& each) { return bool(each.readModel); })
            : *require(call.formats.recognise(call.operand));
    require(checkReadable(call.operand));
    OpenedProject opened = QFileInfo::exists(target) ? require(openProject(target))
                                                     : OpenedProject{Project::empty(), {target}};
    OpenedProject forThisRun = opened; // Settings are checked, but are not for saving.
    applySettings(call, forThisRun);

    const LoadedModel loaded = require(format.readModel(call.operand));
    report(loaded.warnings);
    const ModelRecord record = recordForModel(call.operand, *loaded.model);
    addRecord(opened.project, record);
    require(saveProject(opened.project, target));
    print(pathOf(opened.project, record.id));
    return ExitCode::Success;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .synopsis = "SOURCE --into PROJECT [--format F]",
            .summary = Text::tr("Adds a model to a project, which is created if it is absent."),
            .options = {{"into", Text::tr("The project."), "PROJECT"},
                        {"format", Text::tr("The file's format, instead of recognising it."), "F"},
                        setOption()},
            .run = importFile};
}

} // namespace sandtable::cli
