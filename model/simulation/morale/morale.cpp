#include "model/simulation/morale/morale.h"

namespace sandtable {
namespace {

// The most of its morale that each cause takes from an army whose `morale` is `usualMorale` or
// less. A hardier army feels them less.
constexpr float usualMorale = 0.35F;
constexpr float flankStress = 0.25F;
constexpr float rearStress = 0.42F;
constexpr float chargeStress = 0.3F;
constexpr float stressPerFleeingFriend = 0.4F;
constexpr float mostStressFromFriends = 0.7F;

constexpr float moraleFromWinning = 0.15F;
constexpr float moraleFromFleeingEnemy = 0.4F;

/// Armies within this many metres see each other flee, and keep each other from rallying.
constexpr float neighbourMetres = 25;

// The levels overlap, so that the status does not flicker.
constexpr float waverBelow = 0.25F;
constexpr float steadyAbove = 0.35F;

constexpr float fallPerSecond = 0.15F;
constexpr float risePerSecond = 0.04F;
constexpr float secondsBetweenReviews = 0.25F;
constexpr float secondsToForgetCharge = 40;
constexpr float leastSecondsOfFlight = 15;

/// The other armies, as one army sees them.
struct Surroundings {
    explicit Surroundings(const ArmyContext& context) {
        const ArmyCensus& own = context.own();
        float nearest = std::numeric_limits<float>::max();
        for (const ArmyCensus& other : context.census) {
            if (&other == &own || other.alive == 0) {
                continue;
            }
            const float distance = own.extent.distanceTo(other.extent);
            // A handful who flee do not shake a host.
            const float weight =
                std::min(1.0F, 2 * static_cast<float>(other.alive) / static_cast<float>(own.alive));
            const float panic = other.isFleeing && distance < neighbourMetres ? weight : 0;
            (other.side == own.side ? fleeingFriends : fleeingEnemies) += panic;
            if (other.side == own.side) {
                hasSteadyFriend |= !other.isFleeing;
            } else if (!other.isFleeing) {
                isEnemyNear |= distance < neighbourMetres;
                away +=
                    unitOrZero(own.centroid - other.centroid) / (neighbourMetres / 5 + distance);
                enemy = distance < nearest ? &other : enemy;
                nearest = std::min(nearest, distance);
            }
        }
    }

    float fleeingFriends = 0;
    float fleeingEnemies = 0;
    glm::vec2 away{0}; ///< From the enemies that do not flee, and most from the nearest.
    bool hasSteadyFriend = false;
    bool isEnemyNear = false;
    const ArmyCensus* enemy = nullptr; ///< The nearest that does not flee.
};

Stress stressOf(const ArmyContext& context, const Surroundings& around) {
    const ArmyCensus& own = context.own();
    const Threats& threats = own.threats;
    const float morale = toFloat(context.stats().morale);
    const float stressScale = std::min(1.0F, usualMorale / morale);
    // A side is fully threatened by about a third as many as stand along a square of the army's
    // size.
    const float many = 2 + std::sqrt(static_cast<float>(own.alive)) / 3;
    const bool hasFlanks =
        *context.stats().tactics != Tactics::Skirmish &&
        context.previous.armies[context.number].ranks.shape != FormationShape::Square;
    const auto threatOf = [&](int attackers) {
        // A few of those who fight a wavy front always seem to be on its flank.
        const float surplus =
            static_cast<float>(attackers) - 0.08F * static_cast<float>(threats.front);
        return hasFlanks ? stressScale * std::clamp(surplus / many, 0.0F, 1.0F) : 0;
    };
    const auto wearOf = [&](ArmyNumber army) {
        const Setting<double>& limit = context.battle.statsOfArmy(army).morale;
        return context.census[army].lossShare() / (limit.isSet() ? toFloat(limit) : 1);
    };
    const bool isWinning = threats.from && wearOf(*threats.from) > wearOf(context.number);
    return {
        .losses = own.lossShare() / morale,
        .flank = flankStress * threatOf(threats.flank),
        .rear = rearStress * threatOf(threats.rear),
        .charge = std::max(chargeStress * stressScale *
                               std::min(1.0F, static_cast<float>(own.knockedDown) / many),
                           context.previous.armies[context.number].morale.stress.charge -
                               chargeStress * secondsBetweenReviews / secondsToForgetCharge),
        .fleeingFriends = stressScale * std::min(mostStressFromFriends,
                                                 stressPerFleeingFriend * around.fleeingFriends),
        .success = own.isFleeing
                       ? 0
                       : std::max(!around.enemy ? moraleFromFleeingEnemy
                                  : isWinning   ? moraleFromWinning
                                                : 0,
                                  moraleFromFleeingEnemy * std::min(1.0F, around.fleeingEnemies))};
}

/// Away from the enemy, and for an army in ranks also towards its own rear.
float fleeHeadingOf(const ArmyContext& context, const Surroundings& around) {
    const ArmyCensus& own = context.own();

    const float rearWeight = *context.stats().tactics == Tactics::Ranks ? 1.2F : 0.3F;
    return headingOf(unitOrZero(around.away) - own.extent.axes.forward * rearWeight);
}

MoraleStatus statusAfter(const ArmyContext& context, const MoraleState& morale,
                         const Surroundings& around) {
    if (morale.status == MoraleStatus::Broken) {
        const bool rallies =
            morale.level > steadyAbove && !morale.ralliedOn && around.hasSteadyFriend &&
            !around.isEnemyNear &&
            context.battle.secondsIn(context.step() - morale.since) > leastSecondsOfFlight;
        return rallies ? MoraleStatus::Steady : MoraleStatus::Broken;
    }
    if (!around.enemy) {
        return MoraleStatus::Steady;
    }
    if (morale.level <= 0) {
        return MoraleStatus::Broken;
    }
    return morale.level < waverBelow    ? MoraleStatus::Wavering
           : morale.level > steadyAbove ? MoraleStatus::Steady
                                        : morale.status;
}

} // namespace

void updateMorale(const ArmyContext& context, MoraleState& morale) {
    if (context.own().alive == 0) {
        return;
    }
    // Losses tell at once. The other causes take some seconds to sink in, and longer to wear off.
    const float seconds = context.battle.stepSeconds;
    const float wanted = std::clamp(1 - morale.stress.total(), 0.0F, 1.0F);
    const float ceiling = std::max(wanted, 1 - morale.stress.losses + morale.stress.success);
    morale.level = std::clamp(wanted, morale.level - fallPerSecond * seconds,
                              morale.level + risePerSecond * seconds);
    morale.level = std::min(morale.level, ceiling);
    if (!context.isTurnEvery(secondsBetweenReviews)) {
        return;
    }
    const Surroundings around(context);
    const MoraleStatus status = statusAfter(context, morale, around);
    if (status == morale.status) {
        morale.stress = stressOf(context, around);
        return;
    }
    // The stress stays as it was for this frame, since it says why the status has changed.
    if (morale.status == MoraleStatus::Broken) {
        morale.ralliedOn = context.step();
    } else if (status == MoraleStatus::Broken) {
        morale.fleeHeading = fleeHeadingOf(context, around);
    }
    morale.status = status;
    morale.since = context.step();
}

} // namespace sandtable
