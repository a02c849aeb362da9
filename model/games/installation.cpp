#include "model/games/installation.h"

#include "model/core/folders.h"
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

/// Returns the numbers of the folder's journals, newest first.
std::set<int, std::greater<>> journalsIn(const QDir& game) {
    std::set<int, std::greater<>> numbers;
    const QDir journals(game.filePath(journalsFolder));
    for (const QString& name : journals.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (name.toInt() > 0 && journals.exists(name + '/' + recordName)) {
            numbers.insert(name.toInt());
        }
    }
    return numbers;
}

/// Returns the number of the newest journal, or 0 if there is none.
int lastJournalIn(const QDir& game) {
    const auto numbers = journalsIn(game);
    return numbers.empty() ? 0 : *numbers.begin();
}

QString journalPath(const QDir& game, int number) {
    return game.filePath(QString("%1/%2").arg(journalsFolder).arg(number));
}

/// Returns the path of a file's backup. It has no extension, so that no game takes it for content.
QString backupOf(const Installation& installation, const Installation::File& file) {
    return QString("%1/%2").arg(installation.journal).arg(&file - installation.files.data() + 1);
}

QByteArray recordOf(const Installation& installation) {
    QJsonArray files;
    for (const Installation::File& file : installation.files) {
        files << QJsonObject{
            {"path", file.path},
            {"sha256", QString(file.checksum)},
            {"replaced", file.hasBackup},
            {"ownText", file.ownText ? QJsonValue(QString(qCompress(*file.ownText).toBase64()))
                                     : QJsonValue()}};
    }
    return QJsonDocument(
               QJsonObject{{"title", installation.title},
                           {"files", files},
                           {"newFolders", QJsonArray::fromStringList(installation.newFolders)}})
        .toJson();
}

Installation outcomeOf(const InstallPlan& plan) {
    const QDir game(plan.folder);
    Installation installation{plan.folder, journalPath(game, lastJournalIn(game) + 1), plan.title};
    std::set<QString, std::greater<>> folders;
    for (const PendingWrite& write : plan.files) {
        const QString path = game.relativeFilePath(write.rewrite.path);
        installation.files.push_back(
            {path, write.rewrite.isRemoval ? QByteArray() : checksumOf(write.bytes),
             write.kind != PendingWrite::Kind::New,
             EarlierOutput::of(write.rewrite.bytes, {}).text});
        for (const QString& folder : missingFoldersAbove(write.rewrite.path)) {
            folders.insert(game.relativeFilePath(folder));
        }
    }
    installation.newFolders = {folders.begin(), folders.end()};
    return installation;
}

/// Adds the record and the backups to the output. Each backup gets its file's permissions.
Status addJournal(const Installation& installation, const InstallPlan& plan, OutputFiles& output) {
    Status status;
    for (std::size_t index = 0; index < installation.files.size() && status; ++index) {
        if (const PendingWrite& write = plan.files[index]; installation.files[index].hasBackup) {
            status = output.write(backupOf(installation, installation.files[index]), write.onDisk,
                                  QFile::permissions(write.rewrite.path));
        }
    }
    return status.and_then([&] {
        return output.write(installation.journal + '/' + recordName, recordOf(installation));
    });
}

Result<Installation> readJournal(const QString& folder, int number) {
    Installation installation{folder, journalPath(folder, number), {}};
    const QString path = installation.journal + '/' + recordName;
    const QJsonObject record = QJsonDocument::fromJson(readFile(path).value_or("")).object();
    installation.title = record["title"].toString();
    installation.newFolders = record["newFolders"].toVariant().toStringList();
    for (const QJsonValue file : record["files"].toArray()) {
        const QByteArray packed = QByteArray::fromBase64(file["ownText"].toString().toLatin1());
        installation.files.push_back(
            {file["path"].toString(), file["sha256"].toString().toLatin1(),
             file["replaced"].toBool(),
             packed.isEmpty() ? std::nullopt : std::optional(qUncompress(packed))});
    }
    if (record.isEmpty() ||
        !std::ranges::all_of(installation.files, staysWithin, &Installation::File::path) ||
        !std::ranges::all_of(installation.newFolders, staysWithin)) {
        return failure(Text::tr("the record of the install is damaged; the files that it replaced "
                                "lie beside it, numbered in its order"),
                       path);
    }
    return installation;
}

/// Returns a lookup of the add-on's earlier installs in the game's journals, which another user or
/// another machine may have written.
auto historyIn(const QString& folder, const QString& title, const QString& projectFile) {
    std::map<QString, Installation::File> installed;
    std::set<QString> created;
    for (const int number : journalsIn(folder)) {
        const Result<Installation> installation = readJournal(folder, number);
        for (const Installation::File& file : installation && installation->title == title
                                                  ? installation->files
                                                  : std::vector<Installation::File>()) {
            installed.try_emplace(QDir(folder).filePath(file.path), file);
            if (!file.hasBackup) {
                created.insert(QDir(folder).filePath(file.path));
            }
        }
    }
    return [=](const QString& path, const QByteArray& onDisk) -> std::optional<EarlierOutput> {
        const auto file = installed.find(path);
        if (file == installed.end()) {
            return std::nullopt;
        }
        const std::optional<QByteArray>& text = file->second.ownText;
        EarlierOutput earlier = EarlierOutput::of(text.value_or(onDisk), projectFile);
        if (!text && file->second.checksum != checksumOf(onDisk)) {
            earlier = {{}, earlier.project};
        }
        earlier.isCreated = created.contains(path);
        return earlier;
    };
}

