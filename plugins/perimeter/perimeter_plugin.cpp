#include "plugins/perimeter/perimeter_plugin.h"

#include "model/chains/chain_set.h"
#include "model/core/text.h"
#include "plugins/perimeter/chains/extensions.h"
#include "plugins/perimeter/checks/needed_nodes.h"
#include "plugins/perimeter/checks/problems.h"
#include "plugins/perimeter/export/mod_export.h"
#include "plugins/perimeter/export/source_trees.h"
#include "plugins/perimeter/export/whole_library.h"
#include "plugins/perimeter/game.h"
#include "plugins/perimeter/library/library_reader.h"
#include "plugins/perimeter/m3d/model_export.h"
#include "plugins/perimeter/m3d/model_reader.h"
#include "plugins/perimeter/mod_contents.h"
#include "plugins/perimeter/turret_rig.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {

std::vector<Format> Plugin::formats() const {
    return {{.name = "perimeter",
             .label = Text::tr("Perimeter library"),
             .recognises = isLibrary,
             .readRecords = importLibrary,
             .write = exportLibraries,
             .filePatterns = "AttributeLibrary*",
             .subject = &ChainSet::recordType(),
             .check = checkSets,
             .rewrites = rewritesOf,
             .isWhole = true,
             .vocabulary = vocabulary,
             .trace = traceProblems,
             .sources = sourceTreesOf,
             .listMod = listMod,
             .describe = describeLibrary},
            {.name = "perimeter-mod",
             .label = Text::tr("Perimeter mod"),
             .write = exportMod,
             .options = &ModOptions::recordType(),
             .subject = &ChainSet::recordType(),
             .isWhole = true,
             .game = &game()},
            {.name = "m3d",
             .label = Text::tr("Perimeter model"),
             .extensions = {"m3d"},
             .recognises = m3d::isModel,
             .readModel = m3d::readModel,
             .readRecords = m3d::importModel,
             .write = m3d::exportModel,
             .options = &m3d::Options::recordType(),
             .filePatterns = "*.l3d *.M3D *.L3D",
             .subject = &ModelRecord::recordType(),
             .rowType = &Channel::recordType(),
             .propose = m3d::propose,
             .rig = turretRig}};
}

std::vector<RecordExtension> Plugin::recordExtensions() const {
    return chainExtensions();
}

} // namespace sandtable::perimeter
