#pragma once

#include "plugins/gem/clips.h"
#include "plugins/gem/expansion.h"

namespace sandtable::gem {

/// Adds to the model the clips of its sequences, which are those of the `.mdl`, of the `.def` of
/// the same name, and for a soldier the shared ones. A clip that cannot be read is a warning.
void loadClips(const ExpandedFile& file, ClipBuilder builder, Model& model, EntityFiles& files,
               Diagnostics& warnings);

} // namespace sandtable::gem
