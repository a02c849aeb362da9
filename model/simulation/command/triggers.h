#pragma once

#include "model/simulation/shared/army_context.h"

namespace sandtable {

/// Whether the trigger's condition holds on the previous frame.
bool isMet(const ArmyContext& context, const Trigger& trigger);

} // namespace sandtable
