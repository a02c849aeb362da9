#pragma once

#include "model/animation/baked_skin.h"
#include "model/assembly/assembly.h"
#include "model/platform/export.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// Returns the record of a newly imported model with guesses filled in: its orientation, a human
/// height for a character of an implausible size, and its spare weapons hidden. `record` needs only
/// its name and its files. `assembly` must be built from `record` and have a model.
ModelRecord withGuesses(ModelRecord record, const Assembly& assembly);

/// Returns a template that uses the model, with its clips, body size and way of fighting guessed.
/// The guesses are stored as fields, so that the designer can change them.
SANDTABLE_API UnitTemplate unitForModel(const ModelRecord& record, const Assembly& assembly);

} // namespace sandtable
