#pragma once

#include "model/geometry/transform.h"
#include "model/structures/pieces.h"

namespace sandtable {

/// A rigid piece of a structure, where it stands in the structure's space.
struct CollapsePiece {
    int member = 0;
    PieceKind kind = PieceKind::Whole;
    std::vector<glm::vec3> corners{}; ///< Three for each triangle.

    bool operator==(const CollapsePiece&) const = default;
};

/// A structure on its ground.
struct CollapseSite {
    std::vector<CollapsePiece> pieces;
    std::function<float(glm::vec2)>
        groundAt; ///< The ground's height at (x, z) of the structure's space.
};

/// The rigid bodies of one structure. Standing pieces and ruins are fixed, and debris falls.
class SANDTABLE_API CollapsePhysics {
public:
    static constexpr int stepsASecond = 60;

    /// The site must outlive this object.
    explicit CollapsePhysics(const CollapseSite& site);
    ~CollapsePhysics();

    /// Replaces the standing pieces of the members by their ruins and their debris.
    void release(std::span<const int> members);

    void step();

    /// Whether a step would change nothing. That is so at most 8 s after the last release.
    [[nodiscard]] bool isAtRest() const;

    /// Each piece of debris that is awake, with how it has moved from where it stood.
    [[nodiscard]] std::vector<std::pair<int, Transform>> movingPieces() const;

private:
    class World;
    std::unique_ptr<World> m_world;
};

} // namespace sandtable
