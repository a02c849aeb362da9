#pragma once

#include "model/battle/army_state.h"
#include "model/navigation/flow_field.h"

// A formation's way round obstacles and through gaps.
namespace sandtable {

/// Points two metres apart along the first `metres` of the way, from `from` itself.
std::vector<glm::vec2> traceWay(const FlowFieldCache& flowFields, glm::vec2 from, glm::vec2 goal,
                                float metres);

/// The goal if a path leads there, or else a point short of whatever cuts it off.
glm::vec2 reachableTowards(const NavGrid& navGrid, glm::vec2 from, glm::vec2 goal);

/// The point to head for next: the goal if nothing is in the way, and else a point some way along.
glm::vec2 steerPointOn(const NavGrid& navGrid, std::span<const glm::vec2> way, glm::vec2 goal);

/// A point to one side that takes a front of that width clear of a broad obstacle on its way from
/// `from` to `to`. There is none if nothing broad is in the way, or if there is no room beside it.
std::optional<glm::vec2> pointBesideObstacle(const NavGrid& navGrid, glm::vec2 from, glm::vec2 to,
                                             float width);

struct GapAhead {
    Gap gap;
    float metres = 0; ///< Along the way to its narrowest place.
};

/// The first gap on the way that is narrower than `width`, or none. An obstacle that takes up
/// little of the front makes no gap, since the men can pass on both sides of it.
std::optional<GapAhead> findGap(const NavGrid& navGrid, std::span<const glm::vec2> way,
                                glm::vec2 goal, float width);

} // namespace sandtable
