#pragma once

#include "model/battle/frame.h"
#include "model/simulation/pathing/navigation.h"

// Finding a way round cliffs and no-go areas.
namespace sandtable {

/// The flow fields that the living units of one frame follow, gathered so that a step can read them
/// without a lock.
class Routes {
public:
    /// Returns how many of them are lacking. Each of those must be fetched, on any thread.
    std::size_t gather(const Navigation& navigation, const Frame& frame);
    void fetch(std::size_t lacking);

    /// The way on from `position` along a route of that frame's. None once it has arrived.
    [[nodiscard]] std::optional<float> headingAlong(const FlowFieldCache& navigation, Cell route,
                                                    glm::vec2 position) const;

private:
    struct Route {
        FlowFieldPtr field;
        std::vector<Cell> followers; ///< Where they stand.
    };
    using Table = std::map<std::pair<const FlowFieldCache*, Cell>, Route>;

    Table m_routes;
    std::vector<Table::iterator> m_lacking;
};

/// Where walls shut the goal in, the nearest ground to it on the unit's own side of them, along the
/// `heading` that leads there. Otherwise the goal. The passage must not be open.
glm::vec2 shortOf(const NavGrid& navGrid, glm::vec2 position, glm::vec2 goal, float heading);

/// The route to a goal, or none if the way is straight or there is no way.
Cell routeTo(const NavGrid& navGrid, glm::vec2 position, glm::vec2 goal);

/// The same for a unit that marches from `start` as far as it can along its heading. It holds to
/// that heading until an obstacle is near, and then to its route until the way ahead is clear.
Cell routeOfMarch(const NavGrid& navGrid, glm::vec2 position, const Spot& start, Cell routeSoFar);

} // namespace sandtable
