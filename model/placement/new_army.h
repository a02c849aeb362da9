#pragma once

#include "model/placement/shape.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns an army that is ready to fight: on its team's side of the terrain, facing the middle,
/// and clear of the other armies where there is room. An empty `unit` gives default soldiers.
SANDTABLE_API Placement newArmy(const Record& project, const QString& unit, const Team& team,
                                float terrainSize);

/// Returns the team after the newest army's team, so that adding two armies in a row makes a
/// battle. Returns null when the project needs another team first.
SANDTABLE_API const Team* teamForNewArmy(const Record& project);

/// Returns a name such as "Red Archer". An empty `unit` stands for default soldiers.
SANDTABLE_API QString armyNameFor(const Team& team, const QString& unit);

/// Returns the metres from one unit to the next at which the army's bodies have room.
SANDTABLE_API float usualSpacingOf(const Placement& army, const Record& project);

/// Returns the team of the army that starts next to the spot, or null if none is near.
SANDTABLE_API const Team* teamBeside(const Record& project, glm::vec2 spot);

} // namespace sandtable
