#pragma once

#include "model/assets/model.h"
#include "model/battle/appearance.h"
#include "model/document/project.h"
#include "model/placement/placement.h"

#include <set>

// Chooses the clips that a batch of units plays.
namespace sandtable {

/// Sets the appearance's `clips`, `acts` and `fakedStance`. Returns every clip that may be played.
std::set<int> chooseClips(Appearance& appearance, const Placement& placement, Stance stance,
                          const Project& project, const Model& model);

/// Warns of each of the army's keys that names a clip which none of its units can play.
Diagnostics problemsOfKeyedClips(const Placement& army,
                                 const std::vector<const Appearance*>& appearances);

} // namespace sandtable
