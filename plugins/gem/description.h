#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Describes the entity that was imported last: a building, a part, a vehicle, a soldier or a
/// weapon.
std::vector<Fact> describeEntity(const Battle& battle);

} // namespace sandtable::gem
