#pragma once

#include "model/simulation/frame.h"

// Finding a way round cliffs and no-go areas.
namespace sandtable {

/// The flow fields that the living units of one frame follow, gathered so that a step can read them
/// without a lock.
class Routes {
public:
    void gather(const Battle& battle, const Frame& frame);

    /// The way on from `position` along a route of that frame's. None once it has arrived.
    [[nodiscard]] std::optional<float> headingAlong(const Wayfinder& ways, Cell route,
                                                    glm::vec2 position) const;

private:
    std::map<std::pair<const Wayfinder*, Cell>, FlowFieldPtr> m_fields;
};

/// The route to a goal, or none if the way is straight or there is no way.
Cell routeTo(const Passage& passage, glm::vec2 position, glm::vec2 goal);

/// The same for a unit that marches from `start` as far as it can along its heading. It holds to
/// that heading until an obstacle is near, and then to its route until the way ahead is clear.
Cell routeOfMarch(const Passage& passage, glm::vec2 position, const Spot& start, Cell routeSoFar);

} // namespace sandtable
