#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Returns the game's files that the project's curve sets came from. Each tree has the layout of
/// the game's folder. See `Format::sources`.
std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models);

} // namespace sandtable::rrs
