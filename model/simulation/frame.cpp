#include "model/simulation/frame.h"

#include "model/simulation/animation.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/cues.h"
#include "model/simulation/curve_play.h"

#include <algorithm>

namespace sandtable {
namespace {

/// All that a frame holds, but for its number and its units' chains.
template <class AnyFrame> auto listsOf(AnyFrame& frame) {
    auto& units = frame.units;
    auto lists =
        std::tie(units.position, units.y, units.altitude, units.heading, units.pitch, units.speed,
                 units.distance, units.lastTurn, units.state, units.health, units.target,
                 units.quarry, units.experience, units.route, units.untilShot, units.diedOn,
                 units.killer, units.animation, units.hindrance, units.gear, units.curves,
                 frame.marches, frame.shots, frame.parts, frame.impacts);
    constexpr std::size_t withChains = std::tuple_size_v<decltype(lists)> + 1;
    static_assert(sizeof(Frame) == alignof(Frame) + withChains * sizeof(units.chains),
                  "a member of Frame or Units is missing here");
    return lists;
}

} // namespace

void Frame::copyAllButChains(const Frame& other) {
    number = other.number;
    listsOf(*this) = listsOf(other);
    if (units.chains.size() != other.units.chains.size()) {
        units.chains = other.units.chains;
    }
}

void Frame::kill(UnitNumber unit, UnitNumber killer) {
    units.state[unit] = UnitState::Dead;
    units.health[unit] = 0;
    units.speed[unit] = 0;
    units.target[unit] = noUnit;
    units.quarry[unit] = noUnit;
    units.diedOn[unit] = number;
    units.killer[unit] = killer;
    if (!units.gear.empty()) {
        units.gear[unit].part = noPart;
    }
}

std::size_t Frame::bytes() const {
    const auto sum = [](const auto&... columns) {
        return (... + (columns.capacity() * sizeof(columns[0])));
    };
    return sizeof(Frame) + sum(units.chains) + std::apply(sum, listsOf(*this));
}

Frame firstFrame(const Battle& battle) {
    Frame frame;
    frame.marches.resize(battle.companies.size());
    Units& units = frame.units;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const Spot& spot = battle.roster.start[unit];
        const Directions& directions = battle.directionsOf(unit, 0);
        const float partOfReload = 1 - battle.diceOf(unit, Purpose::FirstShot).share();
        units.position.push_back(spot.position);
        const bool isProduced = battle.armyOf(unit).isProduced;
        const Post* post = battle.postOf(unit);
        units.state.push_back(isProduced ? UnitState::Unmade : UnitState::Idle);
        units.altitude.push_back(isProduced ? 0 : directions.altitude);
        units.y.push_back(post ? post->y
                               : battle.ground.heightAt(spot.position) + units.altitude.back());
        units.heading.push_back(directions.heading.value_or(spot.heading));
        units.health.push_back(battle.armyOf(unit).stats.health);
        units.untilShot.push_back(partOfReload * battle.roster.reload[unit]);
        units.animation.push_back(firstAnimation(battle, unit));
    }
    const auto fill = [&](auto value, auto&... columns) {
        (columns.assign(battle.unitCount(), value), ...);
    };
    fill(0.0F, units.pitch, units.speed, units.distance);
    fill(noUnit, units.target, units.quarry, units.killer);
    fill(std::int8_t{0}, units.lastTurn);
    fill(0, units.diedOn);

    fill(Experience::None, units.experience);
    fill(noCell, units.route);
    fill(Hindrance(), units.hindrance);
    units.gear.resize(battle.hasGear() ? battle.unitCount() : 0);
    frame.parts = battle.town.wholeParts();
    Ways ways;
    ways.update(battle, frame);
    playCues(battle, ways, frame);
    for (const Army& army : battle.armies) {
        for (const UnitNumber unit : army.look.chains ? army.units() : UnitRange()) {
            startChains(battle, unit, frame);
        }
        if (army.look.curves) {
            startCurves(battle, army, frame);
        }
    }
    return frame;
}

Survivors countSurvivors(const Battle& battle, const Frame& frame) {
    Survivors survivors(battle.sides.size());
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        survivors[battle.directionsOf(unit, frame.number).side] +=
            frame.units.isAlive(unit) ? 1 : 0;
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
