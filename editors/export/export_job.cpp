#include "editors/export/export_job.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"
#include "model/prepare/prepare_battle.h"

#include <QFileInfo>
#include <QLocale>

namespace sandtable::editors {
namespace {

void finishExport(Workbench& bench, QWidget* window, const QString& path,
                  const Result<Diagnostics>& warnings) {
    if (!warnings) {
        showFailure(window, Text::tr("Nothing was exported."), warnings.error());
        return;
    }
    const QFileInfo file(path);
    QStringList lines{file.isDir()
                          ? Text::tr("Exported into %1.").arg(path)
                          : Text::tr("Exported %1 (%2).")
                                .arg(path, QLocale().formattedDataSize(file.size(), 1,
                                                                       QLocale::DataSizeSIFormat))};
    emit bench.announced(lines.front());
    for (const Diagnostic& warning : *warnings) {
        lines << sentence(warning.message);
    }
    if (!warnings->empty()) {
        ask(window, lines.join("\n\n"), {QMessageBox::Ok});
    }
}

} // namespace

void startExport(Workbench& bench, QWidget* window, ExportPlan plan,
                 const std::function<void()>& onSuccess) {
    if (plan.format->options && !plan.options) {
        plan.options = plan.format->options->create();
    }
    runInBackground(bench, window, Text::tr("Exporting %1…").arg(QFileInfo(plan.target).fileName()),
                    [&bench, window, plan, onSuccess,
                     file = bench.document.path()](const Progress& progress) -> Completion {
                        ExportJob job = plan.jobFor(prepareBattle(plan.project, bench.assets));
                        job.projectFile = file;
                        job.models = &bench.formats;
                        return [&bench, window, onSuccess, plan,
                                warnings = runExport(*plan.format, job, progress)] {
                            if (!warnings && warnings.error().fix) {
                                if (ExportPlan forced = plan;
                                    confirmReplace(window, warnings.error())) {
                                    forced.isForced = true;
                                    startExport(bench, window, forced, onSuccess);
                                }
                                return;
                            }
                            if (warnings && onSuccess) {
                                onSuccess();
                            }
                            finishExport(bench, window, plan.target, warnings);
                        };
                    });
}

} // namespace sandtable::editors
