#include "model/prepare/prepare_battle.h"

#include "model/core/record_index.h"
#include "model/document/problems.h"
#include "model/environment/water.h"
#include "model/prepare/appearances.h"
#include "model/prepare/army_spawning.h"
#include "model/prepare/building_placement.h"
#include "model/prepare/camera_checks.h"
#include "model/prepare/cue_rules.h"
#include "model/prepare/destinations.h"
#include "model/prepare/ground.h"
#include "model/prepare/overlaps.h"
#include "model/prepare/recordings.h"
#include "model/prepare/tactics_setup.h"
#include "model/prepare/timeline_compiler.h"
#include "model/prepare/trigger_checks.h"
#include "model/prepare/world_setup.h"
#include "model/structures/cutting.h"

namespace sandtable {

BattlePtr prepareBattle(ProjectPtr project, AssetCache& assets) {
    auto battle = std::make_shared<Battle>();
    battle->project = std::move(project);
    const Project& snapshot = *battle->project;
    indexRecords(snapshot);
    battle->stepSeconds = static_cast<float>(1 / *snapshot.fps);
    battle->problems = checkProject(snapshot);
    battle->ground = groundOf(snapshot.terrain(), assets, battle->files, battle->problems);
    const auto watered = assets.withWaters(battle->ground, snapshot.all<Water>());
    battle->retainedAssets.push_back(watered);
    battle->ground = *watered;
    battle->airFlowFields =
        std::make_shared<FlowFieldCache>(Heightfield(battle->ground.size()), NavAgentParams());
    battle->groundTexture = textureOf(snapshot.terrain(), *snapshot.terrain().texture, assets,
                                      battle->files, battle->problems);
    battle->models = loadModels(snapshot, assets, battle->files, battle->problems);
    append(battle->problems, problemsOfCuts({snapshot, battle->models}));
    loadRecordings(*battle, assets);
    placeBuildings(*battle, assets);
    layOutWorld(*battle, assets);
    for (const Team* team : snapshot.all<Team>()) {
        battle->sides.push_back({team->id, team->name, *team->color});
    }
    for (const Placement* placement : snapshot.all<Placement>()) {
        spawnArmy(*battle, *placement, assets);
    }
    setUpTactics(*battle);
    addCueRules(*battle, assets);
    compileTimeline(*battle);
    arrangeDestinations(*battle);
    append(battle->problems, triggersThatCannotFire(*battle));
    append(battle->problems, overlapsIn(*battle));
    append(battle->problems, camerasOfMissingSoldiers(*battle));
    return battle;
}

} // namespace sandtable
