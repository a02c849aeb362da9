#pragma once

#include "model/battle/soldier_state.h"

#include <glm/common.hpp>

#include <algorithm>
#include <vector>

namespace sandtable {

class BuildingSet;

/// A spot beside a wall, or beside its rubble once it has fallen, for one man.
struct CoverPoint {
    /// Whether the wall is beside or before a man who looks along that unit vector.
    [[nodiscard]] bool shieldsFrom(glm::vec2 direction) const {
        return direction.x * toWall.x + direction.y * toWall.y > -0.35F;
    }

    glm::vec2 position;
    glm::vec2 toWall; ///< A unit vector.
};

/// The points round a battle's buildings at which skirmishers take cover.
class CoverMap {
public:
    CoverMap() = default;
    explicit CoverMap(const BuildingSet& buildings);

    [[nodiscard]] const std::vector<CoverPoint>& points() const { return m_points; }

    /// Visits the number of each point within the square that reaches that far, and of some more.
    template <class Visit> void forEachNear(glm::vec2 centre, float reach, Visit visit) const {
        for (int strip = stripOf(centre.y - reach); strip <= stripOf(centre.y + reach); ++strip) {
            auto point =
                std::ranges::lower_bound(m_points, std::pair(strip, centre.x - reach), {}, keyOf);
            for (; point != m_points.end() && keyOf(*point) <= std::pair(strip, centre.x + reach);
                 ++point) {
                visit(static_cast<CoverNumber>(point - m_points.begin()));
            }
        }
    }

private:
    static int stripOf(float z) { return static_cast<int>(glm::floor(z / 8)); }
    static std::pair<int, float> keyOf(const CoverPoint& point) {
        return {stripOf(point.position.y), point.position.x};
    }

    std::vector<CoverPoint> m_points; ///< Sorted by `keyOf`.
};

} // namespace sandtable
