#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// Guesses the clips for each state from their names and from the weapon that the model holds. A
/// state with no likely clip gets none.
SANDTABLE_API std::vector<StateClip> guessClips(const Model& model);

enum class Weapon { Blade, Spear, Missile };

/// Returns `guessClips`, followed by guesses for the finer actions. Given a weapon, it prefers the
/// clips for that to those for the one that the model holds.
SANDTABLE_API std::vector<StateClip> guessClipsAndActions(const Model& model,
                                                          std::optional<Weapon> weapon = {});

/// Returns the names of all the model's clips, with the likeliest for the action first.
SANDTABLE_API QStringList clipsByLikelihood(const Model& model, UnitAction action);

/// Returns the clips that a template or a placement plays: the listed ones, or else guessed ones.
SANDTABLE_API std::vector<StateClip> clipsOf(const Record& unit, const Record& project,
                                             const Model& model);

/// Filters `clips` by stance. If none is left, kneeling or prone clips are guessed from the model.
std::vector<StateClip> clipsInStance(Stance stance, std::vector<StateClip> clips,
                                     const Model& model);

/// Whether `clips` has an attack, and neither its name nor the model's nodes suggest shooting.
bool fightsHandToHand(const Model& model, const std::vector<StateClip>& clips);

} // namespace sandtable
