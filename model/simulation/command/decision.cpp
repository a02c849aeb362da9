#include "model/simulation/command/decision.h"

#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/command/tactics/ranks_soldier.h"
#include "model/simulation/command/tactics/skirmisher.h"
#include "model/simulation/melee/knock_down.h"
#include "model/simulation/melee/pairing.h"
#include "model/simulation/perception/targeting.h"

namespace sandtable {
namespace {

bool isBroken(const UnitContext& context) {
    return context.battle.usesTactics && context.army().morale.status == MoraleStatus::Broken;
}

/// Takes one unit from its aim, through its order's behaviour, to its intent.
class UnitDecision {
public:
    UnitDecision(const UnitContext& context, Intent& intent)
        : m_context(context),
          m_order(isBroken(context) ? brokenBehaviour() : behaviourOf(context.command)),
          m_steering(context, intent), m_pursuit(context.next.pursuit[context.unit]),
          m_intent(intent) {}

    void decide() {
        m_intent.speed = m_context.keyed.speed * m_context.battle.constants.pace[m_context.unit];
        resetPursuitOnNewOrder();
        const OrderBehaviour::Urgency urgency = m_order.urgencyOf(m_context);
        m_intent.withdraws = urgency == OrderBehaviour::Urgency::Withdraws;
        m_intent.pushesThrough = urgency != OrderBehaviour::Urgency::None;

        const bool seeksAim = !m_intent.withdraws && !isStopped() && !holdsFire();
        Aim aim = seeksAim ? m_order.aimOf(m_context) : Aim{.spot = m_context.self.position};
        if (seeksAim && *m_context.batch.stats.melee) {
            chooseOpponent(m_context, aim);
        }
        recordAim(aim);
        updatePursuit(aim.target);
        if (!m_context.battle.usesTactics || !steerByTactics(aim)) {
            steerAsSwarm(aim);
        }
        obeyKeys();
    }

private:
    using Action = Intent::Action;

    /// Whether a key has stopped the unit, or it is still being built or has been knocked down.
    [[nodiscard]] bool isStopped() const {
        return m_context.keyed.state == UnitState::Idle ||
               m_context.step < m_context.batch.builtOn ||
               m_context.previous.isDown(m_context.unit, m_context.step);
    }

    [[nodiscard]] bool isInRanks() const {
        return *m_context.batch.stats.tactics == Tactics::Ranks &&
               m_context.army().ranks.phase != RanksPhase::Unformed &&
               m_context.next.rankPlace[m_context.unit].file != RankPlace::noFile;
    }

    [[nodiscard]] bool holdsFire() const {
        return m_context.command && m_context.command->holdsFire && !*m_context.batch.stats.melee;
    }

    /// Returns false, having done nothing, if the unit acts as one of a swarm in this step.
    bool steerByTactics(const Aim& aim) {
        m_context.show(aim.canFire && *m_context.batch.stats.melee ? Activity::Fighting
                                                                   : Activity::None);
        if (isStopped() || m_context.self.isStatic) {
            return false;
        }
        if (isInRanks()) {
            steerInRanks(m_context, aim, m_intent);
            return true;
        }
        m_intent.rams = m_context.command && m_context.command->kind == OrderKind::Charge &&
                        outweighs(m_context, aim.target);
        return *m_context.batch.stats.tactics == Tactics::Skirmish &&
               steerSkirmisher(m_context, aim, m_order.holdsGround(), m_intent);
    }

    void steerAsSwarm(const Aim& aim) {
        if (aim.canFire) {
            attack(aim.spot);
        } else if (aim.isOrdered) {
            m_steering.chase(aim.spot);
        } else {
            m_order.steer(m_context, m_steering, aim.target);
        }
    }

