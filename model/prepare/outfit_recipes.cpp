#include "model/prepare/outfit_recipes.h"

#include "model/assembly/keying.h"
#include "model/assets/stand_in.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/prepare/action_clips.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

/// Riders may carry riders, so their number could otherwise grow without bound.
constexpr int mostRiders = 16;

const AssemblyPtr& standInAssembly() {
    static const AssemblyPtr assembly = [] {
        const auto made = std::make_shared<Assembly>();
        made->model = standInModel();
        made->height = restBounds(*made->model).size().y;
        return made;
    }();
    return assembly;
}

/// A rider or an attachment goes by its own name, or else by that of what it refers to.
QString nameOf(const Record& record, const QString& referred) {
    return record.name.isEmpty() ? referred : record.name;
}

/// Follows the names of riders and attachments at the front of a name, and calls `has` with the
/// model that they lead to and the rest of the name.
template <class Has> bool hasNamed(const OutfitRecipe& recipe, const QString& name, Has has) {
    for (const std::vector<CarriedRecipe>* list : {&recipe.riders, &recipe.attachments}) {
        for (const CarriedRecipe& carried : *list) {
            if (name.startsWith(carried.name + '/') &&
                hasNamed(carried.recipe, name.mid(carried.name.size() + 1), has)) {
                return true;
            }
        }
    }
    return has(recipe, name);
}

bool hasMaterial(const OutfitRecipe& recipe, const QString& name) {
    return hasNamed(recipe, name, [](const OutfitRecipe& own, const QString& rest) {
        return own.assembly->model->findMaterial(rest).has_value();
    });
}

/// Each group that changes a material multiplies the copies of its meshes.
constexpr std::size_t mostLooksOfMaterial = 64;

/// The number of looks that the groups which change the option's material give it.
std::size_t lookCountOf(const OptionRecipe& option, const std::vector<OptionRecipe>& options) {
    std::set<QString> groups;
    for (const OptionRecipe& other : options) {
        if ((other.color || other.texture) &&
            (other.material == option.material || other.material.isEmpty() ||
             option.material.isEmpty())) {
            groups.insert(other.group);
        }
    }
    std::size_t count = 1;
    for (const QString& group : groups) {
        count = std::min(mostLooksOfMaterial + 1,
                         count * std::ranges::count(options, group, &OptionRecipe::group));
    }
    return count;
}

int optionCountIn(const OutfitRecipe& recipe) {
    auto count = static_cast<int>(recipe.options.size());
    for (const CarriedRecipe& rider : recipe.riders) {
        count += optionCountIn(rider.recipe);
    }
    return count;
}

} // namespace

bool hasPart(const OutfitRecipe& recipe, const QString& name) {
    return hasNamed(recipe, name, [](const OutfitRecipe& own, const QString& rest) {
        return own.assembly->model->findNode(rest) ||
               std::ranges::count(own.riders, rest, &CarriedRecipe::name) > 0 ||
               std::ranges::count(own.attachments, rest, &CarriedRecipe::name) > 0;
    });
}

OutfitRecipe RecipeReader::recipeOf(const Record& unit, const UnitTraits& fighter, Stance stance) {
    m_carried = m_riding.empty() ? 0 : m_carried;
    const Sized own = modelOrStandIn(unit, fighter);
    const Model& model = *own.assembly->model;
    OutfitRecipe recipe{own.assembly,
                        {dyesByName(model)},
                        actionClipsOf(unit, fighter, stance, m_project, model).clips};
    if (own.assembly == standInAssembly()) {
        return recipe;
    }
    recipe.coloring = teamColoringOf(unit, m_project, model);
    for (const Rider* rider : listedFor<Rider>(unit, m_project)) {
        addRider(*rider, fighter, own, recipe);
    }
    for (const Attachment* attachment : listedFor<Attachment>(unit, m_project)) {
        if (const std::optional<Sized> thing = sizedModel(attachment->model->in(m_project))) {
            recipe.attachments.push_back(
                place(*attachment, *attachment, recipe, own.scale, thing->scale,
                      {thing->assembly, {dyesByName(*thing->assembly->model)}}));
            recipe.attachments.back().name = nameOf(*attachment, attachment->model->name);
        }
    }
    if (const std::optional<Sized> wreck =
            sizedModel(m_riding.empty() ? fighter.wreck->in(m_project) : nullptr)) {
        recipe.wreck.push_back({RecordId::None,
                                "(wreck)",
                                {},
                                glm::mat4(glm::mat3(wreck->scale / own.scale)),
                                {wreck->assembly, {dyesByName(*wreck->assembly->model)}}});
    }
    for (const Kit* kit : listedFor<Kit>(unit, m_project)) {
        std::ranges::for_each(kit->all<KitOption>(),
                              [&](const KitOption* each) { addOption(*each, recipe); });
        for (OptionRecipe& option : recipe.options) {
            if ((option.color || option.texture) &&
                lookCountOf(option, recipe.options) > mostLooksOfMaterial) {
                option.color.reset();
                option.texture.reset();
                warn(*kit, {},
                     Text::tr("its groups give one material more than %1 looks, so some are left "
                              "out; merge the groups")
                         .arg(mostLooksOfMaterial));
            }
        }
        if (optionCountIn(recipe) > mostKitOptions) {
            warn(*kit, {},
                 Text::tr("with its riders' it has more than %1 options, so some groups are not "
                          "chosen from; delete some options")
                     .arg(mostKitOptions));
        }
    }
    for (const TeamPart* part : listedFor<TeamPart>(unit, m_project)) {
        if (!hasPart(recipe, part->name)) {
            warn(*part, {},
                 Text::tr("the model has no node named \"%1\"").arg(part->name) +
                     Text::tr("; choose one that it has"));
        }
    }
    return recipe;
}

