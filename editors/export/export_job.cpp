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

QString successText(const QString& path) {
    const QFileInfo file(path);
    return file.isDir() ? Text::tr("Exported into %1.").arg(path)
                        : Text::tr("Exported %1 (%2).")
                              .arg(path, QLocale().formattedDataSize(file.size(), 1,
                                                                     QLocale::DataSizeSIFormat));
}

void finishExport(Workbench& bench, QWidget* window, const QString& path,
                  const Result<Diagnostics>& warnings) {
    if (!warnings) {
        showFailure(window, Text::tr("Nothing was exported."), warnings.error());
        return;
    }
    QStringList lines{successText(path)};
    emit bench.announced(lines.front());
    for (const Diagnostic& warning : *warnings) {
        lines << sentence(warning.message);
    }
    if (!warnings->empty()) {
        ask(window, lines.join("\n\n"), {QMessageBox::Ok});
    }
}

/// One export, with what is done when it ends.
struct ExportTask {
    [[nodiscard]] QString label() const {
        return Text::tr("Exporting %1…").arg(QFileInfo(plan.target).fileName());
    }

    [[nodiscard]] Result<Diagnostics> run(const Progress& progress) const {
        const RecordPtr defaults = plan.format->options ? plan.format->options->create() : nullptr;
        ExportJob job = plan.jobFor(prepareBattle(plan.project, bench->assets));
        job.options = job.options ? job.options : defaults.get();
        job.projectFile = projectFile;
        job.models = &bench->formats;
        return runExport(*plan.format, job, progress);
    }

    /// A refusal to replace a file is put to the user, who may have the task started again.
    void finish(const Result<Diagnostics>& warnings) const {
        if (warnings || !warnings.error().fix) {

            finishExport(*bench, window, plan.target, warnings);
        } else if (ExportTask forced = *this; confirmReplace(window, warnings.error())) {
            forced.plan.isForced = true;
            start(forced);
        }
    }

    Workbench* bench;
    QWidget* window;
    ExportPlan plan;
    QString projectFile;
    std::function<void(const ExportTask&)> start;
};

} // namespace

void queueExport(Workbench& bench, QWidget* window, OutputQueue& queue, const ExportPlan& plan) {
    const auto start = [&queue](const ExportTask& task) {
        queue.add(task.label(), task.plan.target,
                  [task](const Progress& progress) -> OutputQueue::Outcome {
                      const Result<Diagnostics> warnings = task.run(progress);
                      if (warnings ? warnings->empty() : !progress(1)) {
                          return {warnings ? successText(task.plan.target)
                                           : Text::tr("Cancelled.")};
                      }
                      return {(warnings ? Text::tr("%1 has warnings") : Text::tr("%1 failed"))
                                  .arg(QFileInfo(task.plan.target).fileName()),
                              [task, warnings] { task.finish(warnings); }};
                  });
    };
    start({&bench, window, plan, bench.document.path(), start});
}

void startExport(Workbench& bench, QWidget* window, const ExportPlan& plan) {
    const auto start = [](const ExportTask& task) {
        runInBackground(*task.bench, task.window, task.label(),
                        [task](const Progress& progress) -> Completion {
                            return [task, warnings = task.run(progress)] { task.finish(warnings); };
                        });
    };
    start({&bench, window, plan, bench.document.path(), start});
}

} // namespace sandtable::editors
