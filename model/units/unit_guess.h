#pragma once

#include "model/animation/baked_skin.h"
#include "model/assembly/assembly.h"
#include "model/platform/export.h"
#include "model/units/clip_guess.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// Returns the parts to hide. Character packs hang every weapon on a socket at once, so only one
/// part per socket stays: a shield or a weapon to shoot with, or else the first. A bow takes both
/// hands.
SANDTABLE_API QStringList spareParts(const Model& model);

/// Returns the record of a newly imported model with guesses filled in: its orientation, a human
/// height for a character of an implausible size, and its spare weapons hidden. `record` needs only
/// its name and its files. `assembly` must be built from `record` and have a model.
ModelRecord withGuesses(ModelRecord record, const Assembly& assembly);

/// Returns a template that uses the model, with its clips, body size and way of fighting guessed.
/// The guesses are stored as fields, so that the designer can change them.
SANDTABLE_API UnitTemplate unitForModel(const ModelRecord& record, const Assembly& assembly,
                                        std::optional<Weapon> weapon = {});

} // namespace sandtable
