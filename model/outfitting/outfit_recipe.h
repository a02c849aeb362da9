#pragma once

#include "model/assembly/assembly.h"
#include "model/core/images.h"
#include "model/units/team_coloring.h"
#include "model/units/unit_action.h"

namespace sandtable {

struct CarriedRecipe;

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

    bool operator==(const OutfitRecipe&) const = default;
};

/// A rider or an attachment.
struct CarriedRecipe {
    RecordId record = RecordId::None;
    QString name;
    std::optional<int> bone; ///< Index in the carrier's nodes. None is guessed.
    /// From the carried model's units to the carrier's, in the axes of the anchor.
    glm::mat4 placing{1};
    OutfitRecipe recipe;

    bool operator==(const CarriedRecipe&) const = default;
};

} // namespace sandtable
