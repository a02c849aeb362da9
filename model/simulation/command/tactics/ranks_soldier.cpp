#include "model/simulation/command/tactics/ranks_soldier.h"

#include "model/simulation/command/steering.h"
#include "model/simulation/melee/knock_down.h"
#include "model/simulation/melee/pairing.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {
namespace {

/// A man closes the gap to his slot at the rate that would take this many seconds.
constexpr float secondsToSlot = 0.6F;

/// A standing man stirs at `metresToStir` from his slot, and stops again at `metresToSettle`.
constexpr float metresToStir = 0.5F;
constexpr float metresToSettle = 0.15F;

/// Within this many metres of his slot, a man steps to it without turning.
constexpr float metresInPlace = 2;

constexpr float secondsOfCarryingIn = 5;

class RanksSoldier {
public:
    RanksSoldier(const UnitContext& context, const Aim& aim, Intent& intent)
        : m_context(context), m_aim(aim), m_intent(intent), m_steering(context, intent),
          m_ranks(context.army().ranks), m_slot(context.input.survey.rankSlots[context.unit]),
          m_toSlot(m_slot.position - context.self.position),
          m_wasMoving(context.previous.speed[context.unit] > 0) {}

    void steer() {
        m_intent.keepsStep = true;
        m_intent.isInPlace = squaredLength(m_toSlot) < squared(metresInPlace * size());
        if (m_ranks.rams && m_ranks.phase == RanksPhase::Charging) {
            keepSlot();
            ram();
        } else if (carriesIn()) {
            m_steering.coast(m_context.self.heading);
            ram();
        } else if (m_context.batch.stats.isHandToHand() ? !fightOpponent() : !shoot()) {
            keepSlot();
        }
    }

private:
    /// How many times a man's size the unit is.
    [[nodiscard]] float size() const {
        return std::max(1.0F, (m_context.self.radius + m_context.batch.stats.halfAxis) / 0.6F);
    }

    [[nodiscard]] bool carriesIn() const {
        return m_ranks.phase == RanksPhase::Engaged &&
               m_context.previous.conduct[m_context.unit].activity == Activity::Charging &&
               m_ranks.rams && hasChargingSpeed(m_context) &&
               m_context.battle.secondsIn(m_context.step - m_ranks.phaseSince) <
                   secondsOfCarryingIn;
    }

    void ram() {
        m_intent.rams = true;
        m_intent.firesOnTheMove = m_aim.canFire;
        m_context.show(Activity::Charging);
    }

    bool shoot() {
        const bool isHalted = !m_ranks.steerPoint && std::abs(m_ranks.wheelRate) < 0.5F;
        const float leash = m_context.self.state == UnitState::Attack ? 1.5F : metresToStir;
        // Once the army is at grips, the men behind have nobody that they can safely shoot at.
        const bool isMasked = m_ranks.phase == RanksPhase::Engaged &&
                              toFloat(m_context.batch.stats.lob) == 0 &&
                              m_context.next.rankPlace[m_context.unit].rank > 0 &&
                              squaredLength(m_aim.spot - m_context.self.position) > squared(2);
        if (!m_aim.canFire || !isHalted || isMasked ||
            squaredLength(m_toSlot) > squared(leash * size())) {
            return false;
        }
        m_steering.attack(m_aim.spot);
        return true;
    }

