#pragma once

#include "model/core/field.h"

namespace sandtable::gem {

/// A part's strength and weight, as the game's definition gives them.
struct PartSettings : ExtensionData<PartSettings> {
    static std::vector<Field> fields();

    /// Tags that select the game's scripts, separated by spaces.
    Setting<QString> props;
    /// An armour macro's name and arguments, such as `armor_heavy 0.8`.
    Setting<QString> armor;
    Setting<double> mass{0}; ///< Kilograms.

    [[nodiscard]] bool isBreakable() const;
};

} // namespace sandtable::gem
