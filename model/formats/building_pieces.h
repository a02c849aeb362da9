#pragma once

#include "model/formats/battle_export.h"
#include "model/platform/export.h"
#include "model/presentation/building_pose.h"

namespace sandtable {

/// The rigid pieces of a battle's buildings: whole parts, ruins and debris.
class SANDTABLE_API BuildingPieces {
public:
    /// The meshes of one piece of a compiled structure, shared by all buildings of that structure.
    struct Shape {
        const Model* model;
        int node;

        [[nodiscard]] std::vector<const Mesh*> meshes() const;
    };

    /// One instance of a shape, in one building.
    struct Prop {
        QString name; ///< The building's name, followed by the slot's.
        int shape = 0;
    };

    /// A change in a prop's transform or visibility.
    struct Move {
        int prop = 0;
        Transform place; ///< The world transform, with a scale of 1.
        bool isShown = true;
    };

    /// The battle must outlive this object.
    BuildingPieces(const Battle& battle, const ExportScope& scope);

    /// Returns the props that have changed since the previous call. The first call returns all of
    /// them.
    std::vector<Move> movesOn(const Frame& frame);

    std::vector<Shape> shapes;
    std::vector<Prop> props;

private:
    struct MergedModel {
        const BuildingInstance* building;
        const CompiledStructure::MergedModel* mergedModel;
        int firstProp;
    };

    [[nodiscard]] bool mayHaveMoved(const BuildingInstance& building, const Frame& frame) const;

    const Battle& m_battle;
    CollapseCache m_collapses;
    std::vector<MergedModel> m_bodies;
    std::vector<Transform> m_last; ///< Each prop's last transform, in its building's space.
    std::optional<int> m_lastFrame;
};

} // namespace sandtable
