#include "tests/bench/rivals.h"

#include "model/geometry/heading.h"

#include <nanoflann.hpp>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

namespace sandtable {
namespace {

/// A set of points, with the adaptor interface that nanoflann requires.
struct Cloud {
    [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.size(); }
    [[nodiscard]] float kdtree_get_pt(std::size_t point, std::size_t axis) const {
        return axis == 0 ? points[point].x : points[point].y;
    }
    template <class Box> bool kdtree_get_bbox(Box& /*box*/) const { return false; }

    std::vector<glm::vec2> points;
};

using Tree =
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Cloud>, Cloud, 2>;

} // namespace

double searchWithNanoflann(const Battle& battle, const Frame& frame) {
    std::array<Cloud, 2> sides;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        sides.at(battle.batchOf(unit).unkeyed.side).points.push_back(frame.units.position[unit]);
    }
    const std::array<Tree, 2> trees{Tree(2, sides[0]), Tree(2, sides[1])};
    double sum = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const glm::vec2& point : sides[side].points) {
            std::array<std::uint32_t, 2> found{};
            std::array<float, 2> distances{};
            trees[1 - side].knnSearch(&point.x, 1, found.data(), distances.data());
            sum += distances[0];
            trees[side].knnSearch(&point.x, 2, found.data(),
                                  distances.data()); // The nearest is the unit itself.
            sum += distances[1];
        }
    }
    return sum;
}

DetourCrowd::DetourCrowd(const Battle& battle, const Frame& frame)
    : m_mesh(dtAllocNavMesh(), dtFreeNavMesh), m_crowd(dtAllocCrowd(), dtFreeCrowd),
      m_seconds(battle.stepSeconds) {
    const float half = battle.ground.halfSize();
    constexpr unsigned short none = 0xFFFF;
    constexpr std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0};
    constexpr std::array<unsigned short, 8> square{0, 1, 2, 3, none, none, none, none};
    constexpr unsigned short flags = 1;
    constexpr unsigned char area = 0;
    dtNavMeshCreateParams ground{.verts = corners.data(),
                                 .vertCount = 4,
                                 .polys = square.data(),
                                 .polyFlags = &flags,
                                 .polyAreas = &area,
                                 .polyCount = 1,
                                 .nvp = 4,
                                 .bmin = {-half, 0, -half},
                                 .bmax = {half, 1, half},
                                 .walkableHeight = 2,
                                 .walkableRadius = 0.4F,
                                 .walkableClimb = 1,
                                 .cs = 2 * half,
                                 .ch = 1};
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&ground, &data, &size) ||
        dtStatusFailed(m_mesh->init(data, size, DT_TILE_FREE_DATA)) ||
        !m_crowd->init(battle.unitCount(), 0.4F, m_mesh.get())) {
        throw std::runtime_error("DetourCrowd could not be set up");
    }
    // The ranges are 12 and 30 radii, as in the library's own demo.
    const dtCrowdAgentParams agent{.radius = 0.4F,
                                   .height = 1.8F,
                                   .maxAcceleration = 20,
                                   .maxSpeed = 4,
                                   .collisionQueryRange = 4.8F,
                                   .pathOptimizationRange = 12,
                                   .separationWeight = 2,
                                   .updateFlags = DT_CROWD_SEPARATION};
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const glm::vec3 feet = frame.units.feet(unit);
        const glm::vec2 way = directionOf(frame.units.heading[unit]) * frame.units.speed[unit];
        const glm::vec3 velocity(way.x, 0, way.y);
        const int number = m_crowd->addAgent(&feet.x, &agent);
        if (m_crowd->getAgent(number)->state != DT_CROWDAGENT_STATE_WALKING) {
            throw std::runtime_error("an agent is off DetourCrowd's mesh");
        }
        m_crowd->requestMoveVelocity(number, &velocity.x);
    }
}

void DetourCrowd::step() {
    m_crowd->update(m_seconds, nullptr);
}

} // namespace sandtable
