#pragma once

#include "model/placement/shape.h"
#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// Returns an army that is ready to fight: on its team's side of the terrain, facing the middle,
/// and clear of water and the other armies where there is room. An empty `unit` gives default
/// soldiers.
SANDTABLE_API Placement newArmy(const Record& project, const QString& unit, const Team& team,
                                const Heightfield& ground);

/// Turns an army that has just left the team `before` the way that its new team faces, unless the
/// user has turned it. If it also stands where `newArmy` put it, it moves to the new team's side.
SANDTABLE_API void joinNewTeam(Placement& army, const Team& before, const Record& project,
                               const Heightfield& ground);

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
