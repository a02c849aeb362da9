#pragma once

#include "model/core/field.h"

namespace sandtable::perimeter {

/// What a unit is doing in a `Situation`, as far as the game's requests depend on it.
struct SituationFlags : ExtensionData<SituationFlags> {
    static std::vector<Field> fields();

    Setting<bool> moving{false};
    Setting<bool> firing{false};
    Setting<bool> charging{false};
    Setting<bool> producing{false};
    Setting<bool> connected{true};
};

} // namespace sandtable::perimeter
