#include "model/games/game_content.h"

#include "model/core/file_errors.h"
#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/platform/file_system.h"
#include "model/platform/user_folders.h"

#include <zip.h>

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>

namespace sandtable {
namespace {

QString zipErrorText(zip_error_t* error) {
    if (zip_error_system_type(error) == ZIP_ET_SYS) {
        return errorText({zip_error_code_system(error), std::generic_category()});
    }
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_NOENT: return Text::tr("No such file or directory");
    case ZIP_ER_NOZIP: return Text::tr("Not a zip archive");
    case ZIP_ER_INCONS: return Text::tr("Zip archive inconsistent");
    case ZIP_ER_CRC: return Text::tr("CRC error");
    case ZIP_ER_EOF: return Text::tr("Premature end of file");
    default: return zip_error_strerror(error);
    }
}

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Failure damaged(const QString& archive, zip_error_t* error) {
    return failure(Text::tr("the archive is damaged (%1); have the game's launcher check its files")
                       .arg(zipErrorText(error)),
                   archive);
}

Result<Zip> openZip(const QString& path) {
    int code = 0;
    if (Zip zip(zip_open(pathForLibrary(path), ZIP_RDONLY, &code), zip_discard); zip) {
        return zip;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const Failure failed = damaged(path, &error);
    zip_error_fini(&error);
    return failed;
}

Result<QByteArray> unzip(const QString& archive, quint64 number) {
    return openZip(archive).and_then([&](const Zip& zip) -> Result<QByteArray> {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip.get(), number, 0), zip_fclose);
        if (!file) {
            return damaged(archive, zip_get_error(zip.get()));
        }
        // The size that the archive claims is not trusted. Reading to the end tests the checksum.
        QByteArray bytes;
        std::array<char, 1 << 16> block{};
        while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
            if (count < 0) {
                return damaged(archive, zip_file_get_error(file.get()));
            }
            if (bytes.append(block.data(), count).size() > limits::fileBytes) {
                return failure(Text::tr("a file in it is larger than the limit of %1 MiB")
                                   .arg(limits::fileMebibytes),
                               archive);
            }
        }
        return bytes;
    });
}

QString keyOf(const QString& path) {
    return path.sliced(path.lastIndexOf('/') + 1).toLower();
}

} // namespace

Result<GameContent> GameContent::list(const Game& game, const QString& folder,
                                      const std::function<bool()>& shouldContinue) {
    return checkGameFolder(game, folder).and_then([&]() -> Result<GameContent> {
        GameContent content;
        content.folder = QDir(folder).absolutePath();
        QStringList archives;
        content.addFolder(game, shouldContinue, archives);
        archives.sort();
        for (const QString& archive : std::as_const(archives)) {
            if (!shouldContinue || shouldContinue()) {
                content.addArchive(archive);
            }
        }
        content.m_byName.reserve(std::ssize(content.entries));
        for (std::size_t number = 0; number < content.entries.size(); ++number) {
            content.m_byName.insert(keyOf(content.entries[number].path), number);
        }
        return !shouldContinue || shouldContinue()
                   ? Result<GameContent>(std::move(content))
                   : failure(Text::tr("the listing was cancelled"), folder);
    });
}

void GameContent::addFolder(const Game& game, const std::function<bool()>& shouldContinue,
                            QStringList& archives) {
    QDirIterator file(folder, QDir::Files,
                      QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (file.hasNext() && (!shouldContinue || shouldContinue())) {
        const QString path = file.next().sliced(folder.size() + 1);
        if (!game.archiveSuffix.isEmpty() &&
            path.endsWith(game.archiveSuffix, Qt::CaseInsensitive)) {
            archives << path;
        } else {
            entries.push_back({path});
        }
    }
}

void GameContent::addArchive(const QString& archive) {
    const QString file = QDir(folder).filePath(archive);
    const Result<Zip> zip = openZip(file);
    if (!zip) {
        problems.push_back(zip.error());
        return;
    }
    const QString beside = archive.left(archive.lastIndexOf('/') + 1);
    for (quint64 number = 0; std::cmp_less(number, zip_get_num_entries(zip->get(), 0)); ++number) {
        const QString name =
            decodeText(zip_get_name(zip->get(), number, ZIP_FL_ENC_RAW)).replace('\\', '/');
        if (!staysWithin(name)) {
            appendNew(problems, {{.severity = Severity::Warning,
                                  .message = Text::tr("files whose names lead out of the archive's "
                                                      "folder are left out"),
                                  .file = file}});
        } else if (!name.endsWith('/')) {
            entries.push_back({beside + QDir::cleanPath(name), archive, number});
        }
    }
}

const GameContent::Entry* GameContent::find(const QString& path) const {
    const QString wanted = QDir::cleanPath(QString(path).replace('\\', '/'));
    const std::vector<const Entry*> namesakes = named(wanted);
    const auto found = std::ranges::find_if(namesakes, [&](const Entry* entry) {
        return entry->path.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found == namesakes.end() ? nullptr : *found;
}

std::vector<const GameContent::Entry*> GameContent::named(const QString& fileName) const {
    std::vector<const Entry*> found;
    for (const std::size_t number : m_byName.values(keyOf(fileName))) {
        found.push_back(&entries[number]);
    }
    std::ranges::sort(found, {},
                      [](const Entry* each) { return std::tie(each->archive, each->path); });
    return found;
}

Result<QString> GameContent::fetch(const Entry& entry) const {
    if (entry.archive.isEmpty()) {
        return QDir(folder).filePath(entry.path);
    }
    const QFileInfo archive(QDir(folder).filePath(entry.archive));
    const QString own =
        QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Md5).toHex().left(12);
    const QFileInfo copy(resolveIgnoringCase(unpackedFolder(), own + '/' + entry.path));
    if (copy.isFile() && copy.lastModified() > archive.metadataChangeTime()) {
        return copy.filePath();
    }
    return unzip(archive.filePath(), entry.number)
        .and_then([&](const QByteArray& bytes) { return writeFile(copy.filePath(), bytes); })
        .map([&] { return copy.filePath(); });
}

Status checkGameFolder(const Game& game, const QString& folder) {
    const bool isGame =
        !folder.isEmpty() && std::ranges::any_of(game.landmarks, [&](const QString& each) {
            return QFileInfo::exists(resolveIgnoringCase(folder, each));
        });
    return isGame ? Status()
                  : failure(Text::tr("this is not the folder of %1; choose the one that holds %2")
                                .arg(game.title, game.landmarks.front()),
                            folder);
}

QString unpackedFolder() {
    return userDataFolder() + "/unpacked";
}

bool staysWithin(const QString& relative) {
    const QStringList steps = QString(relative).replace('\\', '/').split('/');
    return !steps.front().isEmpty() && !steps.contains("..") && !relative.contains(':') &&
           isPrintable(relative);
}

} // namespace sandtable