    /// Keeps a weapon's length from an opponent. Returns false if he has none near enough.
    bool fightOpponent() {
        if (m_aim.part != noPart && m_aim.canFire) {
            m_steering.attack(m_aim.spot);
            return true;
        }
        if (m_aim.target == noUnit ||
            squaredLength(m_aim.spot - m_context.self.position) > squared(3 * handToHandRange)) {
            return false;
        }
        const glm::vec2 toEnemy = offsetToOpponent(m_context, m_aim.target);
        const glm::vec2 direction = unitOrZero(toEnemy);
        const float gap = glm::length(toEnemy);
        const float reach = reachAgainst(m_context, m_aim.target);
        // Those behind the front rank leave an enemy before them to it, unless they can reach him.
        const bool isHisToMeet = m_context.next.rankPlace[m_context.unit].rank == 0 ||
                                 glm::dot(direction, directionOf(m_slot.facing)) < 0.4F;
        const float leash = metresInPlace * size();
        if (!m_aim.canFire &&
            (!isHisToMeet || gap > reach + 1 || squaredLength(m_toSlot) > squared(leash))) {
            return false;
        }
        float forward = isHisToMeet ? closingSpeed(gap, reach) : 0;
        if (squaredLength(m_toSlot) > squared(0.75F * leash) &&
            forward * glm::dot(direction, m_toSlot) < 0) {
            forward = 0;
        }
        const glm::vec2 aside = m_toSlot - direction * glm::dot(m_toSlot, direction);
        const bool isAstray = squaredLength(aside) > squared((m_wasMoving ? 0.6F : 1.0F) * size());
        const glm::vec2 velocity =
            direction * forward + (isAstray ? limitedTo(0.8F, aside) : glm::vec2(0));
        m_steering.goAt(velocity, m_context.self.position + unitOrZero(velocity) * 0.1F);
        m_intent.facesAim = m_intent.isInPlace = true;
        m_intent.firesOnTheMove = m_aim.canFire;
        m_context.show(Activity::Fighting);
        return true;
    }

    /// How fast he steps towards his opponent. A man who has just been struck does not, and one
    /// whose army wavers backs away.
    [[nodiscard]] float closingSpeed(float gap, float reach) const {
        const Conduct& conduct = m_context.previous.conduct[m_context.unit];
        const bool isStaggered =
            conduct.struckOn && m_context.battle.secondsIn(m_context.step - *conduct.struckOn) <
                                    Conduct::secondsOfStagger * (conduct.hasBlocked ? 0.5F : 1);
        const float excess = gap - 0.8F * reach;
        const float bodies = m_context.self.radius + m_context.battle.radiusOf(m_aim.target);
        if (gap < 1.15F * bodies ||
            (m_context.army().morale.status == MoraleStatus::Wavering && gap < reach)) {
            return -0.35F;
        }
        return !isStaggered && excess > (m_wasMoving ? 0.03F : 0.15F) ? 0.3F + 2 * excess : 0;
    }

    /// The next point on his way through the army's gap, while that lies between him and his slot.
    [[nodiscard]] std::optional<glm::vec2> wayThroughGap() const {
        if (!m_ranks.claim || m_ranks.claim->stage == GapClaim::Stage::Queuing) {
            return std::nullopt;
        }
        const Gap& gap = m_ranks.claim->gap;
        const glm::vec2 own = gap.axes.toLocal(m_context.self.position);
        const glm::vec2 slot = gap.axes.toLocal(m_slot.position);
        const bool isColumn = m_ranks.claim->stage == GapClaim::Stage::Entering;
        if (own.y > gap.size.y + 1 || (isColumn && (slot.y < 0 || m_intent.isInPlace))) {
            return std::nullopt;
        }
        const float half = std::max(0.0F, gap.size.x / 2 - 1);
        const bool isLinedUp =
            own.y >= 0 || (std::abs(own.x) <= half + 0.5F &&
                           glm::dot(directionOf(m_context.self.heading), gap.axes.forward) > 0.85F);
        const float ownLane =
            isLinedUp
                ? own.x
                : std::copysign(half * m_context.battle.constants.stray[m_context.unit].x, own.x);
        const float lane = std::clamp(isColumn ? slot.x : ownLane, -half, half);
        // A man who comes from the side keeps off the corner.
        const float ahead = isLinedUp ? own.y + 5 : 3 - std::min(std::abs(own.x - lane), 9.0F);
        return gap.axes.toWorld({lane, isColumn ? std::min(ahead, slot.y) : ahead});
    }

    /// Whether he waits before a gap for others to go through. `toPlace` leads to where he would
    /// go.
    [[nodiscard]] bool awaitsHisTurn(glm::vec2 toPlace) const {
        if (filesIntoGap()) {
            const glm::vec2 local = Axes{{}, directionOf(m_ranks.heading)}.toLocal(toPlace);
            return -local.y > 1 + 0.6F * std::abs(local.x);
        }
        if (!m_ranks.claim || m_ranks.phase == RanksPhase::Engaged) {
            return false;
        }
        const glm::vec2 own = m_ranks.claim->gap.axes.toLocal(m_context.self.position);
        return own.y < 0 && m_ranks.claim->gap.distanceToEntry(own) - (m_wasMoving ? 2.0F : 0) >
                                m_ranks.claim->metresCalled;
    }

