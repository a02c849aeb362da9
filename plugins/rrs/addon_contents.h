#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Lists the vehicles of a folder that is laid out as the game is, and the animation folders that
/// none of them names.
std::optional<ModContents> listAddon(const QString& folder);

/// Describes the vehicle or the animations that have been imported.
std::vector<Fact> describeVehicle(const Battle& battle);

} // namespace sandtable::rrs
