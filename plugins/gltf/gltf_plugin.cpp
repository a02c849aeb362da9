#include "plugins/gltf/gltf_plugin.h"

#include "model/core/text.h"
#include "model/formats/battle_export.h"
#include "model/formats/scene/event_list.h"
#include "plugins/gltf/battle_writer.h"
#include "plugins/gltf/model_writer.h"

namespace sandtable::gltf {

std::vector<Format> Plugin::formats() const {
    return {{.name = "gltf",
             .label = Text::tr("glTF 2.0"),
             .extensions = {"glb", "gltf"},
             .write =
                 [](const ExportJob& job, OutputFiles& output) {
                     return dynamic_cast<const ModelRecord*>(job.only) ? writeModel(job, output)
                                                                       : writeBattle(job, output);
                 },
             .options = &Options::recordType(),
             .lacks = afterCommonLacks(
                 {Text::tr("the sky and haze"), Text::tr("tints of scenery"),
                  Text::tr("curves that change a colour"), Text::tr("a camera's zoom and blur"),
                  Text::tr("the new colour of a unit that changes teams or dies")}),
             .suitsUnits = {0, 1000},
             .admit = admitBattle,
             .isOwnOutput =
                 [](const QString& /*target*/, const QString& path) {
                     return headOf(path).startsWith(EventList::header);
                 }},
            {.name = "gltf-model",
             .label = Text::tr("glTF model"),
             .extensions = {"glb", "gltf"},
             .write = writeModel,
             .subject = &ModelRecord::recordType(),
             .writeModel = saveModel}};
}

} // namespace sandtable::gltf
