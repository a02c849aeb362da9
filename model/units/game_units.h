#pragma once

#include "model/assembly/assembly.h"
#include "model/curves/curve_set.h"
#include "model/units/unit_presets.h"
#include "model/units/unit_template.h"

// Make Unit, and what a game's files add to its guesses.
namespace sandtable {

/// The model from which a unit is made, in its project.
struct UnitSource {
    /// The record's model, which must have been loaded.
    [[nodiscard]] const Model& model() const { return *assembly.model; }

    const ModelRecord& record;
    const Assembly& assembly;
    const Record& project;
    /// Returns another of the project's models, or null.
    std::function<AssemblyPtr(const ModelRecord&)> assemblyOf;
    /// The curve set or chain set that the user has chosen. Otherwise the model's first is taken.
    RecordId chosenSet = RecordId::None;
};

struct NewUnit {
    UnitTemplate unit;
    std::optional<CurveSet> curves{}; ///< The unit does not refer to them yet.
};

/// What a game knows of the units that its own models make. See `pluginBehaviour`.
struct GameUnits {
    using Subject = ModelRecord;

    /// Returns the preset that suits the model, if it is one of the game's.
    std::function<std::optional<UnitPreset>(const UnitSource&)> presetOf = [](const UnitSource&) {
        return std::nullopt;
    };

    /// Adds what the game's files say to a unit that has its guesses and its preset.
    std::function<void(NewUnit&, const UnitSource&)> complete = [](NewUnit&, const UnitSource&) {};
};

SANDTABLE_API UnitPreset likeliestPreset(const UnitSource& source);

/// Returns a unit of the model, which plays the curves and chains that the project has for it.
SANDTABLE_API NewUnit makeUnit(const UnitSource& source, UnitPreset preset);

} // namespace sandtable
