#include "model/outfitting/outfitting.h"

#include "model/outfitting/attaching.h"
#include "model/outfitting/grafting.h"
#include "model/outfitting/kit_meshes.h"
#include "model/outfitting/riding.h"
#include "model/outfitting/team_meshes.h"

namespace sandtable {

KitOptions OutfittedModel::outfitFor(float draw) const {
    const auto own = std::ranges::upper_bound(outfits, draw, {}, &Outfit::upTo);
    return (own == outfits.end() ? outfits.back() : *own).options;
}

OutfittedModel outfit(const OutfitRecipe& recipe) {
    const Assembly& assembly = *recipe.assembly;
    OutfittedModel result{assembly.model, recipe.coloring.materials, recipe.clips};
    const bool isHumanoid = assembly.bones.isWhole(*assembly.model);
    if (isHumanoid) {
        result.body.emplace(*assembly.model, assembly.bones);
    }
    if (recipe.options.empty() && recipe.attachments.empty() && recipe.riders.empty() &&
        recipe.wreck.empty() && colorsWholeMaterials(recipe.coloring, *assembly.model)) {
        return result;
    }
    const auto model = std::make_shared<Model>(*assembly.model);
    result.model = model;
    showNamedParts(recipe.options, assembly.hiddenMeshes, *model);
    std::vector<CarriedRecipe> ofRiders;
    for (const CarriedRecipe& attachment : recipe.attachments) {
        if (!recipe.riders.empty() &&
            (attachment.bone.isEmpty() ? !isHumanoid : !model->findNode(attachment.bone))) {
            ofRiders.push_back(attachment);
        } else {
            attach(attachment, outfit(attachment.recipe), *model, result);
        }
    }
    splitByTeamColor(recipe.coloring, assembly.bones[HumanBone::Head], *model, result.dyes);
    if (isHumanoid) {
        result.body.emplace(*model, assembly.bones); // It now has what it holds.
    }
    for (const CarriedRecipe& rider : recipe.riders) {
        seat(rider, outfit(rider.recipe), *assembly.model, *model, result);
    }
    if (result.body) {
        result.body->partOfNode.resize(model->nodes.size());
    }
    for (const CarriedRecipe& attachment : ofRiders) {
        attach(attachment, outfit(attachment.recipe), *model, result);
    }
    for (const CarriedRecipe& wreck : recipe.wreck) {
        result.wreck = static_cast<int>(model->nodes.size());
        graft(wreck, outfit(wreck.recipe), {}, *model, result);
    }
    if (result.body) {
        std::vector<std::optional<int>>& parts = result.body->partOfNode;
        while (parts.size() < model->nodes.size()) {
            parts.push_back(parts[model->nodes[parts.size()].parent]);
        }
    }
    splitByKit(recipe.options, *model, result);
    result.outfits = outfitsOf(result.kitGroups);
    model->usualOutfit = likeliestOutfitOf(result.kitGroups);
    return result;
}

} // namespace sandtable
