#include "plugins/gem/entity_index.h"

#include <QDirIterator>

namespace sandtable::gem {

EntityIndex::EntityIndex(const QString& folder) {
    for (QDirIterator files(folder, {"*.def"}, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        QStringList& paths = byName[file.completeBaseName().toLower()];
        paths.insert(std::ranges::upper_bound(paths, file.filePath()), file.filePath());
    }
}

} // namespace sandtable::gem
