#pragma once

#include "model/formats/battle_export.h"
#include "model/formats/scene/scene_prop.h"
#include "model/formats/scene/shape_library.h"
#include "model/presentation/projectiles.h"

#include <deque>

namespace sandtable {

/// Shows shots and spent projectiles by a pool of props. A prop is used again once its projectile
/// has gone, so there are only as many as are ever seen at once.
class ProjectileProps {
public:
    ProjectileProps(const Battle& battle, const ExportScope& scope, ShapeLibrary& shapes,
                    std::vector<SceneProp>& props);

    /// Appends what has changed since the previous call, and adds props if the pool has too few.
    void addMoves(const Frame& frame, const ShieldMatrices& shields, std::vector<PropMove>& moves);

private:
    struct Shown {
        int shape;
        Transform place;
        int prop = 0;
    };
    using ShownById = std::multimap<ProjectileId, Shown>;

    [[nodiscard]] ShownById shownOn(const Frame& frame, const ShieldMatrices& shields) const;
    int takeProp(int shape);

    const Battle& m_battle;
    const ExportScope& m_scope;
    std::vector<SceneProp>& m_props;
    std::vector<std::optional<int>> m_shapeOfBatch; ///< None if its shots are not exported.
    ShownById m_shown;
    std::map<int, std::deque<int>> m_free; ///< The hidden props, by shape.
};

} // namespace sandtable
