#include "model/simulation/perception/census.h"

namespace sandtable {
namespace {

/// The unit vector along which the army faces: its formation's, or for a swarm with morale the mean
/// of its units'.
glm::vec2 forwardOf(const Battle& battle, const Frame& frame, ArmyNumber number) {
    const Army& army = battle.armies[number];
    const Stats& stats = battle.statsOfArmy(number);
    if (*stats.tactics == Tactics::Ranks) {
        return directionOf(frame.armies[number].ranks.heading);
    }
    glm::vec2 sum(0);
    if (*stats.tactics == Tactics::Swarm && stats.morale.isSet()) {
        for (const UnitNumber unit : army.units()) {
            sum +=
                frame.units.isAlive(unit) ? directionOf(frame.units.heading[unit]) : glm::vec2(0);
        }
    }
    return squaredLength(sum) > 0 ? glm::normalize(sum) : directionOf(army.heading);
}

void countAttacker(const Battle& battle, const Frame& frame, UnitNumber unit, ArmyCensus& census) {
    const Units& units = frame.units;
    const Stats& stats = battle.batchOf(unit).stats;
    const UnitNumber target = units.target[unit];
    const bool isClose =
        target != noUnit &&
        squaredLength(units.position[target] - units.position[unit]) < squared(handToHandRange);
    const bool volleys = *stats.volley && !*stats.melee;
    ++census.attacking;
    census.fighting +=
        int{(*stats.melee || isClose) &&
            (target == noUnit || !isFleeing(battle, frame, battle.batchOf(target).army))};
    census.volleying += int{volleys};
    census.loaded += int{volleys && units.untilShot[unit] <= 0};
}

/// The cosine of the angle from an army's heading to one of its attackers, who is `offset` from his
/// victim. Fire from a distance comes from wherever its army is. A formation that has come at the
/// flank counts as on it, however the men have mingled.
float cosineOfAttack(const Stats& stats, glm::vec2 offset, const ArmyCensus& attacker,
                     const ArmyCensus& attacked) {
    const glm::vec2 forward = attacked.extent.axes.forward;
    if (squaredLength(offset) > squared(handToHandRange)) {
        return glm::dot(unitOrZero(attacker.centroid - attacked.centroid), forward);
    }
    return std::min(
        glm::dot(unitOrZero(offset), forward),
        *stats.tactics == Tactics::Ranks ? -glm::dot(attacker.extent.axes.forward, forward) : 1);
}

/// The keyed properties of a living unit that stands for the army: one of its main kind, on the
/// side that most of its units are on. The army must have a living unit.
KeyedProperties typicalPropertiesOf(const Battle& battle, const Frame& frame, const Army& army) {
    const auto keyedOf = [&](UnitNumber unit) {
        return battle.keyedPropertiesOf(unit, frame.number + 1);
    };
    // This is the Boyer-Moore majority vote, which ends as soon as the rest cannot change it.
    KeyedProperties typical;
    int lead = 0;
    bool isOfMainKind = false;
    const bool hasKeys = !battle.timeline.keyedFrames.empty();
    for (const UnitNumber unit : army.units()) {
        if (!frame.units.isAlive(unit)) {
            continue;
        }
        const bool agrees = lead == 0 || keyedOf(unit).side == typical.side;
        if (lead == 0 || (agrees && !isOfMainKind)) {
            typical = keyedOf(unit);
            isOfMainKind = battle.constants.batch[unit] == army.mainBatch;
        }
        lead += agrees ? 1 : -1;
        if (isOfMainKind && (!hasKeys || lead > army.units().pastLast - unit)) {
            break;
        }
    }
    return typical;
}

/// Measures the centroid and the extent of the living. Factories count only while nothing that they
/// have made lives.
void measure(const Army& army, const Units& units, const Axes& axes, ArmyCensus& census) {
    const UnitRange products{army.firstUnit + army.production.factories, army.units().pastLast};
    const bool hasProducts =
        std::ranges::any_of(products, [&](UnitNumber unit) { return units.isAlive(unit); });
    glm::dvec2 sum(0);
    double count = 0;
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high(std::numeric_limits<float>::lowest());
    for (const UnitNumber unit : hasProducts ? products : army.units()) {
        if (units.isAlive(unit)) {
            sum += units.position[unit];
            ++count;
            low = glm::min(low, axes.toLocal(units.position[unit]));
            high = glm::max(high, axes.toLocal(units.position[unit]));
        }
    }
    census.centroid = sum / count;
    census.extent = {{axes.toWorld((low + high) / 2.0F), axes.forward}, (high - low) / 2.0F};
}

} // namespace

bool needsCensus(const Battle& battle) {
    return battle.usesTactics ||
           std::ranges::any_of(battle.timeline.commands, [](const std::vector<Command>& commands) {
               return std::ranges::any_of(commands, [](const Command& command) {
                   return command.trigger || command.kind == OrderKind::Shoot;
               });
           });
}

ArmyCensus takeCensus(const Battle& battle, const Frame& frame, ArmyNumber army) {
    const Units& units = frame.units;
    ArmyCensus census{.isFleeing = isFleeing(battle, frame, army),
                      .isOutOfFight = isOutOfFight(battle, frame, army)};
    for (const UnitNumber unit : battle.armies[army].units()) {
        census.alive += int{units.isAlive(unit)};
        census.dead += int{units.state[unit] == UnitState::Dead};
        census.knockedDown += int{units.isAlive(unit) && units.isDown(unit, frame.number)};
        if (units.state[unit] == UnitState::Attack) {
            countAttacker(battle, frame, unit, census);
        }
    }
    if (census.alive > 0) {
        census.keyed = typicalPropertiesOf(battle, frame, battle.armies[army]);
        census.side = census.keyed.side;
        measure(battle.armies[army], units, {{}, forwardOf(battle, frame, army)}, census);
    }
    return census;
}

void findWinners(std::span<ArmyCensus> census) {
    std::set<SideNumber> standing;
    for (const ArmyCensus& army : census) {
        if (army.alive > 0 && !army.isOutOfFight) {
            standing.insert(army.side);
        }
    }
    const bool isDecided =
        standing.size() == 1 && std::ranges::any_of(census, &ArmyCensus::isOutOfFight);
    for (ArmyCensus& army : census) {
        army.hasWon = isDecided && standing.contains(army.side);
    }
}

void countThreats(const Battle& battle, const Frame& frame, std::span<ArmyCensus> census) {
    // The cosines of the angles from straight ahead at which the flank and the rear begin.
    constexpr float flankCosine = 0.42F;
    constexpr float rearCosine = -0.5F;
    constexpr int heavyWeight = 3;
    const Units& units = frame.units;
    for (const UnitBatch& batch : battle.batches) {
        // Missiles that fall from above come from no side.
        for (const UnitNumber unit : toFloat(batch.stats.lob) > 0 ? UnitRange() : batch.units()) {
            const UnitNumber target = units.target[unit];
            if (units.state[unit] != UnitState::Attack || target == noUnit) {
                continue;
            }
            ArmyCensus& attacked = census[battle.batchOf(target).army];
            const float cosine =
                cosineOfAttack(batch.stats, units.position[unit] - units.position[target],
                               census[batch.army], attacked);
            Threats& threats = attacked.threats;
            const int weight =
                batch.stats.outweighs(battle.batchOf(target).stats) ? heavyWeight : 1;
            (cosine > flankCosine  ? threats.front
             : cosine > rearCosine ? threats.flank
                                   : threats.rear) += weight;
            threats.from = batch.army;
        }
    }
}

} // namespace sandtable