    /// Whether a factory made the unit on the step before, so that the order in force is new to it.
    [[nodiscard]] bool isNewlyMade() const {
        const UnitBatch& batch = m_context.batch;
        if (!batch.isProduced) {
            return false;
        }
        const Production& production = m_context.battle.armies[batch.army].production;
        const int round = 1 + (m_context.unit - batch.firstUnit) / production.factories;
        return m_context.step - 1 == production.start + production.stepsPerRound * round;
    }

    /// A new order or a newly keyed heading makes the unit forget whom it was pursuing.
    void resetPursuitOnNewOrder() {
        if (m_context.command && (m_context.formation.since == m_context.step || isNewlyMade())) {
            m_pursuit = m_order.bindsUnits() ? PursuitState::UnderOrders : PursuitState::None;
        } else if (m_context.keyed.headingSince == m_context.step && !m_context.isUnderOrders()) {
            m_pursuit = PursuitState::None;
        }
    }

    void recordAim(const Aim& aim) {
        Units& next = m_context.next;
        const UnitNumber unit = m_context.unit;
        next.target[unit] = aim.target;
        next.pursuitTarget[unit] = noUnit;
        if (!next.weapon.empty()) {
            next.weapon[unit].part = aim.part;
        }
        if (!m_context.battle.ground.isFlat()) {
            next.stall[unit].lacksLineOfFire = aim.isBehindGround;
        }
        m_intent.hasTarget = aim.exists();
        m_intent.toAim = aim.spot - m_context.self.position;
    }

    void updatePursuit(UnitNumber target) {
        if (m_context.isUnderOrders() &&
            !(isInRanks()
                  ? m_context.formation.isDone
                  : !isBroken(m_context) && m_order.isCarriedOut(m_context, m_steering, target))) {
            return;
        }
        const glm::vec2 fromMiddle = glm::abs(m_context.self.position);
        const bool isAtEdge =
            std::max(fromMiddle.x, fromMiddle.y) >= m_context.battle.ground.halfSize();
        if (target != noUnit) {
            m_pursuit = PursuitState::HadTarget;
        } else if (m_context.isUnderOrders()) {
            m_pursuit = m_context.command->target ? PursuitState::ReachedEnd : PursuitState::None;
        } else if (isAtEdge && m_pursuit == PursuitState::None && !m_order.keepsFormation()) {
            m_pursuit = PursuitState::ReachedEnd;
        }
    }

    /// A unit without a turret stops and faces its aim. One with a turret may move on, and so does
    /// one that rams while it has the speed.
    void attack(glm::vec2 spot) {
        if (m_intent.rams && hasChargingSpeed(m_context)) {
            m_steering.coast(m_context.self.heading);
            m_intent.firesOnTheMove = true;
            return;
        }
        const bool hasTurret = m_context.batch.stats.turretPerStep > 0;
        if (hasTurret) {
            m_order.steerWhileFiring(m_context, m_steering);
        } else {
            m_steering.goTo(spot);
        }
        m_intent.firesOnTheMove = hasTurret && m_intent.action == Action::Go;
        m_intent.action = m_intent.firesOnTheMove ? Action::Go : Action::Attack;
    }

    /// A keyed state overrides whatever the unit has decided.
    void obeyKeys() {
        const KeyedProperties& keyed = m_context.keyed;
        if (isStopped()) {
            m_steering.stand(keyed.heading.value_or(m_context.self.heading));
        } else if (keyed.state == UnitState::Attack) {
            m_intent.action = Action::Attack;
        } else if (keyed.state == UnitState::Run) {
            m_intent.action = Action::Go;
        } else if (m_context.self.isStatic && m_intent.action == Action::Go) {
            m_intent.action = Action::Stand;
        }
    }

    const UnitContext& m_context;
    const OrderBehaviour& m_order;
    Steering m_steering;
    PursuitState& m_pursuit;
    Intent& m_intent;
};

} // namespace

void decide(const StepInput& input, const SpatialEntry& self, Units& next, Intent& intent) {
    intent = {};
    const UnitContext context(input, self, next);
    UnitDecision(context, intent).decide();
}

} // namespace sandtable
