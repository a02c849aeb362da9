#pragma once

#include "model/animation/human_body.h"
#include "model/outfitting/outfit_recipe.h"

namespace sandtable {

/// One of a kit's options, with its chance within its group.
struct KitChoice {
    KitOptions option = 0;
    float weight = 1;
};

/// The options of which a man gets one.
using KitGroup = std::vector<KitChoice>;

/// A set of options that men have together.
struct Outfit {
    KitOptions options = 0;
    float upTo = 1; ///< The share of the men who have this outfit or an earlier one.
};

/// A unit's model with its riders, attachments and all of its kit in it, so that whatever draws or
/// exports a model shows them too. The nodes, materials and clips of the unit's own model come
/// first, and keep their indices.
struct SANDTABLE_API OutfittedModel {
    /// Returns the options of the man who has drawn this number, from 0 to 1.
    [[nodiscard]] KitOptions outfitFor(float draw) const;

    ModelPtr model;
    Dyes dyes;
    ActionClips clips;
    std::vector<KitGroup> kitGroups{};
    std::vector<Outfit> outfits{{}};
    /// The unit's own body if it is a humanoid, or else that of its first humanoid rider.
    std::optional<HumanBody> body{};
    /// For each rider and attachment, the node along whose axes its `position` is counted. The next
    /// node is its child, at that position.
    std::map<RecordId, int> anchors{};
    std::optional<int> wreck{}; ///< The node that holds the wreck, which only a dead unit shows.
};

/// The most options in a unit's kit and its riders' kits together.
constexpr int mostKitOptions = std::numeric_limits<KitOptions>::digits;

/// The model is the recipe's own, unless something in it has to change.
SANDTABLE_API OutfittedModel outfit(const OutfitRecipe& recipe);

} // namespace sandtable
