#include "tests/support/program.h"

#include <QJsonDocument>
#include <QProcess>

namespace sandtable {

QJsonObject ProcessResult::json() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
}

ProcessResult run(const QString& program, const Scratch& folder, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

QString programPath() {
    return QCoreApplication::applicationDirPath() + "/sandtable";
}

ProcessResult sandtable(const Scratch& folder, const QString& commandLine) {
    return run(programPath(), folder, QProcess::splitCommand(commandLine));
}

ProcessResult sandtableWith(const QStringList& variables, const Scratch& folder,
                            const QString& commandLine) {
    return run("env", folder,
               variables + QStringList(programPath()) + QProcess::splitCommand(commandLine));
}

} // namespace sandtable
