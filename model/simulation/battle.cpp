#include "model/simulation/battle.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/problems.h"
#include "model/simulation/ground.h"
#include "model/simulation/overlaps.h"
#include "model/simulation/recordings.h"
#include "model/simulation/script_writer.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

float single(const Setting<double>& setting) {
    return static_cast<float>(*setting);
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
    roster.pace.push_back(1 + stats.variation * draw(Purpose::Speed));
    roster.reload.push_back(rate > 0 ? 1 / rate : std::numeric_limits<float>::infinity());
}

/// None if they all fly.
std::optional<float> lowestSlopeLimit(const Placement& placement, const Project& project) {
    std::optional<float> lowest;
    for (const Troop& troop : troopsOf(placement)) {
        if (const Placement filled = withInherited(troop.placement, project);
            *filled.altitude == 0) {
            lowest = std::min(lowest.value_or(90), single(filled.maxSlope));
        }
    }
    return lowest;
}

std::vector<Spot> spotsOf(Battle& battle, const Placement& placement, const Wayfinder& ways,
                          AssetCache& assets) {
    const QString path =
        *placement.style == PlacementStyle::DensityMap ? placement.map->absolute : QString();
    const Result<HeightmapPtr> density =
        path.isEmpty() ? HeightmapPtr() : assets.heightmap(path, battle.files);
    if (!density) {
        battle.problems.push_back(about(density.error(), placement.id, "map"));
    }
    battle.held.push_back(density.value_or(nullptr));
    return layOut(placement,
                  {ways, widestBodyOf(placement, *battle.project), density.value_or(nullptr).get()},
                  battle.problems);
}

void measure(Company& company, const std::vector<Spot>& spots) {
    company.count = static_cast<int>(spots.size());
    glm::dvec2 sum(0);
    for (const Spot& spot : spots) {
        sum += spot.position;
    }
    company.middle = sum / static_cast<double>(std::max(1, company.count));
    for (const Spot& spot : spots) {
        company.radius = std::max(company.radius, glm::distance(spot.position, company.middle));
    }
}

void addCompany(Battle& battle, const Placement& placement, AssetCache& assets) {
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
    Company company{
        .placement = placement.id,
        .firstUnit = battle.unitCount(),
        .heading = single(placement.heading),
        .ways = assets.wayfinder(
            battle.ground, lowestSlopeLimit(placement, project)
                               .value_or(single(withInherited(placement, project).maxSlope)))};
    const std::vector<Spot> layout =
        spotsOf(battle, placement, *waysToStartOn(placement, battle, assets), assets);
    measure(company, layout);
    for (const Spot& spot : layout) {
        spots[troopAt(place++, weights)].push_back(spot);
    }
    for (std::size_t troop = 0; troop < troops.size(); ++troop) {
        const Placement filled = withInherited(troops[troop].placement, project);
        battle.armies.push_back(
            {.placement = placement.id,
             .name = placement.name,
             .company = static_cast<CompanyNumber>(battle.companies.size()),
             .firstUnit = battle.unitCount(),
             .count = static_cast<int>(spots[troop].size()),
             .firstPlace = battle.unitCount() - company.firstUnit,
             .isHidden = *placement.hidden,
             .isLocked = *placement.locked,
             .dice = Dice(*project.seed).with(*placement.seed),
             .stats = Stats(filled, *project.fps),
             .unkeyed = {.side = battle.sideNamed(placement.team->name),
                         .speed = single(filled.speed),
                         .sight = single(filled.sight),
                         .range = single(filled.range),
                         .altitude = single(filled.altitude),
                         .isStatic = *filled.isStatic},
             .ways = assets.wayfinder(battle.ground, single(filled.maxSlope)),
             .look = lookOf(troops[troop].placement, project, battle.models, assets)});
        for (const Spot& spot : spots[troop]) {
            enlist(battle, spot);
        }
    }
    battle.companies.push_back(std::move(company));
}

bool fightAlike(const Army& a, const Army& b) {
    return a.company == b.company && a.count == b.count && a.dice == b.dice && a.stats == b.stats &&
           (a.unkeyed.altitude > 0) == (b.unkeyed.altitude > 0) && a.look == b.look;
}

} // namespace

Stats::Stats(const UnitTraits& traits, double fps)
    : turnPerStep(static_cast<float>(*traits.turnRate / fps)), sidestep(single(traits.sidestep)),
      maxSlope(single(traits.maxSlope)), climbRate(single(traits.climbRate)),
      damage(single(traits.damage)), fireRate(single(traits.fireRate)),
      fireJitter(single(traits.fireJitter)), shotSpeed(single(traits.shotSpeed)),
      shotLife(single(traits.shotLife)), spread(single(traits.spread)),
      health(single(traits.health)), bodyRadius(single(traits.bodyRadius)),
      bodyHeight(single(traits.bodyHeight)), tilt(single(traits.tilt)),
      variation(single(traits.variation)),
      // The margin rounds up a half that decimal fractions have left just short.
      retargetSteps(std::max(1, static_cast<int>(std::lround(*traits.retarget * fps + 1e-9)))),
      pursue(*traits.pursue), tracer(*traits.tracer) {}

std::optional<CompanyNumber> Battle::companyOf(RecordId placement) const {
    return indexOf(companies, [&](const Company& each) { return each.placement == placement; });
}

SideNumber Battle::sideNamed(const QString& name) {
    const auto number = std::ranges::find(sides, name, &Side::name) - sides.begin();
    if (number == std::ssize(sides)) {
        sides.push_back({.name = name, .color = *Team().color});
    }
    return static_cast<SideNumber>(number);
}

BattlePtr prepareBattle(ProjectPtr project, AssetCache& assets) {
    auto battle = std::make_shared<Battle>();
    battle->project = std::move(project);
    const Project& snapshot = *battle->project;
    battle->stepSeconds = static_cast<float>(1 / *snapshot.fps);
    battle->problems = checkProject(snapshot);
    battle->ground = groundOf(snapshot.terrain(), assets, battle->files, battle->problems);
    battle->air = std::make_shared<Wayfinder>(Heightfield(battle->ground.size()), 90);
    battle->groundTexture = textureOf(snapshot.terrain(), assets, battle->files, battle->problems);
    battle->models = loadModels(snapshot, assets, battle->files, battle->problems);
    loadRecordings(*battle, assets);
    for (const Team* team : snapshot.all<Team>()) {
        battle->sides.push_back({team->id, team->name, *team->color});
    }
    for (const Placement* placement : snapshot.all<Placement>()) {
        addCompany(*battle, *placement, assets);
    }
    writeScript(*battle);
    append(battle->problems, overlapsIn(*battle));
    return battle;
}

WayfinderPtr waysToStartOn(const Placement& placement, const Battle& battle, AssetCache& assets) {
    const std::optional<float> limit = lowestSlopeLimit(placement, *battle.project);
    return limit ? assets.wayfinder(battle.ground, *limit) : battle.air;
}

std::optional<int> firstDifference(const Battle& a, const Battle& b) {
    const bool areStagedAlike =
        a.stepSeconds == b.stepSeconds && *a.project->friendlyFire == *b.project->friendlyFire &&
        a.ground == b.ground && a.sides.size() == b.sides.size() &&
        std::ranges::equal(a.companies, b.companies, {}, &Company::heading, &Company::heading) &&
        std::ranges::equal(a.armies, b.armies, fightAlike) && a.roster == b.roster;
    return areStagedAlike ? firstDifference(a.script, b.script) : 0;
}

} // namespace sandtable
