#include "tests/support/program.h"

#include "model/platform/processes.h"

#include <QJsonDocument>
#include <QProcess>

namespace sandtable {

QJsonObject ProcessResult::json() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
}

ProcessResult run(const QString& program, const Scratch& folder, const QStringList& arguments,
                  const QStringList& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
#ifdef Q_OS_LINUX
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
#endif
    for (const QString& variable : variables) {
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

QString programPath() {
    return programBeside("sandtable");
}

ProcessResult sandtable(const Scratch& folder, const QString& commandLine) {
    return run(programPath(), folder, QProcess::splitCommand(commandLine));
}

ProcessResult sandtableWith(const QStringList& variables, const Scratch& folder,
                            const QString& commandLine) {
    return run(programPath(), folder, QProcess::splitCommand(commandLine), variables);
}

} // namespace sandtable
