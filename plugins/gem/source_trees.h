#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Returns the game's files that the project's entities and models came from. Each tree has the
/// layout of the game's folder. See `Format::sources`.
std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models);

} // namespace sandtable::gem
