#include "plugins/vat/vat_plugin.h"

#include "model/core/text.h"
#include "model/formats/battle_export.h"
#include "plugins/vat/battle_writer.h"
#include "plugins/vat/package.h"

namespace sandtable::vat {

std::vector<Format> Plugin::formats() const {
    return {{.name = "vat",
             .label = Text::tr("Animation textures: a web page, and Godot"),
             .write = writeBattle,
             .options = &Options::recordType(),
             .lacks = afterCommonLacks({lackOfBakedClips(), Text::tr("normal and emission maps"),
                                        Text::tr("a camera's blur")}),
             .isOwnOutput = isOwnOutput}};
}

} // namespace sandtable::vat
