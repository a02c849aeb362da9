#pragma once

#include "model/assets/model.h"
#include "model/battle/appearance.h"
#include "model/document/project.h"
#include "model/placement/placement.h"

#include <set>

namespace sandtable {

/// The clips that a unit plays in one stance.
struct StanceClips {
    ActionClips clips;
    bool isFaked =
        false; ///< The model has no clips for the stance, so these are the standing ones.
};

/// Returns the clips of each action of a template or a placement, with those that are missing
/// borrowed from other actions. `fighter` holds the filled-in traits of the unit that fights, which
/// for a rider are his mount's.
StanceClips actionClipsOf(const Record& unit, const UnitTraits& fighter, Stance stance,
                          const Project& project, const Model& model);

/// Gives the finer actions for which the unit requests chains those chains' clips, by which the
/// actions are timed.
void timeActionsByChains(const ChainRig& rig, ActionClips& clips);

/// Returns the clips that any action plays.
std::set<int> clipsOfActions(const ActionClips& clips);

/// Returns the clips that the placement's keys play.
std::set<int> keyedClipsOf(const Placement& placement, const Model& model);

/// Warns of each key of the army whose clip none of the appearances can play.
Diagnostics problemsOfKeyedClips(const Placement& army,
                                 const std::vector<const Appearance*>& appearances);

} // namespace sandtable
