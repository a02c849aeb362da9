#include "plugins/gem/entity_folder.h"

#include "model/core/encoding.h"
#include "plugins/gem/clip_writer.h"
#include "plugins/gem/definition.h"
#include "plugins/gem/references.h"

namespace sandtable::gem {
namespace {

/// Returns the path of the file with that key, relative to the folder of the first file.
QString relativePathOf(const QString& key, const EntityFiles& files) {
    return relativeResourcePath(QFileInfo(files.pathOf(files.firstKey())).dir(), files.pathOf(key));
}

} // namespace

void EntityFolder::addFiles(const EntityFiles& files, const EntityFiles* before,
                            const QString& folder, const QString& name) {
    const QFileInfo first(files.firstKey());
    for (const QString& key : files.contents().keys()) {
        const bool isImplied =
            key.compare(first.completeBaseName() + ".mdl", Qt::CaseInsensitive) == 0 &&
            !files.contents()[first.filePath()].toLower().contains(".mdl");
        const QString own = before ? relativePathOf(key, files) : key;
        if (!key.startsWith('/')) {
            write(folder + '/' +
                      (key == files.firstKey() || isImplied ? name + '.' + QFileInfo(key).suffix()
                                                            : own),
                  files.contents()[key],
                  before ? Origin{files.pathOf(key), before->contents().value(key), isSound}
                         : Origin());
        }
    }
}

void EntityFolder::addImportedFiles(const EntityFiles& files, const EntityFiles& before,
                                    const QString& folder, const QString& name) {
    addFiles(files, &before, folder, name);
    copySideFiles(files, folder);
}

void EntityFolder::copySideFiles(const EntityFiles& files, const QString& folder) {
    const References references = referencesOf(files);
    for (const QString& key : references.found) {
        const QString path = files.pathOf(key);
        const QString root = resourceRootOf(path);
        if (!root.isEmpty() && !path.startsWith(root + "/entity/", Qt::CaseInsensitive)) {
            copySharedFile(path);
        } else if (!files.holds(key)) {
            fail(readFileAllowingEmpty(path).map([&](const QByteArray& bytes) {
                write(folder + '/' + relativePathOf(key, files), withoutUtf16(bytes), {path, {}});
            }));
        }
    }
    QStringList missing = references.missing;
    missing.removeIf([](const QString& key) { return key.startsWith('/'); });
    if (!missing.isEmpty()) {
        m_job.warn(
            Text::tr("%1 names files that were not found, and a missing one may stop the game: %2")
                .arg(files.firstKey(), missing.join(", ")));
    }
}

void EntityFolder::copySharedFile(const QString& path) {
    const QString inGame = "resource/" + QDir(resourceRootOf(path)).relativeFilePath(path);
    if (const Result<QByteArray> bytes =
            m_job.gameHas && !m_job.gameHas(inGame) ? readFile(path) : Failure(Diagnostic())) {
        const QString own = std::exchange(base, {});
        write(inGame, withoutUtf16(*bytes), {path, {}});
        base = own;
    }
}

void EntityFolder::copyModel(const QString& path, const QString& folder, const QString& name,
                             const Assembly* addedClips) {
    const QFileInfo file(path);
    const QString named = resolveIgnoringCase(file.dir(), name + ".def");
    const QString definition =
        QFileInfo::exists(named)
            ? named
            : resolveIgnoringCase(file.dir(), file.completeBaseName() + ".def");
    EntityFiles files(definition);
    if (!QFileInfo::exists(definition)) {
        files.put(files.firstKey(),
                  "{game_entity\r\n\t{Extension " + quoted(file.fileName()) + "}\r\n}\r\n");
    }
    copyEntity(files, folder, name, addedClips);
}

void EntityFolder::copyEntity(const EntityFiles& files, const QString& folder, const QString& name,
                              const Assembly* addedClips) {
    fail((addedClips ? withAddedClips(files, *addedClips) : files)
             .and_then(Definition::read)
             .map([&](const std::shared_ptr<Definition>& entity) {
                 entity->record(); // Building the record loads the polyhedron files.
                 // The project holds no copy of these files, so they are not written as a patch.
                 addImportedFiles(entity->files, EntityFiles(files.ownPathOf(files.firstKey())),
                                  folder, name);
             }));
}

void EntityFolder::write(const QString& relative, const QByteArray& bytes, Origin origin) {
    const QString path = QDir::cleanPath(base.isEmpty() ? relative : base + '/' + relative);
    if (path.startsWith("../") || path.contains(':')) {
        m_job.warn(Text::tr("%1 would lie outside the export's folder, and is left out").arg(path));
        return;
    }
    const auto [earlier, isNew] = m_written.try_emplace(path.toLower(), bytes);
    if (isNew && status) {
        fail(m_output.writePatched(QDir(m_job.target).filePath(path), bytes, std::move(origin)));
    } else if (earlier->second != bytes) {
        m_job.warn(
            Text::tr("two different files would both be %1, and the first is written").arg(path));
    }
}

} // namespace sandtable::gem
