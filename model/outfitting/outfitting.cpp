#include "model/outfitting/outfitting.h"

#include "model/outfitting/attaching.h"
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
    if (recipe.options.empty() && recipe.attachments.empty() && recipe.riders.empty() &&
        colorsWholeMaterials(recipe.coloring, *assembly.model)) {
        result.body =
            isHumanoid ? std::optional(HumanBody(*assembly.model, assembly.bones)) : std::nullopt;
        return result;
    }
    const auto model = std::make_shared<Model>(*assembly.model);
    result.model = model;
    showNamedParts(recipe.options, assembly.hiddenMeshes, *model);
    for (const CarriedRecipe& attachment : recipe.attachments) {
        attach(attachment, outfit(attachment.recipe), assembly.bones, *model, result);
    }
    splitByTeamColor(recipe.coloring, assembly.bones[HumanBone::Head], *model, result.dyes);
    if (isHumanoid) {
        result.body.emplace(*model, assembly.bones);
    }
    for (const CarriedRecipe& rider : recipe.riders) {
        seat(rider, outfit(rider.recipe), *assembly.model, *model, result);
    }
    if (result.body) {
        result.body->partOfNode.resize(model->nodes.size());
    }
    splitByKit(recipe.options, *model, result);
    result.outfits = outfitsOf(result.kitGroups);
    model->usualOutfit = likeliestOutfitOf(result.kitGroups);
    return result;
}

} // namespace sandtable
