#pragma once

#include "model/outfitting/outfitting.h"

namespace sandtable {

/// Puts back those of a model's hidden meshes that an option names.
void showNamedParts(const std::vector<OptionRecipe>& options, const std::vector<Mesh>& hidden,
                    Model& model);

/// Marks the meshes that belong to each option, with a copy of a mesh for each texture or colour
/// that it may have, and adds the options' groups to `result`. `model` is the result's.
void splitByKit(const std::vector<OptionRecipe>& options, Model& model, OutfittedModel& result);

/// How many bits of `KitOptions` the groups use.
int optionCountOf(const std::vector<KitGroup>& groups);

/// Returns every way to choose from the groups, or a sample of `mostOutfits` if there are more.
std::vector<Outfit> outfitsOf(const std::vector<KitGroup>& groups);

/// The heaviest option of each group.
KitOptions likeliestOutfitOf(const std::vector<KitGroup>& groups);

/// An export that bakes vertices holds a unit's poses once for each outfit, so their number is
/// bounded.
constexpr int mostOutfits = 64;

} // namespace sandtable
