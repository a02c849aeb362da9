#pragma once

#include "model/core/record_extension.h"

namespace sandtable::gem {

/// A volume's armour, and the flags that only the game acts on.
struct VolumeSettings : ExtensionData<VolumeSettings> {
    static std::vector<AddedFields> fields();

    Setting<double> thickness{0}; ///< Millimetres.
    Setting<bool> visible{true}, throwing{true}, contactGround{true}, blast{true}, select{true};
    Setting<bool> overlap{false}, floats{false}, noLook{false}, noWoundDecal{false};
};

} // namespace sandtable::gem
