#pragma once

#include "model/battle/frame.h"
#include "model/simulation/pathing/navigation.h"

// Finding a way round cliffs and no-go areas. A route is named by the goal cell of its flow field.
namespace sandtable {

/// The flow fields that the living units of one frame follow, gathered so that a step can read them
/// without a lock.
class Routes {
public:
    /// Collects the frame's routes, and returns how many lack a flow field that covers their units.
    /// Call `fetch` with each number below that, on any thread.
    std::size_t gather(const Navigation& navigation, const Frame& frame);
    void fetch(std::size_t lacking);

    /// The heading from `position` along one of the gathered routes, or none at the route's end.
    [[nodiscard]] std::optional<float> headingAlong(const FlowFieldCache& flowFields, Cell route,
                                                    glm::vec2 position) const;

private:
    struct Route {
        FlowFieldPtr field;
        std::vector<Cell> followers; ///< The cells in which the route's units stand.
    };
    using Table = std::map<std::pair<const FlowFieldCache*, Cell>, Route>;

    Table m_routes;
    std::vector<Table::iterator> m_lacking;
};

/// If walls enclose the goal, returns the point nearest to it on the unit's side of them, along the
/// `heading` that leads there. Otherwise returns the goal. The grid must not be open.
glm::vec2 goalOutsideWalls(const NavGrid& navGrid, glm::vec2 position, glm::vec2 goal,
                           float heading);

/// The route to a goal, or none if the way is straight or there is no way.
Cell routeTo(const NavGrid& navGrid, glm::vec2 position, glm::vec2 goal);

/// The route for a unit without a goal, which marches from `start` as far as it can along its
/// heading; or none. The unit holds that heading until an obstacle is near, and then holds its
/// route until the way ahead is clear.
Cell routeAlongHeading(const NavGrid& navGrid, glm::vec2 position, const Spot& start,
                       Cell routeSoFar);

} // namespace sandtable
