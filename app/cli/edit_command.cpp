#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/welcome.h"
#include "model/core/language.h"
#include "model/core/text.h"

#include <QApplication>

namespace sandtable::app::cli {
namespace {

/// Runs a window until it closes. Returns its work if another is to take its place.
std::optional<Handover>
runWindow(const FormatRegistry& formats,
          const std::function<void(editors::Workbench&, MainWindow&)>& start) {
    editors::Workbench bench(formats);
    MainWindow window(bench);
    window.show();
    start(bench, window);
    QApplication::exec();
    return window.handover();
}

void openFirstProject(const Invocation& call, editors::Workbench& bench, MainWindow& window) {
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
}

ExitCode edit(const Invocation& call) {
    QApplication::setApplicationDisplayName("Sandtable");
    applyChosenTheme();
    std::optional<Handover> work = runWindow(call.formats, std::bind_front(openFirstProject, call));
    while (work) {
        useLanguage(chosenLanguage());
        FormatRegistry formats;
        report(formats.loadPlugins(pluginFolder()));
        work = runWindow(formats,
                         [&](editors::Workbench&, MainWindow& window) { window.takeOver(*work); });
    }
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
