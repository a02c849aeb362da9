#pragma once

#include "model/core/field.h"

namespace sandtable::perimeter {

/// The kind of unit, which decides the chains that the game requests. A Frame is a player's mobile
/// base.
enum class Role { None, Mobile, Building, Factory, Core, Frame, Portal };

/// A chain set's role in the game, and how it is built if it is a building.
struct UnitRole : ExtensionData<UnitRole> {
    static std::vector<Field> fields();

    Setting<Role> role{Role::None};
    Setting<int> stages{-1}; ///< The number of construction stages, or -1 for none.
    Setting<bool> isUpgrade{false};
    Setting<bool> disconnectAnimation{false};

    [[nodiscard]] bool isBuilding() const {
        return *role == Role::Building || *role == Role::Factory || *role == Role::Core;
    }
};

} // namespace sandtable::perimeter
