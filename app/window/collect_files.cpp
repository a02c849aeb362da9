#include "app/window/collect_files.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "model/core/text.h"
#include "model/formats/collecting.h"

namespace sandtable::app {

void collectInBackground(editors::Workbench& bench, QWidget* window,
                         const std::function<bool()>& save) {
    const auto finish = [&bench, window, save](const Result<Collected>& collected) {
        if (!collected) {
            editors::showFailure(window, Text::tr("Nothing was collected."), collected.error());
            return;
        }
        bench.document.transact(Text::tr("Collect Files"),
                                [&](Project& project) { collected->apply(project); });
        QStringList lines{Text::tr("Files collected: %1.").arg(collected->fileCount)};
        for (const Diagnostic& warning : collected->warnings) {
            lines << locationText(warning) + ": " + warning.message;
        }
        if (save()) {
            emit bench.announced(lines.front());
        }
        if (lines.size() > 1) {
            editors::ask(window, lines.mid(0, 8).join("\n\n"), {QMessageBox::Ok});
        }
    };
    editors::runInBackground(
        bench, window, Text::tr("Collecting files…"),
        [finish, project = bench.document.committed(), path = bench.document.path(),
         &formats = bench.formats](const Progress& progress) -> editors::Completion {
            return std::bind_front(finish, collectFiles(*project, path, formats, progress));
        });
}

} // namespace sandtable::app
