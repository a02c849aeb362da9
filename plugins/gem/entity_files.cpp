#include "plugins/gem/entity_files.h"

#include "model/core/bulk.h"
#include "model/core/encoding.h"
#include "model/core/files.h"
#include "model/games/game_folders.h"
#include "plugins/gem/game.h"

#include <QDataStream>
#include <QDir>
#include <QRegularExpression>

namespace sandtable::gem {

QString resourceRootOf(const QString& path) {
    for (QDir folder = QFileInfo(path).absoluteDir(); !folder.isRoot();) {
        const QString name = folder.dirName().toLower();
        if (name == "resource") {
            return folder.path();
        }
        if (!folder.cdUp()) {
            break;
        }
        if (name == "entity" || name == "properties") {
            return folder.path();
        }
    }
    return {};
}

QString relativeResourcePath(const QDir& folder, const QString& path) {
    const QString own = resourceRootOf(folder.filePath("file"));
    const QString other = resourceRootOf(path);
    return folder.relativeFilePath(own.isEmpty() || other.isEmpty()
                                       ? path
                                       : QDir(own).filePath(QDir(other).relativeFilePath(path)));
}

EntityFiles::EntityFiles(const QString& path)
    : m_folder(QFileInfo(path).absolutePath()), m_root(resourceRootOf(path)),
      m_firstKey(QFileInfo(path).fileName()), m_readsDisk(true) {}

Result<EntityFiles> EntityFiles::fromBytes(const QByteArray& bytes, const QString& path) {
    EntityFiles files(path);
    files.m_readsDisk = false;
    QDataStream in(bytes);
    in.setVersion(QDataStream::Qt_6_0);
    in >> files.m_firstKey >> files.m_contents;
    return in.status() == QDataStream::Ok && files.m_contents.contains(files.m_firstKey)
               ? Result<EntityFiles>(files)
               : damagedBulk();
}

EntityFiles EntityFiles::inMemory(const QString& name, const QByteArray& bytes) {
    EntityFiles files;
    files.put(files.m_firstKey = name, bytes);
    return files;
}

QByteArray EntityFiles::bytes() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << m_firstKey << m_contents;
    return bytes;
}

QString EntityFiles::keyOf(QString reference, const QString& holder) {
    reference.replace('\\', '/');
    return QDir::cleanPath(reference.startsWith('/')
                               ? reference
                               : holder.left(holder.lastIndexOf('/') + 1) + reference);
}

EntityFiles EntityFiles::withDisk() const {
    EntityFiles files = *this;
    files.m_readsDisk = true;
    return files;
}

QString EntityFiles::ownPathOf(const QString& key) const {
    const bool isShared = key.startsWith('/');
    return resolveIgnoringCase(isShared && !m_root.isEmpty() ? m_root : m_folder,
                               isShared ? key.mid(1) : key);
}

QString EntityFiles::pathOf(const QString& key) const {
    const bool isShared = key.startsWith('/');
    const QString own = ownPathOf(key);
    if (QFileInfo::exists(own) || (!isShared && m_root.isEmpty())) {
        return own;
    }
    const QString inGame = "resource/" + (isShared ? key : QDir(m_root).relativeFilePath(own));
    // A mod's resource folder lies two levels under the game's `mods`.
    if (const QFileInfo mods(QDir::cleanPath(m_root + "/../.."));
        !m_root.isEmpty() && mods.fileName().compare("mods", Qt::CaseInsensitive) == 0) {
        if (QString loose = resolveIgnoringCase(mods.dir(), inGame); QFileInfo::exists(loose)) {
            return QDir::cleanPath(loose);
        }
    }
    const QString stock = stockFile(game(), inGame);
    return stock.isEmpty() ? own : stock;
}

QString EntityFiles::spellingOf(const QString& key) const {
    const auto found =
        std::find_if(m_contents.keyBegin(), m_contents.keyEnd(), [&](const QString& each) {
            return each.compare(key, Qt::CaseInsensitive) == 0;
        });
    return found == m_contents.keyEnd() ? key : *found;
}

Result<QByteArray> EntityFiles::read(const QString& key) {
    if (holds(key)) {
        return m_contents[spellingOf(key)];
    }
    if (!m_readsDisk) {
        return failure(Text::tr("the file was missing when its entity was imported"), key);
    }
    return readFileAllowingEmpty(pathOf(key)).map([&](const QByteArray& bytes) {
        if (isUtf16(bytes)) {
            m_warnings.push_back(utf16Warning(bytes, pathOf(key)));
        } else if (bytes.isEmpty() && key == m_firstKey) {
            m_warnings.push_back({.severity = Severity::Warning,
                                  .message = Text::tr("the file is empty; save or copy it again"),
                                  .file = pathOf(key)});
        }
        return m_contents[key] = withoutUtf16(bytes);
    });
}

void EntityFiles::put(const QString& key, const QByteArray& bytes) {
    m_contents[spellingOf(key)] = bytes;
}

} // namespace sandtable::gem
