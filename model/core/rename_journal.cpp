#include "model/core/rename_journal.h"

#include "model/core/file_errors.h"
#include "model/core/files.h"
#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/platform/file_system.h"
#include "model/platform/held_signals.h"
#include "model/platform/user_folders.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>
#include <set>

namespace sandtable {
namespace {

/// Returns the file's size and date as text, which an edit changes. Empty if there is no file.
QString versionOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists()
               ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
               : QString();
}

/// One step of a commit: a staged file replaces its target, or the target is removed.
struct Rename {
    [[nodiscard]] Status perform() const {
        const std::error_code error =
            staged.isEmpty() ? removeFile(target) : renameOver(staged, target);
        return error ? cannotWrite(target, error) : Status();
    }

    [[nodiscard]] bool isDone() const {
        return !QFileInfo::exists(staged.isEmpty() ? target : staged);
    }

    QString staged; ///< Empty if the target is to be removed.
    QString target;
    QString version; ///< The target's version before the rename.
};

using Renames = std::vector<Rename>;

QDir journalFolder() {
    return userDataFolder() + "/renames";
}

/// The file that lists one set of renames. It is named `ID.staging` until all of their files are
/// staged, and then `ID.ready`. The process that works on it holds `ID.lock`.
class Journal {
public:
    explicit Journal(const QString& id)
        : m_stem(journalFolder().filePath(id)), m_lock(m_stem + ".lock") {}

    [[nodiscard]] bool claim() { return QDir().mkpath(journalFolder().path()) && m_lock.tryLock(); }

    void begin(const Renames& renames) {
        QJsonArray rows;
        for (const Rename& each : renames) {
            rows << QJsonObject{
                {"staged", each.staged}, {"target", each.target}, {"version", each.version}};
        }
        // Without a data folder there is no journal, but each file is still replaced atomically.
        if (QFile file(stagingPath()); claim() && file.open(QIODevice::WriteOnly)) {
            const QByteArray bytes = QJsonDocument(rows).toJson();
            m_isWritten = file.write(bytes) == bytes.size() && file.flush();
        }
    }

    void markReady() { m_isWritten = m_isWritten && QFile::rename(stagingPath(), readyPath()); }

    /// Whether the next run would finish the renames.
    [[nodiscard]] bool isReady() const { return QFileInfo::exists(readyPath()); }

    [[nodiscard]] Renames renames() const {
        const QByteArray bytes = readFile(isReady() ? readyPath() : stagingPath()).value_or("");
        Renames renames;
        for (const QJsonValue row : QJsonDocument::fromJson(bytes).array()) {
            renames.push_back(
                {row["staged"].toString(), row["target"].toString(), row["version"].toString()});
        }
        return renames;
    }

    /// Removes the journal, and the staged files that are left.
    void end(const Renames& renames) const {
        QFile::rename(readyPath(), stagingPath());
        for (const Rename& each : renames) {
            if (!each.staged.isEmpty()) {
                QFile::remove(each.staged);
            }
        }
        QFile::remove(stagingPath());
        QFile::remove(readyPath());
    }

private:
    [[nodiscard]] QString stagingPath() const { return m_stem + ".staging"; }
    [[nodiscard]] QString readyPath() const { return m_stem + ".ready"; }

    QString m_stem;
    QLockFile m_lock;
    bool m_isWritten = false;
};

Diagnostic warningOf(const QString& path, const QString& message) {
    return {.severity = Severity::Warning, .message = message, .file = path};
}

void finish(const Journal& journal, Diagnostics& warnings) {
    const Renames renames = journal.renames();
    QStringList finished;
    bool hasSkipped = false;
    for (const Rename& each : journal.isReady() ? renames : Renames()) {
        // A file that was to be removed may be the only other copy of one that was not put in
        // place.
        if (each.isDone() || (hasSkipped && each.staged.isEmpty())) {
            continue;
        }
        if (versionOf(each.target) != each.version) {
            hasSkipped = true;
            warnings.push_back(warningOf(
                each.target, Text::tr("an earlier run was cut short before it replaced "
                                      "this file, which has changed since and stays so")));
        } else if (const Status renamed = each.perform()) {
            finished << each.target;
        } else {
            warnings.push_back(warningOf(each.target, renamed.error().message));
            return; // The journal stays, for another try.
        }
    }
    if (!finished.isEmpty()) {
        warnings.push_back(
            warningOf(QFileInfo(finished.front()).path(),
                      Text::tr("an earlier run was cut short while it replaced files "
                               "here, and the rest have now been put in place")));
    }
    journal.end(renames);
}

} // namespace

Status replaceTogether(std::span<const std::unique_ptr<StagedFile>> files,
                       const QStringList& unwanted) {
    Renames renames;
    for (const auto& file : files) {
        if (Status synced = file->sync(); !synced) {
            return synced;
        }
        renames.push_back({file->fileName(), file->target(), versionOf(file->target())});
    }
    for (const QString& path : unwanted) {
        renames.push_back({{}, QFileInfo(path).absoluteFilePath(), versionOf(path)});
    }

    for (const Rename& each : renames) {
        if (const std::error_code error = waitUntilClosed(each.target)) {
            return cannotWrite(each.target, error);
        }
    }

    const HeldSignals held;
    Journal journal(QUuid::createUuid().toString(QUuid::Id128));
    journal.begin(renames);
    Status status;
    for (const auto& file : files) {
        status = status ? file->stage() : status;
    }
    if (status) {
        journal.markReady();
    }
    for (std::size_t done = 0; status && done < renames.size(); ++done) {
        status = renames[done].perform();
        if (!status && done > 0 && journal.isReady()) {
            status.error().message += Text::tr("; some files have been replaced already, and the "
                                               "next run of Sandtable replaces the rest");
            return status;
        }
    }
    journal.end(status ? Renames() : renames);
    return status;
}

Diagnostics finishInterruptedWrites() {
    std::set<QString> ids;
    for (const QFileInfo& file : journalFolder().entryInfoList(QDir::Files)) {
        ids.insert(file.baseName());
    }
    Diagnostics warnings;
    for (const QString& id : ids) {
        const HeldSignals held;
        if (Journal journal(id); journal.claim()) {
            finish(journal, warnings);
        }
    }
    return warnings;
}

} // namespace sandtable
