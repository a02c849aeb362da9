#pragma once

#include "model/simulation/formation/ranked_army.h"

// How an army in ranks takes its turn at a gap, passes it in a column, and widens again.
namespace sandtable {

/// Takes the army through the stages of passing a gap. `way` leads to the goal, if there is one.
void updateGapClaim(RankedArmy& army, std::optional<glm::vec2> goal,
                    std::span<const glm::vec2> way);

/// How much of its way the army must know. A wide one must see a gap from further off.
float metresToLookAhead(const RankedArmy& army);

/// Whether the army must let friends through a gap before it.
bool waitsAtGap(const RankedArmy& army);

/// Where an army that waits can move up to without getting in their way, or none if it must stay.
std::optional<glm::vec2> placeInQueue(const RankedArmy& army);

/// Where an army that has narrowed heads for: along the gap, or to a goal inside it.
glm::vec2 pointThroughGap(const RankedArmy& army, glm::vec2 goal);

} // namespace sandtable
