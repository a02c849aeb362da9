#pragma once

#include "model/structures/structure.h"

namespace sandtable {

/// What a game's plugin knows of where a part or a structure came from. See `pluginBehaviour`.
struct EntityImports {
    using Subject = Structure;

    QString buildingFile{}; ///< The game's file for a building, for a hint to open one.

    /// Whether the part or structure was imported from the game's files.
    std::function<bool(const Record& entity)> isImported = [](const Record&) { return false; };

    /// Detaches the part or structure from the game's files, so that an export writes it afresh.
    std::function<void(Record& entity)> forgetOrigin = [](Record&) {};
};

} // namespace sandtable
