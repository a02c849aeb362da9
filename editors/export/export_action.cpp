#include "editors/export/export_action.h"

#include "editors/common/background_job.h"
#include "editors/common/file_dialogs.h"
#include "editors/common/widgets.h"
#include "model/core/text.h"

#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>

namespace sandtable {
namespace {

QString exportFilters(const FormatRegistry& formats) {
    QStringList filters;
    for (const Format& format : formats.formats()) {
        for (const QString& extension : format.write ? format.extensions : QStringList()) {
            filters << QString("%1 (*.%2)").arg(format.label, extension);
        }
    }
    return filters.join(";;");
}

bool acceptsErrors(const Workbench& bench, QWidget* window) {
    return !hasErrors(bench.problems()) ||
           ask(window,
               Text::tr("The project has errors, which are listed under Problems. Export it as the "
                        "view shows it?"),
               {QMessageBox::Yes, QMessageBox::No}) == QMessageBox::Yes;
}

/// The job lacks its battle and its options.
Result<Diagnostics> exportAll(Workbench& bench, const ProjectPtr& project, ExportJob job,
                              const Progress& progress) {
    return bench.formats.exporterFor(job.target).and_then([&](const Format* format) {
        const RecordPtr options = format->options ? format->options->create() : nullptr;
        job.battle = prepareBattle(project, bench.assets);
        job.options = options.get();
        return runExport(*format, job, progress);
    });
}

void exportBattle(Workbench& bench, QWidget* window) {
    if (!acceptsErrors(bench, window)) {
        return;
    }
    const QString name = QFileInfo(bench.document.path()).completeBaseName();
    const QString path = askWhereToSave(window, Text::tr("Export"), exportFilters(bench.formats),
                                        name.isEmpty() ? Text::tr("battle") : name);
    if (path.isEmpty()) {
        return;
    }
    const auto finish = [&bench, window, path](const Result<Diagnostics>& warnings) {
        if (!warnings) {
            showFailure(window, Text::tr("The battle could not be exported."), warnings.error());
            return;
        }
        QStringList lines{Text::tr("Exported %1 (%2).")
                              .arg(path, QLocale().formattedDataSize(QFileInfo(path).size()))};
        emit bench.announced(lines.front());
        for (const Diagnostic& warning : *warnings) {
            lines << sentence(warning.message);
        }
        if (!warnings->empty()) {
            ask(window, lines.join("\n\n"), {QMessageBox::Ok});
        }
    };
    const ExportJob job{.battle = nullptr,
                        .frames = {0, *bench.project().frames},
                        .target = path,
                        .projectFile = bench.document.path()};
    runInBackground(window, bench.jobs, Text::tr("Exporting %1…").arg(QFileInfo(path).fileName()),
                    [&bench, project = bench.document.snapshot(), job,
                     finish](const Progress& progress) -> Completion {
                        return std::bind(finish, exportAll(bench, project, job, progress));
                    });
}

} // namespace

QAction* makeExportAction(Workbench& bench, QWidget* window) {
    return makeAction(&bench,
                      {"export", Text::tr("&Export…"), "export", Qt::CTRL | Qt::Key_E,
                       Text::tr("Export the battle for Blender or a game engine")},
                      [&bench, window] { exportBattle(bench, window); });
}

} // namespace sandtable
