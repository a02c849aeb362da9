#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// See `Format::sources`. Each tree has the layout of the game's folder.
std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models);

} // namespace sandtable::perimeter
