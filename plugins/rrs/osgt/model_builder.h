#pragma once

#include "model/assets/model_loader.h"

namespace sandtable::rrs::osgt {

/// Reads an .osgt file. An added root node converts Z-up to Y-up, so every other node keeps the
/// file's own axes. The animation paths of all nodes make one clip.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles);

} // namespace sandtable::rrs::osgt
