#pragma once

#include "model/core/field.h"

namespace sandtable::perimeter {

/// The flags of a chain set's weapon.
struct Weapon : ExtensionData<Weapon> {
    static std::vector<Field> fields();

    Setting<bool> firesInGroup{false};
    Setting<bool> firesInRoot{false};
    Setting<bool> cyclesFire{false};
    Setting<bool> showsReload{false};
    Setting<bool> waitsUntilReady{false};

    // An export leaves each of the following flags unchanged in the entry while it is unset.
    Setting<bool> needsCharge{false};
    Setting<bool> forgetsTarget{false};
    Setting<bool> holdsFire{false};
    Setting<bool> ignoresField{false};
    Setting<bool> unloads{false};

    /// Whether a shot plays a chain.
    [[nodiscard]] bool isAnimated() const { return *firesInGroup || *firesInRoot; }
};

} // namespace sandtable::perimeter
