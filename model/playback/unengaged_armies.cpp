#include "model/playback/unengaged_armies.h"

#include "model/core/text.h"
#include "model/navigation/flow_field.h"
#include "model/playback/sequential_runner.h"

#include <algorithm>

namespace sandtable {
namespace {

bool hasEnemies(const Battle& battle, const Army& army, int frame) {
    const SideNumber side = battle.keyedPropertiesOf(army.firstUnit, frame).side;
    return std::ranges::any_of(battle.armies, [&](const Army& other) {
        return other.count > 0 && battle.keyedPropertiesOf(other.firstUnit, frame).side != side;
    });
}

/// Whether the army has no path to any enemy, and deep water lies on the line to one of them.
bool isCutOffByWater(const Battle& battle, const Army& army, int frame) {
    if (!battle.ground.hasWater() || !army.flowFieldsWithoutWalls) {
        return false;
    }
    const NavGrid& grid = army.flowFieldsWithoutWalls->navGrid;
    const SideNumber side = battle.keyedPropertiesOf(army.firstUnit, frame).side;
    const glm::vec2 from = battle.constants.start[army.firstUnit].position;
    bool meetsWater = false;
    for (const Army& other : battle.armies) {
        if (other.count == 0 || battle.keyedPropertiesOf(other.firstUnit, frame).side == side) {
            continue;
        }
        const glm::vec2 to = battle.constants.start[other.firstUnit].position;
        if (grid.connects(from, to)) {
            return false;
        }
        constexpr int samples = 100;
        for (int sample = 0; sample < samples && !meetsWater; ++sample) {
            meetsWater = battle.ground.waterDepthAt(
                             glm::mix(from, to, static_cast<float>(sample) / samples)) >
                         Heightfield::deepestFord;
        }
    }
    return meetsWater;
}

} // namespace

Diagnostics unengagedArmiesIn(const Battle& battle, const Frame& frame) {
    Diagnostics problems;
    for (std::size_t number = 0; number < battle.armies.size(); ++number) {
        const Army& army = battle.armies[number];
        const bool hasMetEnemy = frame.formations[number].hasMetEnemy;
        if (army.count > 0 &&
            (!hasMetEnemy || battle.batches[army.mainBatch].stats.isHandToHand()) &&
            battle.keyedPropertiesOf(army.firstUnit, frame.number).altitude == 0 &&
            isCutOffByWater(battle, army, frame.number)) {
            problems.push_back(
                warningAt(army.placement, {},
                          Text::tr("deep water parts it from every enemy; for a ford, give a point "
                                   "of the river a depth of under %1 m")
                              .arg(Heightfield::deepestFord)));
        } else if (army.count > 0 && !hasMetEnemy && hasEnemies(battle, army, frame.number)) {
            problems.push_back(warningAt(
                army.placement, {},
                Text::tr(
                    "it never meets an enemy: it sees none, and none sees it; move or turn it, "
                    "give it an order, or lengthen the battle")));
        }
    }
    return problems;
}

Diagnostics findUnengagedArmies(const BattlePtr& battle) {
    constexpr std::int64_t mostWork = 20'000'000;
    const int frames = *battle->project->frames;
    SequentialRunner runner(battle);
    for (int number = 1; std::int64_t{number} * battle->unitCount() <= mostWork && number <= frames;
         ++number) {
        Diagnostics problems = unengagedArmiesIn(*battle, runner.advanceTo(number));
        if (problems.empty() || number == frames) {
            return problems;
        }
    }
    return {};
}

} // namespace sandtable
