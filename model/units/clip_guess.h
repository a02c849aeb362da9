#pragma once

#include "model/assets/model.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// The clips that suit each state, judged by their names and by the weapon that the model holds.
/// A state with no likely clip gets none.
std::vector<StateClip> guessClips(const Model& model);

/// The model's clips, those whose names suit the state first.
QStringList clipsByLikelihood(const Model& model, UnitState state);

/// The clips that a template or a placement plays: those listed for it, or else those guessed.
std::vector<StateClip> clipsOf(const Record& unit, const Record& project, const Model& model);

/// Those of the clips that are for that stance. If none is, a kneeling or a prone one is guessed.
std::vector<StateClip> clipsInStance(Stance stance, std::vector<StateClip> clips,
                                     const Model& model);

/// Whether it has an attack among these clips, and neither that nor the model speaks of shooting.
bool fightsHandToHand(const Model& model, const std::vector<StateClip>& clips);

} // namespace sandtable
