#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Lists the files that each imported library needs, in the layout of the game's folder. See
/// `Format::sources`.
std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models);

} // namespace sandtable::perimeter