/// Warns of the game's files that a new file hides or clashes with. `path` is relative to the
/// game's folder. `inAddon` is relative to the add-on's folder, which the game may overlay on its
/// own.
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

/// Returns the path in the letter case that the game's folder has. Fails if it lies outside.
Result<QString> placeIn(const QString& folder, const QString& wanted) {
    const QString relative = QDir(folder).relativeFilePath(QDir::cleanPath(wanted));
    if (!staysWithin(relative)) {
        return failure(Text::tr("the file would lie outside the game's folder; rename its record"),
                       wanted);
    }
    return resolveIgnoringCase(folder, relative);
}

} // namespace

Result<InstallPlan> planInstall(const Format& format, ExportJob job, const GameContent& content,
                                const QString& title) {
    const Game& game = *format.game;
    if (game.installFolder.contains("%1") && !isSafeBaseName(title)) {
        return failure(Text::tr("\"%1\" cannot be a folder's name; choose another").arg(title));
    }
    const QString& folder = content.folder;
    if (outsideAddons(folder, game) != folder) {
        return failure(Text::tr("this is the folder of an add-on; choose the game's own"), folder);
    }
    Diagnostics warnings;
    job.target = resolveIgnoringCase(folder, QString(game.installFolder).replace("%1", title));
    job.addon = title;
    job.gameHas = [&](const QString& path) { return content.find(path) != nullptr; };
    job.warn = [&](const QString& message) {
        warnings.push_back({.severity = Severity::Warning, .message = message, .file = job.target});
    };
    // An install lists the files that it replaces, and keeps them.
    const WriteRules rules{.projectFile = job.projectFile,
                           .needed = job.battle->filesNeeded(job.projectFile),
                           .gameFolder = folder,
                           .otherHistory = historyIn(folder, title, job.projectFile),
                           .mayReplaceUnknown = true};
    OutputFiles output{OutputFiles::InMemory()};
    return format.write(job, output)
        .and_then([&] { return planWrites(output, rules, std::bind_front(placeIn, folder)); })
        .map([&](WritePlan plan) {
            for (const auto& [path, file] : output.wanted()) {
                appendNew(warnings,
                          clashesOf(QDir(folder).relativeFilePath(path),
                                    QDir(job.target).relativeFilePath(path), game, content));
            }
            append(plan.warnings, warnings);
            return InstallPlan{std::move(plan), folder, title};
        });
}

Status install(const InstallPlan& plan) {
    OutputFiles output;
    // The journal comes first, so that even an install that is cut short can be reverted.
    return addJournal(outcomeOf(plan), plan, output).and_then([&] {
        return plan.carryOut(output);
    });
}

QString outsideAddons(const QString& folder, const Game& game) {
    QString outside = folder;
    for (QFileInfo each(folder); !game.addonMarker.isEmpty() && !each.isRoot();
         each.setFile(each.absolutePath())) {
        if (QFileInfo::exists(resolveIgnoringCase(each.filePath(), game.addonMarker))) {
            const QString above = QFileInfo(each.absolutePath()).path();
            outside = checkGameFolder(game, above) ? above : each.absolutePath();
        }
    }
    return outside;
}

Result<Installation> Installation::lastIn(const QString& folder) {
    const int number = lastJournalIn(folder);
    if (number == 0) {
        return failure(
            Text::tr(
                "nothing has been installed or written back here, so there is nothing to revert"),
            folder);
    }
    return readJournal(folder, number);
}

QStringList Installation::changedSince() const {
    QStringList changed;
    for (const File& file : files) {
        const Result<QByteArray> now = readFileAllowingEmpty(QDir(folder).filePath(file.path));
        if (now && checksumOf(*now) != file.checksum &&
            !(file.hasBackup && now == readFileAllowingEmpty(backupOf(*this, file)))) {
            changed << file.path;
        }
    }
    return changed;
}

Status Installation::revert() const {
    QDir game(folder);
    OutputFiles output;
    OutputHistory::Changes forgotten;
    Status status;
    for (const File& file : files) {
        const QString path = game.filePath(file.path);
        forgotten[path] = std::nullopt;
        if (status && file.hasBackup) {
            const QString backup = backupOf(*this, file);
            const auto permissions = QFile::permissions(QFileInfo::exists(path) ? path : backup);
            status = readFileAllowingEmpty(backup).and_then([&](const QByteArray& bytes) {
                return readFileAllowingEmpty(path) == bytes
                           ? Status()
                           : output.write(path, bytes, permissions);
            });
        } else if (QFileInfo(path).isFile()) {
            output.remove(path);
        }
    }
    output.remove(journal + '/' + recordName);
    for (const File& file : files) {
        output.remove(backupOf(*this, file));
    }
    return status.and_then([&] { return OutputHistory::commit(output, forgotten); }).map([&] {
        QDir(journal).removeRecursively();
        for (const QString& each : newFolders + QStringList{journalsFolder, ".sandtable"}) {
            game.rmdir(each); // This removes only empty folders.
        }
    });
}

} // namespace sandtable
