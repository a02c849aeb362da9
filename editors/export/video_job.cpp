#include "editors/export/video_job.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "model/core/file_errors.h"
#include "model/core/language.h"
#include "model/core/text.h"
#include "model/document/project_file.h"
#include "model/platform/processes.h"
#include "model/platform/user_folders.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sandtable::editors {
namespace {

QStringList argumentsFor(const VideoPlan& plan, const QString& projectFile) {
    QStringList arguments{"render",
                          projectFile,
                          "--progress",
                          "--force",
                          "--output=" + plan.target,
                          QString("--size=%1x%2").arg(plan.size.width()).arg(plan.size.height())};
    if (plan.frames) {
        arguments << QString("--frames=%1-%2").arg(plan.frames->first).arg(plan.frames->last);
    }
    if (!plan.camera.isEmpty()) {
        arguments << "--camera=" + plan.camera;
    }
    if (plan.isDraft) {
        arguments << "--draft";
    }
    return arguments;
}

/// Returns the progress from 0 to 1, from the last percentage in the log, such as "42.5%\r".
double progressIn(const QByteArray& log) {
    const QByteArray before = log.left(log.lastIndexOf("%\r"));
    return before.mid(before.lastIndexOf(' ') + 1).toDouble() / 100;
}

/// Returns the first error in the log. A location in the temporary copy of the project is dropped,
/// since it would mean nothing to the user.
Failure failureIn(const QByteArray& log, const QString& projectFile) {
    static const QRegularExpression line(R"(([^\r\n]*?): error: ([^\r\n]*))");
    const QRegularExpressionMatch error = line.match(QString::fromUtf8(log));
    if (!error.hasMatch()) {
        return failure(Text::tr("the renderer stopped without a reason; try a smaller size"));
    }
    const QString location = error.captured(1);
    return failure(error.captured(2), location == "sandtable" || location.startsWith(projectFile)
                                          ? QString()
                                          : location);
}

Status render(const Project& project, const VideoPlan& plan, const Progress& progress) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return failure(Text::tr("rendering needs a temporary folder (%1); check %2")
                           .arg(errorText(lastFileError()), temporaryFolderVariable));
    }
    const QString projectFile = folder.filePath("video.sandtable");
    if (const Result<SavedProject> saved = saveProject(project, projectFile); !saved) {
        return Failure(saved.error());
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SANDTABLE_LANGUAGE", languageInUse());
    environment.insert(temporaryFolderVariable, folder.path()); // So that Cancel leaves nothing.
    QProcess child;
    child.setProcessEnvironment(environment);
    child.setStandardOutputFile(QProcess::nullDevice());
    endWithParent(child, ChildEnding::Killed);
    child.start(programBeside("sandtable"), argumentsFor(plan, projectFile));
    if (!child.waitForStarted()) {
        return failure(Text::tr("%1 cannot be started (%2); check the installation")
                           .arg(child.program(), errorText(startErrorOf(child))));
    }
    QByteArray log;
    while (child.state() != QProcess::NotRunning) {
        if (!progress(progressIn(log))) {
            child.kill();
        }
        child.waitForFinished(100);
        log += child.readAllStandardError();
    }
    const bool isDone = child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
    return isDone ? Status() : failureIn(log, projectFile);
}

} // namespace

void queueVideo(const Workbench& bench, QWidget* window, OutputQueue& queue,
                const VideoPlan& plan) {
    const QString name = QFileInfo(plan.target).fileName();
    queue.add(
        Text::tr("Rendering %1…").arg(name), plan.target,
        [window, plan, name,
         project = bench.document.snapshot()](const Progress& progress) -> OutputQueue::Outcome {
            const Status done = render(*project, plan, progress);
            if (done || !progress(1)) {
                return {done ? Text::tr("Rendered %1.").arg(plan.target) : Text::tr("Cancelled.")};
            }
            return {Text::tr("%1 failed").arg(name), [window, done] {
                        showFailure(window, Text::tr("The video was not finished."), done.error());
                    }};
        });
}

} // namespace sandtable::editors
