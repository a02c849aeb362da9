#include "model/games/installation.h"

#include "model/core/switchover.h"
#include "model/core/text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <set>

namespace sandtable {
namespace {

constexpr const char* journalsFolder = ".sandtable/installs";
constexpr const char* recordName = "install.json";

QByteArray checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// 0 if there is none.
int lastJournalIn(const QDir& game) {
    int last = 0;
    const QDir journals(game.filePath(journalsFolder));
    for (const QString& name : journals.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        last = journals.exists(name + '/' + recordName) ? std::max(last, name.toInt()) : last;
    }
    return last;
}

QString journalPath(const QDir& game, int number) {
    return game.filePath(QString("%1/%2").arg(journalsFolder).arg(number));
}

/// It has no extension, so that no game takes it for content.
QString backupOf(const Installation& done, const Installation::File& file) {
    return QString("%1/%2").arg(done.journal).arg(&file - done.files.data() + 1);
}

QByteArray recordOf(const Installation& done) {
    QJsonArray files;
    for (const Installation::File& file : done.files) {
        files << QJsonObject{
            {"path", file.path}, {"sha256", QString(file.checksum)}, {"replaced", file.hasBackup}};
    }
    return QJsonDocument(QJsonObject{{"title", done.title},
                                     {"files", files},
                                     {"newFolders", QJsonArray::fromStringList(done.newFolders)}})
        .toJson();
}

Installation outcomeOf(const InstallPlan& plan) {
    const QDir game(plan.folder);
    Installation done{plan.folder, journalPath(game, lastJournalIn(game) + 1), plan.title};
    std::set<QString, std::greater<>> folders;
    for (const PendingWrite& write : plan.files) {
        const QString path = game.relativeFilePath(write.rewrite.path);
        done.files.push_back(
            {path, checksumOf(write.rewrite.bytes), write.kind != PendingWrite::Kind::New});
        for (QFileInfo above(QFileInfo(write.rewrite.path).path());
             !above.exists() && !above.isRoot(); above.setFile(above.path())) {
            folders.insert(game.relativeFilePath(above.filePath()));
        }
    }
    done.newFolders = {folders.begin(), folders.end()};
    return done;
}

Status keepJournal(const Installation& done, const InstallPlan& plan) {
    OutputFiles output;
    Status status;
    for (std::size_t index = 0; index < done.files.size() && status; ++index) {
        if (done.files[index].hasBackup) {
            status = output.write(backupOf(done, done.files[index]), plan.files[index].onDisk);
        }
    }
    return status
        .and_then([&] { return output.write(done.journal + '/' + recordName, recordOf(done)); })
        .and_then([&] { return output.commit(OutputFiles::Order::AsOpened); });
}

/// The paths are from the game's folder, and from the add-on's, which the game may lay over that.
Diagnostics clashesOf(const QString& path, const QString& inAddon, const Game& game,
                      const GameContent& content) {
    Diagnostics clashes;
    const bool isGlobal = !game.globalSuffix.isEmpty() && path.endsWith(game.globalSuffix);
    for (const GameContent::Entry* other : content.named(path)) {
        const bool isCovered =
            inAddon != path && other->path.compare(inAddon, Qt::CaseInsensitive) == 0;
        const bool isElsewhere = !isCovered && other->path.compare(path, Qt::CaseInsensitive) != 0;
        const QString place = other->archive.isEmpty()
                                  ? other->path
                                  : Text::tr("%1 in %2").arg(other->path, other->archive);
        if (isElsewhere ? isGlobal : isCovered || !other->archive.isEmpty()) {
            clashes.push_back(
                {.severity = Severity::Warning,
                 .message = (isElsewhere ? Text::tr("the name %1 clashes with %2, and the game "
                                                    "ignores one of the two; rename yours")
                                         : Text::tr("%1 takes the place of the game's own %2"))
                                .arg(isElsewhere ? QFileInfo(path).completeBaseName()
                                                 : QFileInfo(path).fileName(),
                                     place),
                 .file = content.folder});
        }
    }
    return clashes;
}

Status addFile(InstallPlan& plan, const QString& wanted, const QByteArray& bytes) {
    const QString relative = QDir(plan.folder).relativeFilePath(QDir::cleanPath(wanted));
    if (!staysWithin(relative)) {
        return failure(Text::tr("the file would lie outside the game's folder; rename its record"),
                       wanted);
    }
    const QFileInfo file(inAnyCase(plan.folder, relative));
    if (!file.exists()) {
        plan.files.push_back({{file.filePath(), {}, bytes, {}}});
        return {};
    }
    return readWholeFile(file.filePath()).map([&](const QByteArray& onDisk) {
        if (onDisk == bytes) {
            ++plan.unchanged;
        } else {
            plan.files.push_back(
                {{file.filePath(), {}, bytes, {}}, PendingWrite::Kind::Change, onDisk});
        }
    });
}

} // namespace

Result<InstallPlan> planInstall(const Format& format, ExportJob job, const GameContent& content,
                                const QString& title) {
    const Game& game = *format.game;
    if (game.installFolder.contains("%1") && !isPlainName(title)) {
        return failure(Text::tr("\"%1\" cannot be a folder's name; choose another").arg(title));
    }
    InstallPlan plan{content.folder, title, {}};
    job.target = inAnyCase(content.folder, QString(game.installFolder).replace("%1", title));
    job.warn = [&](const QString& message) {
        plan.warnings.push_back(
            {.severity = Severity::Warning, .message = message, .file = job.target});
    };
    OutputFiles output(job.battle->filesNeeded(job.projectFile), OutputFiles::Keep::InMemory);
    Status status = format.write(job, output);
    for (const auto& [path, bytes] : output.kept()) {
        status = status ? addFile(plan, path, bytes) : status;
        appendNew(plan.warnings, clashesOf(QDir(plan.folder).relativeFilePath(path),
                                           QDir(job.target).relativeFilePath(path), game, content));
    }
    return status.map([&] { return std::move(plan); });
}

Status install(const InstallPlan& plan) {
    const Installation done = outcomeOf(plan);
    // The journal comes first, so that even an install that a crash cuts short can be reverted.
    return checkUnchanged(plan.files)
        .and_then([&] { return keepJournal(done, plan); })
        .and_then([&] {
            return writeBack(plan.files).map_error([&](Diagnostic error) {
                if (!done.revert()) {
                    error.message += Text::tr("; some files could not be put back either, so "
                                              "revert the install once that is mended");
                }
                return error;
            });
        });
}

Result<Installation> Installation::lastIn(const QString& folder) {
    const int number = lastJournalIn(folder);
    if (number == 0) {
        return failure(
            Text::tr(
                "nothing has been installed or written back here, so there is nothing to revert"),
            folder);
    }
    Installation done{folder, journalPath(folder, number), {}};
    const QString path = done.journal + '/' + recordName;
    const QJsonObject record = QJsonDocument::fromJson(readFile(path).value_or("")).object();
    done.title = record["title"].toString();
    done.newFolders = record["newFolders"].toVariant().toStringList();
    for (const QJsonValue file : record["files"].toArray()) {
        done.files.push_back({file["path"].toString(), file["sha256"].toString().toLatin1(),
                              file["replaced"].toBool()});
    }
    if (record.isEmpty() || !std::ranges::all_of(done.files, staysWithin, &File::path) ||
        !std::ranges::all_of(done.newFolders, staysWithin)) {
        return failure(Text::tr("the record of the install is damaged; the files that it replaced "
                                "lie beside it, numbered in its order"),
                       path);
    }
    return done;
}

QStringList Installation::changedSince() const {
    QStringList changed;
    for (const File& file : files) {
        const Result<QByteArray> now = readWholeFile(QDir(folder).filePath(file.path));
        if (now && checksumOf(*now) != file.checksum &&
            !(file.hasBackup && now == readWholeFile(backupOf(*this, file)))) {
            changed << file.path;
        }
    }
    return changed;
}

Status Installation::revert() const {
    QDir game(folder);
    OutputFiles output;
    Status status;
    for (const File& file : files) {
        const QString path = game.filePath(file.path);
        settleSwitchover(path);
        if (status && file.hasBackup) {
            status = readWholeFile(backupOf(*this, file)).and_then([&](const QByteArray& bytes) {
                return readWholeFile(path) == bytes ? Status() : output.write(path, bytes);
            });
        }
    }
    status = status ? output.commit() : status;
    for (const File& file : files) {
        const QString path = game.filePath(file.path);
        if (status && !file.hasBackup && QFileInfo(path).isFile() && !QFile::remove(path)) {
            status = failure(Text::tr("the file cannot be removed; close the game, and try again"),
                             path);
        }
    }
    return status.map([&] {
        QDir(journal).removeRecursively();
        for (const QString& each : newFolders + QStringList{journalsFolder, ".sandtable"}) {
            game.rmdir(each); // Only an empty one goes.
        }
    });
}

} // namespace sandtable
