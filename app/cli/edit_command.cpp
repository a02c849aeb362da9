#include "app/cli/command.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/welcome.h"
#include "model/core/text.h"

#include <QApplication>

namespace sandtable::app::cli {
namespace {

ExitCode edit(const Invocation& call) {
    QApplication::setApplicationDisplayName("Sandtable");
    applyChosenTheme();
    editors::Workbench bench(call.formats);
    MainWindow window(bench);
    window.show();
    const bool hasRecovered = window.files().recover();
    if (!call.operand.isEmpty()) {
        if (!hasRecovered || QFileInfo(call.operand) != QFileInfo(bench.document.path())) {
            window.files().open(call.operand);
        }
    } else if (!hasRecovered) {
        window.files().showExample("village");
        if (chosen(preferences::welcomes)) {
            showWelcome(bench, window.files(), &window);
        }
    }
    QApplication::exec();
    return ExitCode::Success;
}

} // namespace

Command editCommand() {
    return {.name = {},
            .synopsis = "[FILE | COMMAND]",
            .summary = Text::tr("Opens the editor on a project, on a model to import, or on an "
                                "example battle."),
            .options = {{"version", Text::tr("Shows the version.")}},
            .operands = {0, 1},
            .needs = Needs::Desktop,
            .run = edit};
}

} // namespace sandtable::app::cli
