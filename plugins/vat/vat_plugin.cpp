#include "plugins/vat/vat_plugin.h"

#include "model/core/text.h"
#include "model/formats/battle_export.h"
#include "plugins/vat/battle_writer.h"
#include "plugins/vat/package.h"

namespace sandtable::vat {

std::vector<Format> Plugin::formats() const {
    return {{.name = "vat",
             .label = Text::tr("Animation textures: a web page, and Godot (untried)"),
             .write = writeBattle,
             .options = &Options::recordType(),
             .lacks = {lackedByEveryBattleFormat(), Text::tr("fades between clips"),
                       Text::tr("normal and emission maps")},
             .isOwnOutput = isOwnOutput}};
}

} // namespace sandtable::vat
