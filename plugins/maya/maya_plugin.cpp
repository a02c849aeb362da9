#include "plugins/maya/maya_plugin.h"

#include "model/core/text.h"
#include "model/formats/battle_export.h"
#include "plugins/maya/cache_reader.h"
#include "plugins/maya/scene_writer.h"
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
             .readRecords = readUnitFolder},
            {.name = "maya",
             .label = Text::tr("Maya scene, by a MEL script (untried)"),
             .write = writeScene,
             .options = &Options::recordType(),
             .lacks = afterCommonLacks({lackOfBakedClips(), Text::tr("the sky and haze"),
                                        Text::tr("tints of kits, of scenery and of the dead"),
                                        Text::tr("curves that change a colour"),
                                        Text::tr("the new colour of a unit that changes teams"),
                                        Text::tr("normal and emission maps, and vertex colours"),
                                        Text::tr("motion blur, and depth of field beyond f/1")}),
             .suitsUnits = {0, 500},
             .admit = admitScene,
             .isOwnOutput = [](const QString& folder, const QString& /*path*/) {
                 return headOf(QDir(folder).filePath("battle.mel"))
                     .contains("global proc string stFolder()");
             }}};
}

} // namespace sandtable::maya
