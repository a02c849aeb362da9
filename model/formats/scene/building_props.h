#pragma once

#include "model/formats/scene/export_preview.h"
#include "model/formats/scene/scene_prop.h"
#include "model/formats/scene/shape_library.h"
#include "model/presentation/building_pose.h"

namespace sandtable {

/// Moves the whole parts, ruins and debris of buildings.
class BuildingProps {
public:
    /// Adds a prop for each piece of the buildings that the export keeps.
    BuildingProps(const Battle& battle, const ExportPreview& preview, ShapeLibrary& shapes,
                  std::vector<SceneProp>& props);

    /// Appends what has changed since the previous call. The first call appends every piece.
    void addMoves(const Frame& frame, std::vector<PropMove>& moves);

private:
    /// The standing or the wrecked model of one building.
    struct Body {
        const BuildingInstance* building;
        const CompiledStructure::MergedModel* mergedModel;
        int firstProp;
        Pose last{}; ///< In the building's space.
    };

    [[nodiscard]] bool mayHaveMoved(const BuildingInstance& building, const Frame& frame) const;

    const Battle& m_battle;
    CollapseCache m_collapses;
    std::vector<Body> m_bodies;
    std::optional<int> m_lastFrame;
};

} // namespace sandtable
