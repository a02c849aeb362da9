#include "plugins/blender/blender_plugin.h"

#include "model/core/text.h"
#include "plugins/blender/battle_writer.h"

namespace sandtable::blender {

std::vector<Format> Plugin::formats() const {
    return {{.name = "blender",
             .label = Text::tr("Blender scene, by a Python script"),
             .write = writeBattle,
             .options = &Options::recordType(),
             .lacks = afterCommonLacks({Text::tr("%1, except on armatures").arg(lackOfBakedClips()),
                                        Text::tr("curves that change a colour"),
                                        Text::tr("the new colour of a unit that changes teams")}),
             .suitsUnits = {0, 50'000},
             .isOwnOutput = [](const QString& folder, const QString& /*path*/) {
                 return headOf(QDir(folder).filePath("battle.py")).contains("battle_builder");
             }}};
}

} // namespace sandtable::blender
