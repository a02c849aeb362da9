#pragma once

#include "model/core/field.h"

namespace sandtable::rrs {

/// Says which textures the module of a display curve paints. Only the game acts on these settings.
struct DisplaySettings : ExtensionData<DisplaySettings> {
    static std::vector<Field> fields();

    Setting<bool> repaintsColor{false};
    Setting<bool> repaintsEmission{false};
};

} // namespace sandtable::rrs
