#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/m3d/model_export.h"

namespace sandtable::perimeter {

/// The options of the `perimeter-mod` format.
struct ModOptions : RecordOf<ModOptions>, m3d::TextureChoice {
    static const RecordType& recordType();

    Setting<QString> title;
    Setting<QString> version{"1.0"};
};

/// Writes a mod: `mod.ini`, the library entries that have changed, and the models that are not the
/// game's own.
Status exportMod(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::perimeter
