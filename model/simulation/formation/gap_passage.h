#pragma once

#include "model/simulation/formation/ranked_army.h"

// How an army in ranks takes its turn at a gap, passes it in a column, and widens again.
namespace sandtable {

/// Takes the army through the stages of passing a gap. `way` leads to the goal, if there is one.
void updateGapClaim(RankedArmy& army, std::optional<glm::vec2> goal,
                    std::span<const glm::vec2> way);

/// Where an army that has narrowed heads for: along the gap, or to a goal inside it.
glm::vec2 pointThroughGap(const RankedArmy& army, glm::vec2 goal);

} // namespace sandtable