    [[nodiscard]] bool filesIntoGap() const {
        return m_ranks.claim && m_ranks.claim->stage == GapClaim::Stage::Entering &&
               m_ranks.phase != RanksPhase::Standing && m_ranks.phase != RanksPhase::Engaged;
    }

    void keepSlot() {
        const glm::vec2 position = m_context.self.position;
        const std::optional<glm::vec2> throughGap = wayThroughGap();
        const glm::vec2 place = m_steering.nearestReachable(throughGap.value_or(m_slot.position));
        const glm::vec2 toPlace = place - position;
        const bool isSlotStill = squaredLength(m_slot.velocity) < squared(0.1F);
        // Men whose slots are out of reach may share a place, so they stop further from it.
        const float nearEnough = (m_wasMoving ? metresToSettle : metresToStir) * size() +
                                 std::min(3.0F, glm::distance(place, m_slot.position) / 2);
        glm::vec2 velocity =
            approachVelocity(toPlace) + (place == m_slot.position ? m_slot.velocity : glm::vec2(0));
        // A man who is ahead of a marching slot waits for it.
        const glm::vec2 march =
            filesIntoGap() ? directionOf(m_ranks.heading) : unitOrZero(m_ranks.velocity);
        if (!throughGap || filesIntoGap()) {
            velocity -= march * std::min(0.0F, glm::dot(velocity, march));
        }
        if (awaitsHisTurn(toPlace) ||
            (isSlotStill && squaredLength(toPlace) < squared(nearEnough)) ||
            squaredLength(velocity) < squared(m_wasMoving ? 0.1F : 0.4F)) {
            m_steering.stand(m_slot.facing);
            m_context.show(Activity::InRanks);
            return;
        }
        m_steering.goAt(velocity, place);
        if (m_intent.isInPlace && squaredLength(m_slot.velocity) < 1) {
            m_intent.facing = m_slot.facing;
        }
        // The slot moves, and would need one flow field after another.
        const NavGrid& navGrid =
            m_context.input.navigation.of(m_context.unit, m_context.self.altitude).navGrid;
        if (!navGrid.isOpen() && navGrid.allows(m_ranks.front)) {
            m_intent.pathGoal = navGrid.centreOf(navGrid.visibleGoalCell(m_ranks.front));
        }
        m_context.show(m_ranks.phase == RanksPhase::Charging ? Activity::Charging
                       : m_intent.isInPlace && !isSlotStill  ? Activity::Marching
                                                             : Activity::ClosingUp);
    }

    /// The velocity that takes him there, and lets him stop in time.
    [[nodiscard]] glm::vec2 approachVelocity(glm::vec2 toPlace) const {
        const Stats& stats = m_context.batch.stats;
        const float seconds = std::max(secondsToSlot, m_context.battle.stepSeconds);
        if (!stats.acceleration.isSet()) {
            return toPlace / seconds;
        }
        // A long body steers by turning, and would weave at speed if it made for its slot as hard.
        const float acceleration = toFloat(stats.acceleration);
        const float easing =
            stats.halfAxis > 0 ? 0.6F + 0.6F * glm::length(m_slot.velocity) / acceleration : 0;
        return limitedTo(std::sqrt(1.4F * acceleration * glm::length(toPlace)),
                         toPlace / (seconds + easing));
    }

    const UnitContext& m_context;
    const Aim& m_aim;
    Intent& m_intent;
    Steering m_steering;
    const RanksState& m_ranks;
    const RankSlot& m_slot;
    glm::vec2 m_toSlot;
    bool m_wasMoving;
};

} // namespace

void steerInRanks(const UnitContext& context, const Aim& aim, Intent& intent) {
    RanksSoldier(context, aim, intent).steer();
}

} // namespace sandtable
