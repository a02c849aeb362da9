#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"
#include "model/structures/part_models.h"

namespace sandtable {

/// A way through a wall, in the whole's metres.
struct Opening {
    int member = 0; ///< Whose wall is under it.
    glm::vec3 centre{0};
    glm::vec3 outward{0, 0, 1}; ///< Level, and of length 1.
    glm::vec3 size{0};          ///< Across, up and through.
    float floor = 0;            ///< The height at which a soldier behind it stands.
    bool isBreach = false;      ///< Nothing is above it.
};

/// The first window, door or breach that a ray passes through. Glass does not stop it.
SANDTABLE_API std::optional<Opening> findOpening(const FlatStructure& flat,
                                                 const PartModels& bodies, glm::vec3 origin,
                                                 glm::vec3 direction);

/// Gives the part a place 0.4 m inside that faces out, and a volume to click. Unless it is a
/// breach, that is a hole, and the walls round it are holed. Returns the place's id, or that of one
/// which is there already.
SANDTABLE_API RecordId addFiringPosition(Record& project, const FlatStructure& flat,
                                         const Opening& opening);

} // namespace sandtable
