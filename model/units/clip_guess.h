#pragma once

#include "model/assets/model.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// The clips that suit each state, judged by their names. A state with no likely clip gets none.
std::vector<StateClip> guessClips(const Model& model);

/// The clips that a template or a placement plays: those listed for it, or else those guessed.
std::vector<StateClip> clipsOf(const Record& unit, const Record& project, const Model& model);

/// A template that wears the model, with the guessed clips written in so that they can be changed.
UnitTemplate unitForModel(const ModelRecord& record, const Model& model);

} // namespace sandtable
