#pragma once

#include "model/core/field.h"

namespace sandtable::gem {

/// What the game's definition of a part says of its strength and weight.
struct PartSettings : ExtensionData<PartSettings> {
    static std::vector<Field> fields();

    Setting<QString> props;
    Setting<QString> armor;
    Setting<double> mass{0}; ///< Kilograms.

    [[nodiscard]] bool isBreakable() const;
};

} // namespace sandtable::gem
