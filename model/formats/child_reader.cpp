#include "model/formats/child_reader.h"

#include "model/core/file_errors.h"
#include "model/core/language.h"
#include "model/core/reading_wanted.h"
#include "model/core/text.h"
#include "model/platform/processes.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QProcess>

namespace sandtable {

std::chrono::milliseconds timeoutFor(const QString& path) {
    const QFileInfo file(path);
    // A .gltf file keeps its data in a .bin file beside it.
    const QFileInfo buffer(file.dir().filePath(file.completeBaseName() + ".bin"));
    return std::chrono::seconds(30 + 2 * ((file.size() + buffer.size()) >> 20));
}

ModelReading readInChild(const QString& program, const QString& path,
                         std::chrono::milliseconds timeout) {
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());
    // A new process otherwise spends a fifth of its time in glibc getting memory page by page.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GLIBC_TUNABLES",
                       "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x4000000:glibc.malloc.mmap_"
                       "threshold=0x2000000:glibc.malloc.mxfast=0");
    child.setProcessEnvironment(environment);
    endWithParent(child, ChildEnding::Killed);
    child.start(program, {path, languageInUse()}, QIODevice::ReadOnly);
    if (!child.waitForStarted()) {
        return {failure(Text::tr("%1 cannot be started (%2); check the installation")
                            .arg(program, errorText(startErrorOf(child))),
                        path)};
    }
    constexpr int pollMilliseconds = 20;
    for (const QDeadlineTimer deadline(timeout); child.state() != QProcess::NotRunning &&
                                                 !deadline.hasExpired() &&
                                                 ReadingWanted::onThisThread();) {
        child.waitForFinished(pollMilliseconds);
    }
    if (child.state() != QProcess::NotRunning) {
        child.kill();
        child.waitForFinished();
        if (!ReadingWanted::onThisThread()) {
            return {failure(Text::tr("it was cancelled"), path)};
        }
        return {failure(
            Text::tr(
                "reading the model did not end within %1 s; copy it again, or export it as glTF")
                .arg(static_cast<double>(timeout.count()) / 1000),
            path)};
    }
    const bool ended = child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
    return unpackedReading(ended ? child.readAllStandardOutput() : QByteArray())
        .value_or(ModelReading{failure(
            Text::tr("the model stopped its reader; copy it again, or export it as glTF"), path)});
}

int serveModel(int argc, char** argv, const ReadModel& read) {
    confineThisProcess();
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QFile output;
    if (arguments.size() != 3 || !output.open(stdout, QIODevice::WriteOnly)) {
        return 2;
    }
    useLanguage(arguments[2]);
    ModelReading reading;
    reading.result = read(arguments[1], reading.sideFiles);
    const QByteArray bytes = packed(reading);
    // The editor waits for this process to end, so it skips destructors.
    std::_Exit(output.write(bytes) == bytes.size() && output.flush() ? 0 : 1);
}

} // namespace sandtable
