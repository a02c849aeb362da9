#include "plugins/maya/maya_plugin.h"

#include "model/core/text.h"
#include "plugins/maya/cache_reader.h"
#include "plugins/maya/unit_folder.h"

namespace sandtable::maya {

std::vector<Format> Plugin::formats() const {
    return {{.name = "maya",
             .label = Text::tr("Maya geometry caches"),
             .extensions = {"xml", "mc", "mcx"},
             .recognises =
                 [](const QString& path, const QByteArray& head) {
                     return isCache(head) || isScene(path) || isUnitFolder(path);
                 },
             .readModel = readCache,
             .readRecords = readUnitFolder}};
}

} // namespace sandtable::maya
