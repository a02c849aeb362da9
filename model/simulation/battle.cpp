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

void addArmy(Battle& battle, const Placement& placement, AssetCache& assets) {
    const Project& project = *battle.project;
    if (*placement.count > limits::units - battle.unitCount()) {
        battle.problems.push_back(errorAt(
            placement.id, "count",
            Text::tr("the battle would pass the limit of %1 units, so this army is left out; "
                     "lower a count")
                .arg(limits::units)));
        return;
    }
    const Placement filled = withInherited(placement, project);
    const WayfinderPtr ways = assets.wayfinder(battle.ground, single(filled.maxSlope));
    const std::vector<Spot> spots = layOut(filled, *ways, battle.problems);
    battle.armies.push_back({.placement = placement.id,
                             .name = placement.name,
                             .side = sideNamed(battle, placement.team->name),
                             .firstUnit = battle.unitCount(),
                             .count = static_cast<int>(spots.size()),
                             .dice = Dice(*project.seed).with(*placement.seed),
                             .stats = Stats(filled, *project.fps),
                             .ways = ways,
                             .look = lookOf(placement, project, battle.models, assets)});
    for (const Spot& spot : spots) {
        enlist(battle, spot);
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
