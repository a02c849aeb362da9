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
           QMessageBox::question(window, Text::tr("Export"),
                                 Text::tr("The project has errors, which are listed under "
                                          "Problems. Export it as the view shows it?")) ==
               QMessageBox::Yes;
}

Status exportAll(const FormatRegistry& formats, const ProjectPtr& project, const QString& path,
                 const Progress& progress) {
    return formats.exporterFor(path).and_then([&](const Format* format) {
        AssetCache assets(formats);
        const RecordPtr options = format->options ? format->options->create() : nullptr;
        return runExport(*format,
                         {.battle = prepareBattle(project, assets),
                          .frames = {0, *project->frames},
                          .target = path,
                          .options = options.get()},
                         progress);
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
    const auto finish = [&bench, window, path](const Status& status) {
        if (status) {
            emit bench.announced(
                Text::tr("Exported %1 (%2).")
                    .arg(path, QLocale().formattedDataSize(QFileInfo(path).size())));
        } else {
            showFailure(window, Text::tr("The battle could not be exported."), status.error());
        }
    };
    runInBackground(window, bench.jobs, Text::tr("Exporting %1…").arg(QFileInfo(path).fileName()),
                    [&formats = bench.formats, project = bench.document.snapshot(), path,
                     finish](const Progress& progress) -> Completion {
                        return std::bind(finish, exportAll(formats, project, path, progress));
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
