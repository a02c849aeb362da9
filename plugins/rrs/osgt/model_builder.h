#pragma once

#include "model/assets/model_loader.h"

namespace sandtable::rrs::osgt {

/// Reads an .osgt file. A root of ours stands its Z up, so every node keeps the file's own frame.
/// The baked paths of all nodes make one clip.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles);

} // namespace sandtable::rrs::osgt
