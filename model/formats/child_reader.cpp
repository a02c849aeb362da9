#include "model/formats/child_reader.h"

#include "model/core/language.h"
#include "model/core/system_text.h"
#include "model/core/text.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>
#endif
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace sandtable {
namespace {

/// It ends with its parent, leaves no core file, and cannot take all of the machine's memory.
void confine() {
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#ifndef SANDTABLE_SANITIZED // A sanitizer reserves terabytes.
    const rlimit memory{rlim_t{8} << 30, rlim_t{8} << 30};
    setrlimit(RLIMIT_AS, &memory);
#endif
#endif
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

} // namespace

std::chrono::milliseconds patienceFor(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo buffer(file.dir().filePath(file.completeBaseName() + ".bin")); // A .gltf's.
    return std::chrono::seconds(30 + 2 * ((file.size() + buffer.size()) >> 20));
}

ModelReading readInChild(const QString& program, const QString& path,
                         std::chrono::milliseconds patience) {
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());
    // A new process otherwise spends a fifth of its time in glibc getting memory page by page.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GLIBC_TUNABLES",
                       "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x4000000:glibc.malloc.mmap_"
                       "threshold=0x2000000:glibc.malloc.mxfast=0");
    child.setProcessEnvironment(environment);
    child.start(program, {path, languageInUse()}, QIODevice::ReadOnly);
    if (!child.waitForStarted()) {
        return {failure(Text::tr("%1 cannot be started (%2); check the installation")
                            .arg(program, inUsersLanguage(child.errorString())),
                        path)};
    }
    if (!child.waitForFinished(static_cast<int>(patience.count()))) {
        child.kill();
        child.waitForFinished();
        return {failure(Text::tr("reading the model did not end within %1 s, so it is probably "
                                 "damaged; export or copy it again")
                            .arg(static_cast<double>(patience.count()) / 1000),
                        path)};
    }
    const bool ended = child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
    return unpackedReading(ended ? child.readAllStandardOutput() : QByteArray())
        .value_or(ModelReading{failure(
            Text::tr("the model is damaged in a way that stopped its reader; export or copy it "
                     "again"),
            path)});
}

int serveModel(int argc, char** argv, const ReadModel& read) {
    confine();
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
    // The editor waits for the end, and there is nothing worth tidying.
    std::_Exit(output.write(bytes) == bytes.size() && output.flush() ? 0 : 1);
}

} // namespace sandtable
