#include "plugins/gltf/gltf_plugin.h"

#include "model/core/text.h"
#include "plugins/gltf/battle_writer.h"

namespace sandtable::gltf {

std::vector<Format> Plugin::formats() const {
    return {{.name = "gltf",
             .label = Text::tr("glTF 2.0"),
             .extensions = {"glb", "gltf"},
             .write = writeBattle,
             .options = &Options::recordType()}};
}

} // namespace sandtable::gltf
