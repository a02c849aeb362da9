#pragma once

#include "model/formats/battle_export.h"
#include "model/presentation/building_pose.h"

namespace sandtable {

/// The rigid pieces of a battle's buildings: whole parts, ruins and debris.
class BuildingPieces {
public:
    /// The meshes of one piece of a blueprint, which the buildings of that share.
    struct Shape {
        const Model* model;
        int node;

        [[nodiscard]] std::vector<const Mesh*> meshes() const;
    };

    struct Prop {
        QString name; ///< Its building's and its slot's.
        int shape = 0;
    };

    struct Move {
        int prop = 0;
        Transform place; ///< In the world. Its scale is 1.
        bool isShown = true;
    };

    /// The battle must outlive it.
    BuildingPieces(const Battle& battle, const Scope& scope);

    /// Those that differ from the last frame that was asked for; at first, all.
    std::vector<Move> movesOn(const Frame& frame);

    std::vector<Shape> shapes;
    std::vector<Prop> props;

private:
    struct Body {
        const BuildingInstance* building;
        const CompiledStructure::Body* body;
        int firstProp;
    };

    [[nodiscard]] bool mayHaveMoved(const BuildingInstance& building, const Frame& frame) const;

    const Battle& m_battle;
    std::vector<Body> m_bodies;
    std::vector<Transform> m_last; ///< By prop, in its house's frame.
    std::optional<int> m_lastFrame;
};

} // namespace sandtable
