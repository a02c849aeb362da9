#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/resolved_material.h"
#include "model/platform/export.h"

namespace sandtable {

/// The units of an export, grouped by appearance and outfit, with one `BakedCharacter` for each
/// group.
struct SANDTABLE_API CrowdBake {
    /// What the units of one appearance share.
    struct SANDTABLE_API Kind {
        QString name; ///< The name of the first batch with this appearance.
        BakedCharacter character;
        std::set<SideNumber> sides{}; ///< Every side that these units are ever on.

        /// Returns the surface's material in a team's colour, which is given in sRGB. Surfaces of
        /// one material share their image.
        [[nodiscard]] const ResolvedMaterial&
        resolvedMaterialOf(const BakedCharacter::Surface& surface, glm::vec3 team) const;

        /// A cache, keyed by the material, whether the mesh has UVs, and the team's colour.
        mutable std::map<std::tuple<int, bool, float, float, float>, ResolvedMaterial>
            resolvedMaterials{};
    };
    /// One unit, with its index in `kinds`.
    struct Instance {
        UnitNumber unit;
        int kind;
    };

    /// The units must be in order.
    CrowdBake(const Battle& battle, std::span<const UnitNumber> units, float posesPerSecond);

    std::vector<Kind> kinds;
    std::vector<Instance> instances; ///< In order of unit number.
};

} // namespace sandtable
