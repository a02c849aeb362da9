#include "plugins/usd/usd_plugin.h"

#include "model/core/text.h"
#include "model/formats/battle_export.h"
#include "plugins/usd/stage_writer.h"

namespace sandtable::usd {

std::vector<Format> Plugin::formats() const {
    return {{.name = "usd",
             .label = Text::tr("USD"),
             .extensions = {"usda"},
             .write = writeStage,
             .options = &Options::recordType(),
             .lacks = afterCommonLacks({lackOfBakedClips(), Text::tr("the sky and haze"),
                                        Text::tr("tints of kits, of scenery and of the dead"),
                                        Text::tr("curves that change a colour"),
                                        Text::tr("normal maps"), Text::tr("motion blur")}),
             .suitsUnits = {0, 10'000},
             .isOwnOutput = [](const QString& stage, const QString& /*texture*/) {
                 return headOf(stage).contains("def Xform \"Battle\" {\nclass Scope \"Shapes\"");
             }}};
}

} // namespace sandtable::usd
