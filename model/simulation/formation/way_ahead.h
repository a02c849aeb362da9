#pragma once

#include "model/battle/army_state.h"
#include "model/navigation/flow_field.h"

// A formation's way round obstacles and through gaps.
namespace sandtable {

/// Points two metres apart along the first tens of metres of the way, from `from` itself.
std::vector<glm::vec2> traceWay(const FlowFieldCache& flowFields, glm::vec2 from, glm::vec2 goal);

/// The point to head for next: the goal if nothing is in the way, and else a point some way along.
glm::vec2 steerPointOn(const NavGrid& navGrid, std::span<const glm::vec2> way, glm::vec2 goal);

/// The first gap on the way that is narrower than `width`, or none. An obstacle that takes up
/// little of the front makes no gap, since the men can pass on both sides of it.
std::optional<Gap> findGap(const NavGrid& navGrid, std::span<const glm::vec2> way, float width);

} // namespace sandtable
