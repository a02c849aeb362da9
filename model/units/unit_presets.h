#pragma once

#include "model/assets/model.h"
#include "model/units/clip_guess.h"
#include "model/units/unit_template.h"

// Ready-made ways of fighting, which are written into a template's fields.
namespace sandtable {

enum class UnitPreset { Infantry, Spearmen, Archers, Cavalry, Riflemen, Vehicle, Horde };

/// What a menu shows for a preset.
struct UnitPresetInfo {
    UnitPreset preset;
    QString key;
    QString label;
    QString help;
};

/// All the presets, in the order of the enumerators.
SANDTABLE_API const std::vector<UnitPresetInfo>& unitPresets();

/// Returns the preset that best suits the names in the model and the template's clips and size.
SANDTABLE_API UnitPreset likeliestPreset(const UnitTemplate& unit, const Model& model);

/// Writes the preset's fields, and unsets those that only other presets write. The model, the clips
/// and the body's radius and height stay, and so does its length if the preset has a long body.
SANDTABLE_API void applyPreset(UnitTemplate& unit, UnitPreset preset);

/// The weapon whose clips suit the preset, if any does.
SANDTABLE_API std::optional<Weapon> weaponOf(UnitPreset preset);

} // namespace sandtable
