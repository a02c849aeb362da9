#include "model/document/backups.h"

#include "model/core/output_files.h"

#include <QRegularExpression>

namespace sandtable {

QString backupPath(const QString& project, int age) {
    return project + QString::number(age);
}

bool isBackupPath(const QString& path) {
    return path.contains(QRegularExpression(R"(\.sandtable\d+$)"));
}

Status keepBackup(const QString& project, const QByteArray& bytes, int count) {
    OutputFiles output;
    Status status;
    // The oldest is replaced first, so that a crash may duplicate a backup but leaves no gap.
    for (int age = count; age >= 1 && status; --age) {
        const Result<QByteArray> newer = age == 1 ? bytes : readFile(backupPath(project, age - 1));
        status = newer ? output.write(backupPath(project, age), *newer, QFile::permissions(project))
                       : status;
    }
    return status.and_then([&] { return output.commit(); });
}

} // namespace sandtable
