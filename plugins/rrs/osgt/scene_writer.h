#pragma once

#include "model/assets/model.h"
#include "model/core/output_files.h"

namespace sandtable::rrs::osgt {

/// Writes an .osgt file with a transform for each node, at rest, and the node's first motion as an
/// animation path. Textures go into `textures` beside the file, and keep their names. The file uses
/// the older syntax, which every version of the game reads.
Status writeModel(const Model& model, const QString& path, OutputFiles& output);

} // namespace sandtable::rrs::osgt
