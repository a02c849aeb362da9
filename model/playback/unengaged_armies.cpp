#include "model/playback/unengaged_armies.h"

#include "model/core/text.h"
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

} // namespace

Diagnostics unengagedArmiesIn(const Battle& battle, const Frame& frame) {
    Diagnostics problems;
    for (std::size_t number = 0; number < battle.armies.size(); ++number) {
        const Army& army = battle.armies[number];
        if (army.count > 0 && !frame.formations[number].hasMetEnemy &&
            hasEnemies(battle, army, frame.number)) {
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
