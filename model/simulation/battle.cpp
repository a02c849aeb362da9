#include "model/simulation/battle.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/problems.h"
#include "model/simulation/ground.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

float single(const Setting<double>& setting) {
    return static_cast<float>(*setting);
}

SideNumber sideNamed(Battle& battle, const QString& name) {
    const auto number = std::ranges::find(battle.sides, name, &Side::name) - battle.sides.begin();
    if (number == std::ssize(battle.sides)) {
        battle.sides.push_back({.name = name, .color = *Team().color});
    }
    return static_cast<SideNumber>(number);
}

void enlist(Battle& battle, const Spot& spot) {
    Roster& roster = battle.roster;
    const UnitNumber unit = battle.unitCount();
    roster.army.push_back(static_cast<std::int32_t>(battle.armies.size() - 1));
    const Stats& stats = battle.armyOf(unit).stats;
    const auto draw = [&](Purpose purpose) { return battle.diceOf(unit, purpose).signedShare(); };
    const float jitter = std::min(stats.fireJitter, 0.9F * stats.fireRate); // Keeps it positive.
    const float rate = stats.fireRate + jitter * draw(Purpose::FireRate);
    roster.start.push_back(spot);
    roster.size.push_back(1 + stats.variation * draw(Purpose::Size));
    roster.speed.push_back(stats.speed * (1 + stats.variation * draw(Purpose::Speed)));
    roster.reload.push_back(rate > 0 ? 1 / rate : std::numeric_limits<float>::infinity());
}

std::vector<Spot> spotsOf(Battle& battle, const Placement& placement,
                          const std::vector<Troop>& troops, AssetCache& assets) {
    float maxSlope = 90;
    for (const Troop& troop : troops) {
        maxSlope =
            std::min(maxSlope, single(withInherited(troop.placement, *battle.project).maxSlope));
    }
    const QString path =
        *placement.style == PlacementStyle::DensityMap ? placement.map->absolute : QString();
    const Result<HeightmapPtr> density =
        path.isEmpty() ? HeightmapPtr() : assets.heightmap(path, battle.files);
    if (!density) {
        battle.problems.push_back(about(density.error(), placement.id, "map"));
    }
    battle.held.push_back(density.value_or(nullptr));
    const WayfinderPtr ways = assets.wayfinder(battle.ground, maxSlope);
    battle.held.push_back(ways);
    return layOut(
        placement,
        {*ways, widestBodyOf(placement, *battle.project), density.value_or(nullptr).get()},
        battle.problems);
}

void addArmy(Battle& battle, const Placement& placement, AssetCache& assets) {
    const Project& project = *battle.project;
    if (countOf(placement) > limits::units - battle.unitCount()) {
        battle.problems.push_back(errorAt(
            placement.id, "count",
            Text::tr("the battle would pass the limit of %1 units, so this army is left out; "
                     "lower a count")
                .arg(limits::units)));
        return;
    }
    const std::vector<Troop> troops = troopsOf(placement);
    std::vector<double> weights(troops.size());
    std::ranges::transform(troops, weights.begin(), &Troop::weight);
    std::vector<std::vector<Spot>> spots(troops.size());
    int place = 0;
    for (const Spot& spot : spotsOf(battle, placement, troops, assets)) {
        spots[troopAt(place++, weights)].push_back(spot);
    }
    const UnitNumber first = battle.unitCount();
    for (std::size_t troop = 0; troop < troops.size(); ++troop) {
        const Placement filled = withInherited(troops[troop].placement, project);
        battle.armies.push_back(
            {.placement = placement.id,
             .name = placement.name,
             .side = sideNamed(battle, placement.team->name),
             .firstUnit = battle.unitCount(),
             .count = static_cast<int>(spots[troop].size()),
             .firstPlace = battle.unitCount() - first,
             .isHidden = *placement.hidden,
             .isLocked = *placement.locked,
             .dice = Dice(*project.seed).with(*placement.seed),
             .stats = Stats(filled, *project.fps),
             .ways = assets.wayfinder(battle.ground, single(filled.maxSlope)),
             .look = lookOf(troops[troop].placement, project, battle.models, assets)});
        for (const Spot& spot : spots[troop]) {
            enlist(battle, spot);
        }
    }
}

} // namespace

Stats::Stats(const UnitTraits& traits, double fps)
    : speed(single(traits.speed)), turnPerStep(static_cast<float>(*traits.turnRate / fps)),
      sidestep(single(traits.sidestep)), sight(single(traits.sight)), range(single(traits.range)),
      damage(single(traits.damage)), fireRate(single(traits.fireRate)),
      fireJitter(single(traits.fireJitter)), shotSpeed(single(traits.shotSpeed)),
      shotLife(single(traits.shotLife)), spread(single(traits.spread)),
      health(single(traits.health)), bodyRadius(single(traits.bodyRadius)),
      bodyHeight(single(traits.bodyHeight)), tilt(single(traits.tilt)),
      variation(single(traits.variation)),
      // The margin rounds up a half that decimal fractions have left just short.
      retargetSteps(std::max(1, static_cast<int>(std::lround(*traits.retarget * fps + 1e-9)))),
      isStatic(*traits.isStatic), pursue(*traits.pursue), tracer(*traits.tracer) {}

BattlePtr prepareBattle(ProjectPtr project, AssetCache& assets) {
    auto battle = std::make_shared<Battle>();
    battle->project = std::move(project);
    const Project& snapshot = *battle->project;
    battle->stepSeconds = static_cast<float>(1 / *snapshot.fps);
    battle->problems = checkProject(snapshot);
    battle->ground = groundOf(snapshot.terrain(), assets, battle->files, battle->problems);
    battle->groundTexture = textureOf(snapshot.terrain(), assets, battle->files, battle->problems);
    battle->models = loadModels(snapshot, assets, battle->files, battle->problems);
    for (const Team* team : snapshot.all<Team>()) {
        battle->sides.push_back({team->id, team->name, *team->color});
    }
    for (const Placement* placement : snapshot.all<Placement>()) {
        addArmy(*battle, *placement, assets);
    }
    return battle;
}

} // namespace sandtable
