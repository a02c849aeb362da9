#pragma once

#include "model/core/field.h"

namespace sandtable {

/// Returns the fields of `UnitTraits` that choose how an army and its units fight.
std::vector<Field> tacticsFields();

} // namespace sandtable
