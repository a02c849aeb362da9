#pragma once

#include "model/assets/model.h"
#include "model/document/project.h"
#include "model/platform/export.h"
#include "model/units/game_units.h"
#include "model/units/team_coloring.h"
#include "model/units/unit_template.h"
#include "model/units/wheels.h"

#include <functional>

// Changes to the children that a unit inherits or guesses. An edit stores the whole resulting list
// in the unit itself.
namespace sandtable {

/// Edits the unit's clips, and sorts them by state. If none is left, they are inherited or guessed
/// again.
SANDTABLE_API void editClips(Project& project, RecordId unit, const Model& model,
                             const std::function<void(std::vector<StateClip>&)>& edit);

/// Removes the unit's children of that type, so that they are inherited or guessed again.
SANDTABLE_API void resetChildren(Project& project, RecordId unit, const RecordType& type);

/// Changes where a unit takes its team's colour. What it inherited or had guessed becomes its own.
SANDTABLE_API void editTeamColoring(Project& project, RecordId unit, const Model& model,
                                    const std::function<void(TeamColoring&)>& edit);

/// Adds a unit that Make Unit has made, and its curves if it has any.
SANDTABLE_API void addUnit(Project& project, NewUnit made);

/// Makes a node of the unit's model roll at its measured radius, or stops one that rolls. The unit
/// gets a curve set if it has none, and the node a pivot if its origin is off its axle. `scale` is
/// the metres in one unit of the model. Returns the wheel, or none if it was stopped.
SANDTABLE_API Result<std::optional<Wheel>> toggleWheel(Project& project, RecordId unit,
                                                       const Model& model, int node, float scale);

} // namespace sandtable
