#include "model/formats/replaced_copies.h"

#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/platform/user_folders.h"

#include <QDateTime>

namespace sandtable {

Diagnostics keepCopies(const QStringList& paths, OutputFiles& output) {
    if (paths.isEmpty()) {
        return {};
    }
    constexpr qint64 largest = 64 << 20;
    const QDir from(commonFolderOf(paths));
    const QDir to(userDataFolder() + "/replaced/" +
                  QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmmss-zzz"));
    QStringList names;
    for (const QString& path : paths) {
        const QString name = from.relativeFilePath(QFileInfo(path).absoluteFilePath());
        const Result<QByteArray> bytes =
            QFileInfo(path).size() > largest ? failure({}) : readFileAllowingEmpty(path);
        if (bytes && output.writeIfPossible(to.filePath(name), *bytes, QFile::permissions(path))) {
            names << name;
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return {
        {.severity = Severity::Warning,
         .message = Text::tr("files that were there have been replaced or removed: %1; copies "
                             "of them are in %2")
                        .arg(names.mid(0, 6).join(", ") + (names.size() > 6 ? "…" : ""), to.path()),
         .file = from.path()}};
}

} // namespace sandtable