std::optional<RecipeReader::Sized> RecipeReader::sizedModel(const ModelRecord* record) const {
    const auto found = record ? m_models.find(record->id) : m_models.end();
    return found == m_models.end() || !found->second->model
               ? std::nullopt
               : std::optional(Sized{found->second, found->second->scaleFor(*record)});
}

RecipeReader::Sized RecipeReader::modelOrStandIn(const Record& unit,
                                                 const UnitTraits& traits) const {
    return sizedModel(modelRecordOf(unit, m_project))
        .value_or(Sized{standInAssembly(),
                        static_cast<float>(*traits.bodyHeight) / standInAssembly()->height});
}

CarriedRecipe RecipeReader::place(const Record& record, const Mounting& mounting,
                                  const OutfitRecipe& carrier, float carrierScale, float scale,
                                  OutfitRecipe recipe) {
    const bool hasBone =
        hasNamed(carrier, *mounting.bone, [](const OutfitRecipe& own, const QString& rest) {
            return own.assembly->model->findNode(rest).has_value();
        });
    if (!hasBone && !mounting.bone->isEmpty()) {
        warn(record, "bone",
             Text::tr("there is no node named \"%1\", so the bone is guessed; choose another")
                 .arg(*mounting.bone));
        problems.back().fix = Fix{Text::tr("Reset")};
    }
    const glm::mat4 placing =
        glm::translate(glm::mat4(1), glm::vec3(*mounting.position) / carrierScale) *
        eulerRotation(*mounting.turn) *
        glm::mat4(glm::mat3(static_cast<float>(*mounting.scale) * scale / carrierScale));
    return {record.id, record.name, hasBone ? *mounting.bone : QString(), placing,
            std::move(recipe)};
}

void RecipeReader::addRider(const Rider& rider, const UnitTraits& fighter, const Sized& mount,
                            OutfitRecipe& recipe) {
    const UnitTemplate* unit = rider.unit->in(m_project);
    if (!unit) {
        return;
    }
    const std::vector<const Rider*> onHim = listedFor<Rider>(*unit, m_project);
    const auto leadsBack = [&](const Rider* each) {
        return each->id == rider.id || std::ranges::count(m_riding, each->id) > 0;
    };
    if (std::ranges::any_of(onHim, leadsBack)) {
        warn(rider, "unit",
             Text::tr("\"%1\" would ride itself, so this rider is left out; choose another unit")
                 .arg(unit->name));
        return;
    }
    if (++m_carried > mostRiders) {
        warn(rider, {},
             Text::tr("a unit carries at most %1 riders, so this one is left out").arg(mostRiders));
        return;
    }
    const Sized own = modelOrStandIn(*unit, withInherited(*unit, m_project));
    if (const std::optional<SkeletonFault> fault =
            own.assembly->bones.firstFault(*own.assembly->model);
        fault && own.assembly != standInAssembly()) {
        warn(rider, "unit",
             Text::tr("\"%1\" is no humanoid, so it stands on its mount instead of sitting: %2")
                 .arg(unit->name, faultText(*fault)));
    }
    m_riding.push_back(rider.id);
    recipe.riders.push_back(place(rider, rider, {mount.assembly, {}}, mount.scale, own.scale,
                                  recipeOf(*unit, fighter, Stance::Standing)));
    recipe.riders.back().name = nameOf(rider, unit->name);
    m_riding.pop_back();
}

void RecipeReader::addOption(const KitOption& option, OutfitRecipe& recipe) {
    OptionRecipe added{option.name, *option.group, static_cast<float>(*option.weight),
                       *option.material};
    if (option.color.isSet()) {
        added.color = *option.color;
    }
    if (!option.texture->absolute.isEmpty()) {
        const Result<ImagePtr> image = m_assets.image(option.texture->absolute, m_files);
        added.texture = image.value_or(nullptr);
        if (!image) {
            problems.push_back(attributedTo(image.error(), option.id, "texture"));
            problems.back().hasStandIn = true;
        }
    }
    if (!option.name.isEmpty() && !hasPart(recipe, option.name)) {
        warn(option, {},
             Text::tr("the unit has no part, attachment or rider named \"%1\", so this option "
                      "shows nothing; choose one that it has")
                 .arg(option.name));
    }
    const Model& model = *recipe.assembly->model;
    if (!added.material.isEmpty() && !hasMaterial(recipe, added.material)) {
        warn(option, "material",
             Text::tr("the model has no material named \"%1\"").arg(added.material) +
                 Text::tr("; choose one that it has"));
    } else if (added.material.isEmpty() && (added.color || added.texture) &&
               model.textures.empty()) {
        warn(option, "material",
             Text::tr(
                 "the model has no textures, so this option changes nothing; choose a material"));
    }
    recipe.options.push_back(std::move(added));
}

void RecipeReader::warn(const Record& record, const QString& field, const QString& message) {
    problems.push_back(warningAt(record.id, field, message));
}

} // namespace sandtable
