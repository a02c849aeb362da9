#include "app/cli/command.h"
#include "app/window/main_window.h"
#include "app/window/theme_menu.h"
#include "model/core/text.h"

#include <QApplication>

namespace sandtable::cli {
namespace {

ExitCode edit(const Invocation& call) {
    QApplication::setApplicationDisplayName("Sandtable");
    applyChosenTheme();
    Workbench bench(call.formats);
    MainWindow window(bench);
    window.show();
    if (call.operand.isEmpty()) {
        window.files().showExample("village");
    } else {
        window.files().open(call.operand);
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

} // namespace sandtable::cli
