#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Returns the rewrite of the vehicle's config that a set was imported from, with the changes of
/// all of that vehicle's sets. There is none for a clone, or for a set without such a config.
Result<std::optional<Rewrite>> configRewriteOf(const CurveSet& set, const Record& project,
                                               const Assemblies& models);

} // namespace sandtable::rrs
