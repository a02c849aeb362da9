#include "plugins/rrs/rrs_plugin.h"

#include "model/core/text.h"
#include "plugins/rrs/addon_contents.h"
#include "plugins/rrs/addon_export.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/exporter.h"
#include "plugins/rrs/extensions.h"
#include "plugins/rrs/game.h"
#include "plugins/rrs/importer.h"
#include "plugins/rrs/osgt/model_builder.h"
#include "plugins/rrs/osgt/scene_writer.h"
#include "plugins/rrs/problems.h"
#include "plugins/rrs/signal_header.h"
#include "plugins/rrs/source_trees.h"

namespace sandtable::rrs {

std::vector<Format> Plugin::formats() const {
    return {{.name = "rrs",
             .label = Text::tr("RRS animations"),
             .recognises = isImportable,
             .readRecords = importRecords,
             .write = exportSets,
             .filePatterns = "*.xml",
             .subject = &CurveSet::recordType(),
             .check = checkSets,

             .curvesAsRead = curvesAsRead,
             .sources = sourceTreesOf,
             .rewritesInProject = rewritesOf,
             .listMod = listAddon,
             .describe = describeVehicle,
             .join = joinSets},
            {.name = "rrs-addon",
             .label = Text::tr("RRS add-on"),
             .write = exportAddon,
             .subject = &CurveSet::recordType(),
             .game = &game()},
            {.name = "rrs-signals",
             .label = Text::tr("C++ header of signals"),
             .extensions = {"h"},
             .write = exportSignalHeader,
             .subject = &CurveSet::recordType()},
            {.name = "osgt",
             .label = Text::tr("OpenSceneGraph text"),
             .extensions = {"osgt"},
             .recognises = [](const QString&,
                              const QByteArray& head) { return head.left(16).contains("#Ascii"); },
             .readModel = osgt::readModel,
             .writeModel = osgt::writeModel}};
}

std::vector<RecordExtension> Plugin::recordExtensions() const {
    return curveExtensions();
}

} // namespace sandtable::rrs
