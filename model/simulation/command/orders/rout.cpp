#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/formation/formation.h"
#include "model/simulation/spatial/nearest_search.h"

namespace sandtable {
namespace {

constexpr float secondsForPanicToSpread = 1.5F;
constexpr float degreesOfScatter = 25;

/// The men of a broken army stop for breath after between one and two times this many seconds.
constexpr float secondsOfFlight = 16;
constexpr float metresOfSafety = 30;

float panicDelayShare(const UnitContext& context) {
    return context.battle.rngOf(context.unit, RandomStream::PanicDelay).uniform();
}

bool hasPanicked(const UnitContext& context, int since) {
    return context.battle.secondsIn(context.step - since) >=
           secondsForPanicToSpread * panicDelayShare(context);
}

void flee(const UnitContext& context, Steering& steering, float heading) {
    const float scatter =
        degreesOfScatter *
        context.battle.rngOf(context.unit, RandomStream::RoutScatter).signedUniform();
    steering.goAlong(wrapDegrees(heading + scatter));
    if (context.battle.usesTactics) {
        context.show(Activity::Fleeing);
    }
}

/// Units panic one after another, and scatter away from the enemy. Until then each holds.
class RoutOrder final : public OrderBehaviour {
public:
    [[nodiscard]] std::optional<RanksPlan> ranksPlan() const override { return std::nullopt; }

    [[nodiscard]] bool holdsGround() const override { return true; }

    [[nodiscard]] std::optional<float> headingOfWithdrawal(const Battle& battle, const Frame& frame,
                                                           ArmyNumber army) const override {
        const FormationState& formation = frame.formations[army];
        return commandOf(battle, formation, army)->heading.value_or(formation.routHeading);
    }

    [[nodiscard]] bool bindsUnits() const override { return true; }

    [[nodiscard]] bool isCarriedOut(const UnitContext& context, const Steering& /*steering*/,
                                    UnitNumber /*target*/) const override {
        return context.formation.isDone;
    }

    [[nodiscard]] Urgency urgencyOf(const UnitContext& context) const override {
        return hasPanicked(context, context.formation.since) ? Urgency::Withdraws : Urgency::None;
    }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        if (hasPanicked(context, context.formation.since)) {
            flee(context, steering, steering.orderedHeading(context.formation.routHeading));
        } else {
            steering.holdGround(context.self.heading, target);
        }
    }
};

/// A broken army flees as in a rout, and its men stop one by one once no enemy is near.
class BrokenBehaviour final : public OrderBehaviour {
public:
    [[nodiscard]] bool holdsGround() const override { return true; }

    [[nodiscard]] Urgency urgencyOf(const UnitContext& context) const override {
        return hasPanicked(context, context.army().morale.since) ? Urgency::Withdraws
                                                                 : Urgency::None;
    }

    void steer(const UnitContext& context, Steering& steering, UnitNumber target) const override {
        const MoraleState& morale = context.army().morale;
        if (!hasPanicked(context, morale.since)) {
            steering.holdGround(context.self.heading, target);
        } else if (rests(context)) {
            steering.stand(context.self.heading);
            context.show(Activity::Resting);
        } else {
            flee(context, steering, morale.fleeHeading);
        }
    }

private:
    static bool rests(const UnitContext& context) {
        const glm::vec3 stray = context.battle.constants.stray[context.unit];
        const glm::vec2 fromMiddle = glm::abs(context.self.position);
        // Each stops at a distance of his own from the terrain's edge, or they would line it.
        const bool isNearEdge = std::max(fromMiddle.x, fromMiddle.y) >
                                context.battle.ground.halfSize() * (0.91F + 0.08F * stray.y);
        const float seconds = context.battle.secondsIn(context.step - context.army().morale.since);
        const bool isTired =
            seconds > secondsOfFlight * (isNearEdge ? 0.25F : 1 + panicDelayShare(context));
        if (!isTired || !context.self.retargets) {
            return isTired && context.previous.conduct[context.unit].activity == Activity::Resting;
        }
        const float safety = metresOfSafety * (isNearEdge ? 0.3F : 1.5F + stray.x / 2);
        return !nearestEnemy(context.input.grid, context.self, {squared(safety)},
                             std::numeric_limits<float>::max())
                    .entry;
    }
};

} // namespace

const OrderBehaviour& brokenBehaviour() {
    static constexpr BrokenBehaviour behaviour;
    return behaviour;
}

const OrderBehaviour& routOrder() {
    static constexpr RoutOrder order;
    return order;
}

} // namespace sandtable
