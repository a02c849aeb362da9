#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"
#include "model/structures/part_models.h"

namespace sandtable {

/// A window, door or breach in a wall, in the structure's metres.
struct Opening {
    int member = 0; ///< The member whose wall is under the opening.
    glm::vec3 centre{0};
    glm::vec3 outward{0, 0, 1}; ///< A horizontal unit vector.
    glm::vec3 size{0};          ///< The width, the height and the wall's thickness.
    float floor = 0;            ///< The height at which a soldier behind the opening stands.
    bool isBreach = false;      ///< No wall is above the opening.
};

/// Returns the first window, door or breach that a ray passes through. Glass does not stop the ray.
SANDTABLE_API std::optional<Opening> findOpening(const FlatStructure& flat,
                                                 const PartModels& partModels, glm::vec3 origin,
                                                 glm::vec3 direction);

/// Gives the opening's part a firing position 0.4 m inside that faces out, and a volume to click.
/// Unless the opening is a breach, the volume is a hole, and the walls round it are marked as
/// holed. Returns the id of the new firing position, or of one that is already there.
SANDTABLE_API RecordId addFiringPosition(Record& project, const FlatStructure& flat,
                                         const Opening& opening);

} // namespace sandtable
