#include "model/simulation/frame.h"

#include "model/simulation/animation.h"

#include <algorithm>

namespace sandtable {

std::size_t Frame::bytes() const {
    const auto sum = [](const auto&... columns) {
        return (... + (columns.capacity() * sizeof(columns[0])));
    };
    return sizeof(Frame) + sum(units.position, units.y, units.heading, units.lastTurn, units.state,
                               units.health, units.target, units.quarry, units.experience,
                               units.route, units.untilShot, units.animation, shots);
}

Frame firstFrame(const Battle& battle) {
    Frame frame;
    Units& units = frame.units;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const Spot& spot = battle.roster.start[unit];
        const float partOfReload = 1 - battle.diceOf(unit, Purpose::FirstShot).share();
        units.position.push_back(spot.position);
        units.y.push_back(battle.ground.heightAt(spot.position));
        units.heading.push_back(spot.heading);
        units.lastTurn.push_back(0);
        units.state.push_back(UnitState::Idle);
        units.health.push_back(battle.armyOf(unit).stats.health);
        units.target.push_back(noUnit);
        units.quarry.push_back(noUnit);
        units.experience.push_back(Experience::None);
        units.route.push_back(noCell);
        units.untilShot.push_back(partOfReload * battle.roster.reload[unit]);
        units.animation.push_back(firstAnimation(battle, unit));
    }
    return frame;
}

Survivors countSurvivors(const Battle& battle, const Frame& frame) {
    Survivors survivors(battle.sides.size());
    for (const Army& army : battle.armies) {
        const auto first = frame.units.state.begin() + army.firstUnit;
        survivors[army.side] +=
            army.count - static_cast<int>(std::count(first, first + army.count, UnitState::Dead));
    }
    return survivors;
}

std::optional<SideNumber> winnerOf(const Survivors& survivors) {
    const auto isAlive = [](int count) { return count > 0; };
    if (std::ranges::count_if(survivors, isAlive) != 1) {
        return std::nullopt;
    }
    return static_cast<SideNumber>(std::ranges::find_if(survivors, isAlive) - survivors.begin());
}

} // namespace sandtable
