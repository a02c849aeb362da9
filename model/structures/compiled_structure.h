#pragma once

#include "model/animation/baked_skin.h"
#include "model/platform/export.h"
#include "model/structures/collider.h"
#include "model/structures/pieces.h"
#include "model/structures/supports.h"

namespace sandtable {

/// A structure prepared for a battle, which any number of buildings share. All positions are in the
/// structure's metres.
struct SANDTABLE_API CompiledStructure {
    /// A firing position that a soldier can occupy.
    struct FiringPosition {
        int member = 0;
        Stance stance = Stance::Standing;
        glm::vec3 feet{0};
        float heading = 0;
        Bounds opening{}; ///< The bounds of its hole. Empty if it has none.
    };

    /// Some of the structure's pieces, merged into one model with a node for each piece. The nodes
    /// are at the origin, so that each piece moves rigidly however its slot is sheared or mirrored.
    struct MergedModel {
        BakedSkinPtr bakedSkin; ///< Null if there is nothing to draw.
        std::vector<Pieces::Piece> ofNode{};
    };

    CompiledStructure(FlatStructure flat, std::vector<PieceSource> pieceSources);

    [[nodiscard]] const std::vector<Member>& members() const { return supports.members(); }

    [[nodiscard]] bool blocksMovement(int member) const { return !obstacles[member].empty(); }

    /// Whether the structure was compiled from the same records and models as these.
    [[nodiscard]] bool isCompiledFrom(const FlatStructure& flat,
                                      const std::vector<PieceSource>& pieceSources) const;

    /// Whether both stop the same shots and walkers, and fall alike, however they are drawn.
    [[nodiscard]] bool isFoughtLike(const CompiledStructure& other) const;

    Supports supports;
    std::vector<PieceSource> sources;
    MergedModel standing; ///< The pieces that are shown while their members stand.
    MergedModel wrecked;  ///< The ruins and the debris.
    float ground = 0;     ///< The height in the structure that meets the terrain.
    Bounds bounds;
    std::vector<Collider> colliders;  ///< Indexed by member.
    std::vector<Obstacles> obstacles; ///< Indexed by member.
    std::vector<FiringPosition> firingPositions;
};

using CompiledStructurePtr = std::shared_ptr<const CompiledStructure>;

} // namespace sandtable
