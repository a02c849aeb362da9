#pragma once

#include "model/assets/model.h"
#include "model/core/output_files.h"

namespace sandtable::rrs::osgt {

/// A transform for each node, at rest, with its first motion as a baked path. Textures go into
/// `textures` beside it, and keep their names. It is the older spelling, which every version of the
/// game reads.
Status writeModel(const Model& model, const QString& path, OutputFiles& output);

} // namespace sandtable::rrs::osgt
