#pragma once

#include "model/structures/part.h"

namespace sandtable {

/// A preset that gives a part the settings with which a game breaks it as one material.
struct BuildingMaterial {
    const char* id; ///< The id of its action. Never rename one.
    QString label;
    std::function<void(Part&)> apply;
};

/// What a game's parts can be made of. See `pluginBehaviour`.
struct BuildingMaterials {
    using Subject = Part;

    std::vector<BuildingMaterial> all{}; ///< In the order of their menu.
    QString help{};                      ///< What that menu does to a part.

    /// These give a new part its first material, once the part has its volumes.
    std::function<void(Part&)> applyToCutPart = [](Part&) {};
    std::function<void(Part&)> applyToLinkedPart = [](Part&) {};

    /// Gives a refitted volume the material of the volume that it replaces.
    std::function<void(const Volume& from, Volume& to)> copyMaterial = [](const Volume&, Volume&) {
    };
};

} // namespace sandtable
