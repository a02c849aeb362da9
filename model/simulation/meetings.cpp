#include "model/simulation/meetings.h"

#include "model/core/text.h"
#include "model/simulation/stepper.h"

namespace sandtable {
namespace {

bool hasEnemies(const Battle& battle, const Company& company, int frame) {
    const SideNumber side = battle.directionsOf(company.firstUnit, frame).side;
    return std::ranges::any_of(battle.companies, [&](const Company& other) {
        return other.count > 0 && battle.directionsOf(other.firstUnit, frame).side != side;
    });
}

} // namespace

void noteMeetings(const Battle& battle, Frame& frame) {
    if (std::ranges::all_of(frame.marches, &March::hasMetEnemy)) {
        return;
    }
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (const UnitNumber target = frame.units.target[unit]; target != noUnit) {
            frame.marches[battle.armyOf(unit).company].hasMetEnemy = true;
            frame.marches[battle.armyOf(target).company].hasMetEnemy = true;
        } else if (frame.units.partAimedAt(unit) != noPart) {
            frame.marches[battle.armyOf(unit).company].hasMetEnemy = true;
        }
    }
}

Diagnostics strangersIn(const Battle& battle, const Frame& frame) {
    Diagnostics problems;
    for (std::size_t number = 0; number < battle.companies.size(); ++number) {
        const Company& company = battle.companies[number];
        if (company.count > 0 && !frame.marches[number].hasMetEnemy &&
            hasEnemies(battle, company, frame.number)) {
            problems.push_back(warningAt(
                company.placement, {},
                Text::tr(
                    "it never meets an enemy: it sees none, and none sees it; move or turn it, "
                    "give it an order, or lengthen the battle")));
        }
    }
    return problems;
}

Diagnostics findStrangers(const BattlePtr& battle) {
    constexpr std::int64_t mostWork = 20'000'000;
    const int frames = *battle->project->frames;
    Playthrough play(battle);
    for (int number = 1; std::int64_t{number} * battle->unitCount() <= mostWork && number <= frames;
         ++number) {
        Diagnostics problems = strangersIn(*battle, play.advanceTo(number));
        if (problems.empty() || number == frames) {
            return problems;
        }
    }
    return {};
}

} // namespace sandtable
