#pragma once

#include "model/assets/model.h"
#include "model/document/project.h"
#include "model/units/unit_template.h"

#include <functional>

// Changes to what a unit inherits or has guessed. Each writes all of it into the unit.
namespace sandtable {

/// The clips end up in the order of their states. Leaving none has them inherited or guessed again.
void editClips(Project& project, RecordId unit, const Model& model,
               const std::function<void(std::vector<StateClip>&)>& edit);

/// Removes the unit's children of that type, so that they are inherited or guessed again.
void resetChildren(Project& project, RecordId unit, const RecordType& type);

/// Sets how fully one of the model's materials takes the team's colour.
void setDye(Project& project, RecordId unit, const Model& model, int material, double strength);

} // namespace sandtable
