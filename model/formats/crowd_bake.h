#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/resolved_material.h"

namespace sandtable {

/// The units of some armies, sorted into kinds that look alike.
struct CrowdBake {
    struct Kind {
        QString name; ///< Of the first army that has it.
        BakedCharacter character;
        std::set<SideNumber> sides{}; ///< All that its units are ever on.

        /// In a team's colour, as displayed. Surfaces of one material share their picture.
        [[nodiscard]] const ResolvedMaterial&
        resolvedMaterialOf(const BakedCharacter::Surface& surface, glm::vec3 team) const;

        /// By material, whether it is mapped, and colour.
        mutable std::map<std::tuple<int, bool, float, float, float>, ResolvedMaterial>
            resolvedMaterials{};
    };
    struct Player {
        UnitNumber unit;
        int kind;
    };

    CrowdBake(const Battle& battle, const std::vector<const UnitBatch*>& batches,
              float posesPerSecond);

    std::vector<Kind> kinds;
    std::vector<Player> players; ///< By number.
};

} // namespace sandtable
