#pragma once

#include "model/animation/baked_skin.h"
#include "model/assembly/assembly.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// The record for a newly imported file, with what can be guessed written in: how it stands, a
/// human height for a character of no such size, and its spare weapons hidden. `record` need have
/// only its name and its files, and `assembly` must be of it and have a model.
ModelRecord withGuesses(ModelRecord record, const Assembly& assembly);

/// A template that wears the model, with its clips, its body's size and its way of fighting
/// guessed. The guesses are written in, so that they can be changed.
UnitTemplate unitForModel(const ModelRecord& record, const Assembly& assembly);

/// How each material takes the team's colour on a template or a placement. Unless it lists some,
/// those with "team" in their name take it, or failing those all do, faintly.
Dyes dyesOf(const Record& unit, const Record& project, const Model& model);

} // namespace sandtable
