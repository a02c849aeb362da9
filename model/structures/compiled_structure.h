#pragma once

#include "model/animation/baked_skin.h"
#include "model/platform/export.h"
#include "model/structures/collider.h"
#include "model/structures/pieces.h"
#include "model/structures/supports.h"

namespace sandtable {

/// A structure made ready for a battle, which any number of buildings share. All is in the whole's
/// metres.
struct SANDTABLE_API CompiledStructure {
    /// A firing position that can be manned.
    struct FiringPosition {
        int member = 0;
        Stance stance = Stance::Standing;
        glm::vec3 feet{0};
        float heading = 0;
        Bounds opening{}; ///< Empty if it has none.
    };

    /// Some of its pieces as one figure. Their nodes are at the origin, so that each moves rigidly
    /// however its slot is sheared or mirrored.
    struct Body {
        BakedSkinPtr bakedSkin; ///< Null if there is nothing to draw.
        std::vector<Pieces::Piece> ofNode{};
    };

    CompiledStructure(FlatStructure flat, std::vector<PieceSource> bodies);

    [[nodiscard]] const std::vector<Member>& members() const { return supports.members(); }

    [[nodiscard]] bool barsTheWay(int member) const { return !obstacles[member].empty(); }

    /// Whether it was made from the same records and bodies.
    [[nodiscard]] bool isOf(const FlatStructure& flat,
                            const std::vector<PieceSource>& bodies) const;

    Supports supports;
    std::vector<PieceSource> sources;
    Body standing;
    Body wrecked;
    float ground = 0; ///< The height in it that meets the terrain.
    Bounds bounds;
    std::vector<Collider> colliders;  ///< By member.
    std::vector<Obstacles> obstacles; ///< Likewise.
    std::vector<FiringPosition> firingPositions;
};

using CompiledStructurePtr = std::shared_ptr<const CompiledStructure>;

} // namespace sandtable
