#pragma once

#include "model/assembly/assembly.h"
#include "model/core/images.h"
#include "model/units/team_coloring.h"
#include "model/units/unit_action.h"

namespace sandtable {

/// A rider or an attachment. It is a template only because it and `OutfitRecipe` hold each other.
template <class Recipe> struct Carried {
    RecordId record = RecordId::None;
    QString name;
    QString bone; ///< A node of the carrier, or of one of its riders. Empty is guessed.
    /// From the carried model's units to the carrier's, in the axes of the anchor.
    glm::mat4 placing{1};
    Recipe recipe;

    bool operator==(const Carried&) const = default;
};

using CarriedRecipe = Carried<struct OutfitRecipe>;

/// A `KitOption` with its texture loaded.
struct OptionRecipe {
    QString part;
    QString group;
    float weight = 1;
    QString material{};
    ImagePtr texture{};
    std::optional<QColor> color{};

    bool operator==(const OptionRecipe&) const = default;
};

/// All that `outfit` reads to make one unit's model. Equal recipes give equal results.
struct OutfitRecipe {
    AssemblyPtr assembly; ///< It must have a model.
    TeamColoring coloring;
    ActionClips clips{};
    std::vector<OptionRecipe> options{};
    std::vector<CarriedRecipe> attachments{};
    std::vector<CarriedRecipe> riders{};
    std::vector<CarriedRecipe> wreck{}; ///< At most one, which stands on the model's origin.

    bool operator==(const OutfitRecipe&) const = default;
};

} // namespace sandtable
