#include "model/prepare/world_setup.h"

#include "model/assets/stand_in.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/environment/environment.h"
#include "model/prepare/ground.h"

namespace sandtable {
namespace {

void layLayers(Battle& battle, AssetCache& assets) {
    const Project& project = *battle.project;
    World& world = battle.world;
    for (const GroundLayer* layer : project.all<GroundLayer>()) {
        if (std::ssize(world.layers) == limits::groundLayers) {
            battle.problems.push_back(
                errorAt(layer->id, {},
                        Text::tr("the battle would pass the limit of %1 ground layers, so this one "
                                 "is left out; delete one")
                            .arg(limits::groundLayers)));
            continue;
        }
        std::vector<const Road*> roads = project.all<Road>();
        std::erase_if(roads, [&](const Road* road) { return road->layer->in(project) != layer; });
        world.layers.push_back(
            {layer,
             {*layer, roads, battle.ground},
             textureOf(*layer, *layer->texture, assets, battle.files, battle.problems)});
    }
    world.firstPacedLayer =
        indexOf(world.layers, [](const LaidLayer& layer) { return *layer.record->speed != 1; });
    world.variesPace = world.firstPacedLayer || battle.ground.hasWater();
}

ScatterSite scatterSiteOf(const Battle& battle) {
    // Without the no-go areas, painting them lays out no scatter again.
    Heightfield terrain = battle.ground;
    terrain.noGo = Layer();
    ScatterSite site{Landscape(terrain, battle.world.land.hills()), {Layer()}, {}};
    for (const Road* road : battle.project->all<Road>()) {
        paintRoad(*road, terrain, site.roads.front());
    }
    for (const LaidLayer& layer : battle.world.layers) {
        if (*layer.record->look == GroundLook::Road) {
            site.roads.push_back(layer.coverage.mask);
        }
    }
    std::ranges::transform(battle.buildings.all(), std::back_inserter(site.buildings),
                           &BuildingInstance::footprint);
    return site;
}

/// Measures each model of the scenery once. One that is missing becomes a box.
class SceneryModels {
public:
    SceneryModels(const Battle& battle, AssetCache& assets) : m_battle(battle), m_assets(assets) {}

    const SceneryModel& of(const Reference<ModelRecord>& reference) {
        if (!m_measured.contains(reference.name)) {
            const ModelRecord* record = reference.in(*m_battle.project);
            const AssemblyPtr assembly = record ? m_battle.models.at(record->id) : nullptr;
            const bool isLoaded = assembly && assembly->model && !assembly->model->meshes.empty();
            const ModelPtr& model = isLoaded ? assembly->model : placeholderBox();
            m_measured.try_emplace(reference.name,
                                   m_assets.bakedSkin(model, {}, Dyes(model->materials.size())),
                                   isLoaded ? assembly->scaleFor(*record) : 1);
        }
        return m_measured.at(reference.name);
    }

private:
    const Battle& m_battle;
    AssetCache& m_assets;
    std::map<QString, SceneryModel> m_measured;
};

void addScatter(const Scatter& scatter, const ScatterSite& site, SceneryModels& known,
                Battle& battle, AssetCache& assets) {
    std::vector<SceneryModel> models;
    for (const ScatterItem* item : scatter.all<ScatterItem>()) {
        models.push_back(known.of(*item->model));
    }
    const auto groups = assets.scattered(scatter, models, site);
    battle.retainedAssets.push_back(groups);
    if (!*groups) {
        battle.problems.push_back(attributedTo(groups->error(), scatter.id, "density"));
        return;
    }
    for (const SceneryGroup& group : **groups) {
        battle.world.scenery.emplace_back(groups, &group);
    }
}

} // namespace

void layOutWorld(Battle& battle, AssetCache& assets) {
    const Project& project = *battle.project;
    World& world = battle.world;
    world.land = Landscape(battle.ground, toFloat(project.environment().horizonHills));
    layLayers(battle, assets);
    SceneryModels models(battle, assets);
    for (const Prop* prop : project.all<Prop>()) {
        world.scenery.push_back(
            std::make_shared<SceneryGroup>(layOutProp(*prop, models.of(*prop->model), world.land)));
    }
    for (const Fence* fence : project.all<Fence>()) {
        world.scenery.push_back(std::make_shared<SceneryGroup>(
            layOutFence(*fence, models.of(*fence->model), world.land)));
    }
    const ScatterSite site = scatterSiteOf(battle);
    for (const Scatter* scatter : project.all<Scatter>()) {
        addScatter(*scatter, site, models, battle, assets);
    }
    world.solids = ScenerySolids(world.scenery, battle.ground.halfSize());
}

} // namespace sandtable
