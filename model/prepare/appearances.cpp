#include "model/prepare/appearances.h"

#include "model/animation/pose.h"
#include "model/assembly/size_check.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"
#include "model/chains/chain_problems.h"
#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/outfitting/team_meshes.h"
#include "model/prepare/action_clips.h"
#include "model/prepare/outfit_recipes.h"
#include "model/prepare/projectile_model.h"
#include "model/units/kit.h"
#include "model/units/turret_rig.h"
#include "model/units/wreck_curves.h"

namespace sandtable {
namespace {

void checkNamesInModel(const UnitTemplate& unit, const OutfitRecipe& recipe,
                       Diagnostics& problems) {
    const Model& model = *recipe.assembly->model;
    const auto lacks = [&](const QString& message, const QString& name) {
        return message.arg(name) + Text::tr("; choose one that it has");
    };
    for (const StateClip* clip : unit.all<StateClip>()) {
        if (!model.findClip(clip->name)) {
            problems.push_back(
                errorAt(clip->id, {},
                        lacks(Text::tr("the model has no clip named \"%1\", so it is left out"),
                              clip->name)));
            problems.back().hasStandIn = true;
        }
    }
    for (const TeamMaterial* material : unit.all<TeamMaterial>()) {
        if (std::ranges::count(model.materials, material->name, &Material::name) == 0) {
            problems.push_back(warningAt(
                material->id, {},
                lacks(Text::tr("the model has no material named \"%1\""), material->name)));
        }
    }
    if (!unit.muzzle->isEmpty() && !hasPart(recipe, *unit.muzzle)) {
        problems.push_back(warningAt(
            unit.id, "muzzle", lacks(Text::tr("the model has no node named \"%1\""), *unit.muzzle),
            Fix{Text::tr("Reset")}));
    }
    if (model.clips.empty() && unit.model.isSet() && !*unit.isStatic && !unit.curveSet.isSet()) {
        problems.push_back(warningAt(unit.id, "model", noClipsMessage()));
    }
}

void checkFit(const UnitTemplate& unit, double modelHeight, Diagnostics& problems) {
    constexpr double mostRatio = 2.2;
    if (modelHeight > mostRatio * *unit.bodyHeight || mostRatio * modelHeight < *unit.bodyHeight) {
        const QString height = numberText(std::max(1.0, std::round(modelHeight * 100)) / 100);
        problems.push_back(
            warningAt(unit.id, "bodyHeight",
                      Text::tr("the model stands %1 m tall, but the body that is hit is %2 m; "
                               "change the body or the model's height")
                          .arg(height, numberText(*unit.bodyHeight)),
                      Fix{Text::tr("Use %1").arg(height), height}));
    }
}

void addRigs(Appearance& appearance, const Placement& filled, const Project& project,
             AssetCache& assets) {
    const ModelPtr& model = appearance.outfitted->model;
    if (const ChainSet* written = filled.chainSet->in(project)) {
        const ChainSet set = withPeriodsOfClips(*written, *model);
        auto rig = std::make_shared<const ChainRig>(set, requestsOf(filled, project, set), *model,
                                                    assets.graphs(set));
        appearance.chains = rig->tracks.empty() ? nullptr : std::move(rig);
    }
    if (appearance.chains && appearance.chains->followsActions) {
        timeActionsByChains(*appearance.chains, appearance.clips);
    }
    const CurveSet* set = filled.curveSet->in(project);
    std::optional<FedCurves> curves = set ? FedCurves{*set, feedsOf(filled, project, *set)}
                                          : turretCurvesOf(*model, !*filled.turret);
    if (const std::optional<int> wreck = appearance.outfitted->wreck) {
        curves = withWreckCurves(curves.value_or(FedCurves()), *model, *wreck);
    }
    if (curves) {
        appearance.curves = std::make_shared<const CurveRig>(curves->set, curves->feeds, model);
    }
}

/// A machine has a wreck, or is rigid and rigged, or else is no humanoid, plays no death, and is
/// armed or built as a vehicle is.
bool isMachine(const Appearance& appearance, const Assembly& assembly, const Placement& filled) {
    constexpr double leastMass = 1500;
    constexpr double leastRadius = 1;
    const bool isRigid = std::ranges::all_of(assembly.model->meshes,
                                             [](const Mesh& mesh) { return mesh.joints.empty(); });
    return appearance.outfitted->wreck || (appearance.isRigged() && isRigid) ||
           (!appearance.playsItsDeath() && !assembly.bones.isWhole(*assembly.model) &&
            (*filled.turret || *filled.mass >= leastMass || *filled.bodyRadius >= leastRadius));
}

KitRanges kitRangesOf(const Placement& placement, const Project& project) {
    const std::vector<const Kit*> kits = listedFor<Kit>(placement, project);
    if (kits.empty()) {
        return {};
    }
    const Kit& kit = *kits.front();
    return {{channelsOf(*kit.tintFrom), channelsOf(*kit.tintTo)},
            {static_cast<float>(*kit.buildFrom), static_cast<float>(*kit.buildTo)}};
}

/// A proxy has none of what a unit carries or chooses, so a unit that has any is drawn in full.
BakedSkinPtr proxyOf(const OutfitRecipe& recipe, const Placement& placement, const Project& project,
                     const std::set<int>& inUse, AssetCache& assets) {
    const ModelPtr& proxy = recipe.assembly->proxy;
    return proxy && recipe.options.empty() && recipe.attachments.empty() && recipe.riders.empty() &&
                   colorsWholeMaterials(recipe.coloring, *recipe.assembly->model)
               ? assets.bakedSkin(proxy, inUse,
                                  teamColoringOf(placement, project, *proxy).materials)
               : nullptr;
}

/// The rig must request a chain for a shot.
void checkRate(const ChainRig& rig, const Placement& filled, Diagnostics& problems) {
    const ChainRig::Request& shot = rig.requestsOn(AnimationEvent::Shot).front();
    const ChainGraph& graph = rig.graphOf(shot.track);
    const Chain& chain = graph.chains()[*graph.find(shot.chain)];
    if (durationOf(chain, rig.timingParams.timing).value_or(0) * *filled.fireRate > 1000) {
        problems.push_back(warningAt(
            chain.id, "period",
            Text::tr("it lasts longer than the reload of \"%1\", which therefore fires more slowly "
                     "than its rate; shorten it")
                .arg(filled.unit->name)));
    }
}

std::optional<glm::vec3> muzzleOf(const Appearance& appearance) {
    const Model& model = *appearance.bakedSkin->model;
    const std::vector<WeightedClip>& attacks = appearance.clipsFor(
        appearance.has(UnitAction::Attack) ? UnitAction::Attack : UnitAction::Idle);
    const std::optional<int> node = appearance.muzzleNode;
    if (!node) {
        return std::nullopt;
    }
    return (attacks.empty() ? restMatrices(model)
                            : posedMatrices(model, model.clips[attacks.front().clip], 0))[*node][3];
}

} // namespace

QString noClipsMessage() {
    return Text::tr("the model has no clips, so its units glide without moving a limb; export it "
                    "with its animation, or add a clip file to it");
}

Assemblies loadModels(const Project& project, AssetCache& assets, FileVersions& files,
                      Diagnostics& problems) {
    Assemblies models;
    for (const ModelRecord* record : project.all<ModelRecord>()) {
        const AssemblyPtr& assembly = models[record->id] = assets.assembly(*record, files);
        appendNew(problems, assembly->problems);
        if (!assembly->model) {
            problems.back().message += Text::tr(" (its units are shown as stand-ins)");
        }
        if (const std::optional<SizeQuestion> question = questionAboutSize(*record, *assembly)) {
            problems.push_back(question->asProblem());
        }
    }
    for (const UnitTemplate* unit : project.all<UnitTemplate>()) {
        if (modelOf(*unit, project, models)) {
            RecipeReader reader(project, models, assets, files);
            const OutfitRecipe recipe =
                reader.recipeOf(*unit, withInherited(*unit, project), Stance::Standing);
            appendNew(problems, reader.problems);
            checkNamesInModel(*unit, recipe, problems);
            if (const ModelRecord* record = unit->model->in(project)) {
                const Assembly& assembly = *models[record->id];
                checkFit(withInherited(*unit, project),
                         assembly.height * assembly.scaleFor(*record), problems);
            }
        }
    }
    for (const ChainSet* set : project.all<ChainSet>()) {
        if (const ModelRecord* record = set->model->in(project);
            record && models[record->id]->model) {
            append(problems, problemsWithModel(*set, *models[record->id]->model));
        }
    }
    return models;
}

ModelPtr modelOf(const Record& unit, const Project& project, const Assemblies& models) {
    const ModelRecord* record = modelRecordOf(unit, project);
    const auto found = record ? models.find(record->id) : models.end();
    return found == models.end() ? nullptr : found->second->model;
}

Appearance appearanceOf(const Placement& placement, Stance stance, const Project& project,
                        const Assemblies& models, AssetCache& assets) {
    const Placement filled = withInherited(placement, project);
    FileVersions files; // `loadModels` has noted them, and reported the problems.
    const OutfitRecipe recipe =
        RecipeReader(project, models, assets, files).recipeOf(placement, filled, stance);
    const Assembly& assembly = *recipe.assembly;
    Appearance appearance;
    appearance.outfitted = assets.outfitted(recipe);
    const OutfittedModel& outfitted = *appearance.outfitted;
    appearance.clips = outfitted.clips;
    appearance.kitRanges = kitRangesOf(placement, project);
    appearance.scale = modelOf(placement, project, models)
                           ? assembly.scaleFor(*modelRecordOf(placement, project))
                           : static_cast<float>(*filled.bodyHeight) / assembly.height;
    if (stance != Stance::Standing &&
        actionClipsOf(placement, filled, stance, project, *assembly.model).isFaked) {
        appearance.fakedStance = stance;
    }
    if (const ModelRecord* record = filled.projectile->in(project);
        record && models.at(record->id)->model) {
        const ModelPtr& shot = models.at(record->id)->model;
        appearance.projectile =
            projectileModelOf(assets.bakedSkin(shot, {}, Dyes(shot->materials.size())),
                              static_cast<float>(*filled.projectileLength));
    }
    appearance.muzzleNode = outfitted.model->findNode(*filled.muzzle);
    addRigs(appearance, filled, project, assets);
    appearance.keyedClips = keyedClipsOf(placement, *outfitted.model);
    const std::set<int>& keyed = appearance.keyedClips;
    appearance.acts = !keyed.empty() || std::ranges::any_of(unitActions(), [&](UnitAction action) {
        return isFinerThanState(action) && appearance.has(action);
    });
    std::set<int> inUse = clipsOfActions(appearance.clips);
    inUse.insert(keyed.begin(), keyed.end());
    appearance.bakedSkin = assets.bakedSkin(outfitted.model, inUse, outfitted.dyes);
    appearance.muzzle = muzzleOf(appearance);
    appearance.isMachine = isMachine(appearance, assembly, filled);
    if (appearance.isRigged()) {
        return appearance;
    }
    appearance.proxy = proxyOf(recipe, placement, project, inUse, assets);
    if (outfitted.body) {
        appearance.body = &*outfitted.body;
        appearance.measures = assets.clipMeasures(appearance.bakedSkin, *outfitted.body);
    }
    return appearance;
}

Diagnostics problemsOfRigs(const Appearance& appearance, const Placement& placement,
                           const Project& project) {
    const QString& unit = placement.unit->name;
    Diagnostics problems = appearance.curves ? appearance.curves->problems(unit) : Diagnostics();
    if (appearance.waitsForChain()) {
        checkRate(*appearance.chains, withInherited(placement, project), problems);
    }
    if (appearance.chains) {
        append(problems, problemsWithModel(*findRecord<ChainSet>(project, appearance.chains->set),
                                           *appearance.bakedSkin->model));
    }
    return problems;
}

} // namespace sandtable
