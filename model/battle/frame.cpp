#include "model/battle/frame.h"

#include <algorithm>

namespace sandtable {
namespace {

/// A member of `Units` that has one value for every unit, and the value that each starts with.
template <class Value> struct UnitColumn {
    std::vector<Value> Units::*values;
    std::type_identity_t<Value> start{};
};

template <class Value> UnitColumn(std::vector<Value> Units::*, auto...) -> UnitColumn<Value>;

/// A row here has its column filled on frame 0, copied on each step and counted in `Frame::bytes`.
constexpr std::tuple unitColumns{
    UnitColumn{&Units::position},
    UnitColumn{&Units::y},
    UnitColumn{&Units::altitude},
    UnitColumn{&Units::heading},
    UnitColumn{&Units::pitch},
    UnitColumn{&Units::speed},
    UnitColumn{&Units::distance},
    UnitColumn{&Units::lastTurn},
    UnitColumn{&Units::state, UnitState::Idle},
    UnitColumn{&Units::health},
    UnitColumn{&Units::target, noUnit},
    UnitColumn{&Units::pursuitTarget, noUnit},
    UnitColumn{&Units::pursuit, PursuitState::None},
    UnitColumn{&Units::route, noCell},
    UnitColumn{&Units::untilShot},
    UnitColumn{&Units::diedOn},
    UnitColumn{&Units::killer, noUnit},
    UnitColumn{&Units::thrown},
    UnitColumn{&Units::animation},
    UnitColumn{&Units::stall},
};

/// References to all of a frame's vectors except `Units::chains`.
template <class AnyFrame> auto listsOf(AnyFrame& frame) {
    auto& units = frame.units;
    auto lists = std::apply(
        [&](const auto&... column) {
            return std::tie(units.*column.values..., units.weapon, units.rig, units.curves,
                            units.motion, units.conduct, units.rankPlace, units.post, units.posture,
                            frame.formations, frame.armies, frame.triggers, frame.shots,
                            frame.parts, frame.attackers, frame.waitingShooters, frame.landings,
                            frame.impacts, frame.spentShots, frame.flattened, frame.cues);
        },
        unitColumns);
    constexpr std::size_t withChains = std::tuple_size_v<decltype(lists)> + 1;
    static_assert(sizeof(Frame) == alignof(Frame) + withChains * sizeof(units.chains),
                  "a member of Units lacks its row, or a member of Frame is missing here");
    return lists;
}

} // namespace

void Units::reset(int count) {
    std::apply(
        [&](const auto&... column) { ((this->*column.values).assign(count, column.start), ...); },
        unitColumns);
}

void Frame::copyAllButChains(const Frame& other) {
    number = other.number;
    listsOf(*this) = listsOf(other);
    if (units.chains.size() != other.units.chains.size()) {
        units.chains = other.units.chains;
    }
}

std::optional<int> Frame::firedOn(ArmyNumber army, int command) const {
    const std::pair key(army, command);
    const auto found = std::ranges::lower_bound(triggers, key, {}, &FiredTrigger::key);
    return found != triggers.end() && found->key() == key ? std::optional(found->frame)
                                                          : std::nullopt;
}

void Frame::kill(UnitNumber unit, UnitNumber killer, glm::vec3 velocity) {
    units.state[unit] = UnitState::Dead;
    units.health[unit] = 0;
    units.speed[unit] = 0;
    units.target[unit] = noUnit;
    units.pursuitTarget[unit] = noUnit;
    units.diedOn[unit] = number;
    units.killer[unit] = killer;
    units.thrown[unit] = glm::round(glm::clamp(velocity / Units::thrownStep, -127.0F, 127.0F));
    if (!units.weapon.empty()) {
        units.weapon[unit].part = noPart;
    }
}

std::size_t Frame::bytes() const {
    const auto sum = [](const auto&... columns) {
        return (... + (columns.capacity() * sizeof(columns[0])));
    };
    return sizeof(Frame) + sum(units.chains) + std::apply(sum, listsOf(*this));
}

Survivors countSurvivors(const Battle& battle, const Frame& frame) {
    Survivors survivors(battle.sides.size());
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        survivors[battle.keyedPropertiesOf(unit, frame.number).side] +=
            frame.units.isAlive(unit) ? 1 : 0;
    }
    return survivors;
}

bool isFleeing(const Battle& battle, const Frame& frame, ArmyNumber army) {
    const std::optional<int> command = frame.formations[army].command;
    return (command && battle.timeline.commands[army][*command].kind == OrderKind::Rout) ||
           (!frame.armies.empty() && frame.armies[army].morale.status == MoraleStatus::Broken);
}

bool isOutOfFight(const Battle& battle, const Frame& frame, ArmyNumber army) {
    return battle.statsOfArmy(army).morale.isSet() && isFleeing(battle, frame, army);
}

std::optional<SideNumber> winnerOf(const Battle& battle, const Frame& frame) {
    std::optional<SideNumber> winner;
    for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
        if (isOutOfFight(battle, frame, army)) {
            continue;
        }
        for (const UnitNumber unit : battle.armies[army].units()) {
            const SideNumber side = battle.keyedPropertiesOf(unit, frame.number).side;
            if (frame.units.isAlive(unit) && std::exchange(winner, side).value_or(side) != side) {
                return std::nullopt;
            }
        }
    }
    return winner;
}

} // namespace sandtable
