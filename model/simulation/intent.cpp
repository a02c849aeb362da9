#include "model/simulation/intent.h"

#include "model/simulation/aim.h"
#include "model/simulation/line_of_fire.h"
#include "model/simulation/march.h"
#include "model/simulation/search.h"
#include "model/simulation/shots.h"

#include <limits>

namespace sandtable {
namespace {

using Action = Intent::Action;

constexpr float secondsForPanicToSpread = 1.5F;
constexpr float degreesOfScatter = 25;

/// A unit on the march heads for where its station will be this many seconds on.
constexpr float lookAhead = 1;

/// Any slower than this share of its speed, a run looks like slow motion.
constexpr float leastPace = 0.4F;

/// A unit without a line of fire looks for one at least once in this many steps.
constexpr int stepsBetweenLooks = 8;

class Mind {
public:
    Mind(const StepInput& input, const Body& self, Units& next, Intent& intent)
        : m_input(input), m_battle(input.battle), m_was(input.previous.units), m_next(next),
          m_self(self), m_unit(self.unit), m_step(input.step()), m_army(m_battle.armyOf(m_unit)),
          m_directions(m_battle.directionsOf(m_unit, m_step)),
          m_march(input.marches[m_army.company]),
          m_command(m_march.command ? commandOf(m_battle, m_march, m_army.company) : nullptr),
          m_experience(next.experience[m_unit]), m_intent(intent) {}

    void decide() {
        m_intent.speed = m_directions.speed * m_battle.roster.pace[m_unit];
        heedNews();
        m_intent.withdraws = isFleeing() || (isUnderOrders() && is(OrderKind::Retreat));
        m_intent.pushesThrough = m_intent.withdraws || is(OrderKind::Charge) ||
                                 (isUnderOrders() && is(OrderKind::Follow));
        const bool looks = !m_intent.withdraws && !isStopped();
        const PartNumber ordered = looks && is(OrderKind::Bombard) ? partToBombard() : noPart;
        UnitNumber target = looks && ordered == noPart ? chooseTarget() : noUnit;
        const PartNumber part =
            ordered == noPart && looks && target == noUnit ? partToBreach() : ordered;
        bool canFire = isInRange(target) || isInRangeOfPart(part);
        if (!m_battle.ground.isFlat()) {
            const bool isBlocked = canFire && !findLineOfFire(target, part);
            m_next.hindrance[m_unit].lacksLineOfFire = isBlocked;
            canFire = canFire && !isBlocked;
        }
        m_next.target[m_unit] = target;
        if (!m_next.gear.empty()) {
            m_next.gear[m_unit].part = part;
        }
        m_next.quarry[m_unit] = noUnit;
        const std::optional<glm::vec2> aim = spotAimedAt(target, part);
        m_intent.hasTarget = aim.has_value();
        m_intent.toAim = aim.value_or(m_self.position) - m_self.position;
        gainExperience(target);

        if (canFire) {
            attack(*aim);
        } else if (ordered != noPart) {
            approach(*aim);
        } else if (isFleeing()) {
            flee();
        } else if (isUnderOrders() && !is(OrderKind::Rout)) {
            takeStation();
        } else if (m_command && !is(OrderKind::Advance) && !hasStation()) {
            hold(target);
        } else {
            roam(target);
        }
        obeyKeys();
    }

private:
    [[nodiscard]] bool is(OrderKind kind) const { return m_command && m_command->kind == kind; }
    [[nodiscard]] bool isUnderOrders() const { return m_experience == Experience::UnderOrders; }

    /// By a key, or because it is still being built.
    [[nodiscard]] bool isStopped() const {
        return m_directions.state == UnitState::Idle || m_step < m_army.builtOn;
    }

    /// On the step before, by a factory. The order in force is news to it.
    [[nodiscard]] bool isNewlyMade() const {
        if (!m_army.isProduced) {
            return false;
        }
        const Production& line = m_battle.companies[m_army.company].production;
        return m_step - 1 ==
               line.start + line.steps * (1 + (m_unit - m_army.firstUnit) / line.factories);
    }

    /// A new order or heading makes it forget whom it was pursuing.
    void heedNews() {
        if (m_command && (m_march.since == m_step || isNewlyMade())) {
            m_experience = is(OrderKind::Hold) || is(OrderKind::Advance) || is(OrderKind::Bombard)
                               ? Experience::None
                               : Experience::UnderOrders;
        } else if (m_directions.headingSince == m_step && !isUnderOrders()) {
            m_experience = Experience::None;
        }
    }

    [[nodiscard]] bool isFleeing() const {
        return is(OrderKind::Rout) &&
               static_cast<float>(m_step - m_march.since) * m_battle.stepSeconds >=
                   secondsForPanicToSpread * m_battle.diceOf(m_unit, Purpose::Nerve).share();
    }

    /// Of a living unit. One look at it is cheaper than one at each of its columns.
    [[nodiscard]] const Body& bodyOf(UnitNumber other) const {
        return m_input.index.bodies()[m_input.index.slotOf(other)];
    }

    [[nodiscard]] std::optional<glm::vec2> spotAimedAt(UnitNumber target, PartNumber part) const {
        if (target != noUnit) {
            return bodyOf(target).position;
        }
        return part == noPart ? std::nullopt : std::optional(onGround(m_battle.town.markOf(part)));
    }

    [[nodiscard]] float squaredDistanceTo(UnitNumber other) const {
        return squaredLength(bodyOf(other).position - m_self.position);
    }

    [[nodiscard]] float reach() const { return verticalReachOf(m_battle, m_unit, m_directions); }

    [[nodiscard]] bool isFair(UnitNumber other) const {
        const Body* body = m_input.index.bodyOf(other);
        return body && body->side != m_self.side &&
               std::abs(body->altitude - m_self.altitude) <= reach();
    }

    /// The nearest enemy within the limit. An earlier choice that is still fair narrows the search.
    [[nodiscard]] UnitNumber enemyWithin(float squaredLimit, UnitNumber earlier) const {
        const float limit =
            isFair(earlier) ? std::min(squaredLimit, squaredDistanceTo(earlier)) : squaredLimit;
        const Body* enemy = nearestEnemy(m_input.index, m_self, {limit}, reach()).body;
        return enemy ? enemy->unit : noUnit;
    }

    [[nodiscard]] UnitNumber chooseTarget() const {
        const float sight = squared(m_directions.sight);
        if (m_self.retargets) {
            return nearestInView(m_input, m_self, m_next.target[m_unit], sight, reach());
        }
        const UnitNumber target = m_was.target[m_unit];
        const bool isLost =
            target != noUnit && (!isFair(target) || squaredDistanceTo(target) > sight);
        return isLost ? nearestInView(m_input, m_self, enemyWithin(sight, noUnit), sight, reach())
                      : target;
    }

    /// The part that it has been firing at, if that stands and it is not time to think afresh.
    [[nodiscard]] bool keepsItsPart() const {
        const PartNumber part = m_was.partAimedAt(m_unit);
        return part != noPart && m_input.previous.standing().has(part) && !m_self.retargets &&
               m_march.since != m_step;
    }

    [[nodiscard]] PartNumber partToBombard() const {
        return keepsItsPart() ? m_was.partAimedAt(m_unit)
                              : partToBreak(m_battle.town, m_input.previous.standing(),
                                            m_command->parts, m_self.position);
    }

    /// The one that hides the nearest enemy in range, for a unit that can break it.
    [[nodiscard]] PartNumber partToBreach() const {
        if (m_battle.town.isEmpty() || m_army.stats.structureDamage == 0) {
            return noPart;
        }
        if (!m_self.retargets) {
            return keepsItsPart() ? m_was.partAimedAt(m_unit) : noPart;
        }
        const UnitNumber enemy =
            enemyWithin(squared(std::min(m_directions.range, m_directions.sight)), noUnit);
        return enemy == noUnit ? noPart : partThatHides(m_input, m_unit, enemy);
    }

    [[nodiscard]] bool isInRangeOfPart(PartNumber part) const {
        return part != noPart && glm::distance(onGround(m_battle.town.markOf(part)),
                                               m_self.position) <= m_directions.range;
    }

    [[nodiscard]] UnitNumber chooseQuarry() const {
        const UnitNumber quarry = m_was.quarry[m_unit];
        if (!m_self.retargets && isFair(quarry)) {
            return quarry;
        }
        // With every enemy out of its reach, a search on each step would find nobody, slowly.
        const bool hasSearched = quarry == noUnit && m_was.target[m_unit] == noUnit &&
                                 m_was.experience[m_unit] == m_experience;
        return hasSearched && !m_self.retargets
                   ? noUnit
                   : enemyWithin(std::numeric_limits<float>::max(), quarry);
    }

    void gainExperience(UnitNumber target) {
        if (isUnderOrders() && !isReleased(target)) {
            return;
        }
        const glm::vec2 fromMiddle = glm::abs(m_self.position);
        if (target != noUnit) {
            m_experience = Experience::HadTarget;
        } else if (isUnderOrders()) {
            m_experience = m_command->target ? Experience::ReachedEnd : Experience::None;
        } else if (m_experience == Experience::None && !hasStation() &&
                   std::max(fromMiddle.x, fromMiddle.y) >= m_battle.ground.halfSize()) {
            m_experience = Experience::ReachedEnd;
        }
    }

    [[nodiscard]] bool hasStation() const { return is(OrderKind::Follow) || is(OrderKind::Charge); }

    /// Whether its order has taken it where it was to go.
    [[nodiscard]] bool isReleased(UnitNumber target) const {
        if (is(OrderKind::Follow) || is(OrderKind::Rout)) {
            return m_march.isDone;
        }
        if (m_march.leg + (m_command->target ? 0 : 1) < std::ssize(m_command->path)) {
            return false;
        }
        const float left = squaredLength(stationOf(m_battle, m_march, m_unit) - m_self.position);
        if (is(OrderKind::Retreat)) {
            return left <= squared(arrivalRadius()) ||
                   (m_march.isDone && m_self.state == UnitState::Idle);
        }
        const bool seesItsAim =
            target != noUnit &&
            (m_command->target ? m_battle.armyOf(target).company == m_command->target
                               : left <= squared(m_directions.sight));
        return m_march.isDone || seesItsAim || left <= squared(2 * arrivalRadius());
    }

    [[nodiscard]] bool isInRange(UnitNumber target) const {
        if (target == noUnit) {
            return false;
        }
        const bool isInTheAir = m_self.altitude > 0 || bodyOf(target).altitude > 0;
        const float rise = isInTheAir ? m_was.y[target] - m_was.y[m_unit] : 0;
        return squaredDistanceTo(target) + squared(rise) <=
               squared(std::max(m_directions.range,
                                closeness * (m_self.radius + bodyOf(target).radius)));
    }

    /// Returns whether the ground lets it hit the target or the part, which is in range. It may
    /// change the target for one that it can hit. The line is tested when the aim is new, and again
    /// before each shot.
    bool findLineOfFire(UnitNumber& target, PartNumber part) const {
        if (target == m_was.target[m_unit] && part == m_was.partAimedAt(m_unit)) {
            const bool wasBlocked = m_was.hindrance[m_unit].lacksLineOfFire;
            const bool isDue =
                wasBlocked ? m_self.retargets ||
                                 (m_step + m_battle.placeOf(m_unit)) % stepsBetweenLooks == 0
                           : m_self.state != UnitState::Attack || isAboutToFire(m_input, m_unit);
            if (!isDue) {
                return !wasBlocked;
            }
        }
        if (target == noUnit) {
            return !groundBlocksShot(m_input, m_unit, m_battle.town.markOf(part));
        }
        if (!groundBlocksShot(m_input, m_unit, chestOf(m_battle, m_was, target))) {
            return true;
        }
        const float range = std::min(m_directions.range, m_directions.sight);
        const UnitNumber other =
            enemyInLineOfFire(m_input, m_self, range, reach(), [&](UnitNumber enemy) {
                return isInRange(enemy) && squaredDistanceTo(enemy) <= squared(m_directions.sight);
            });
        target = other == noUnit ? target : other;
        return other != noUnit;
    }

    /// Of its keyed heading and its order's, the later; failing both, `otherwise`.
    [[nodiscard]] float facing(float otherwise) const {
        const bool isKeyLater = !m_command || m_directions.headingSince >= m_march.since;
        const std::optional<float> ordered = m_command ? m_command->heading : std::nullopt;
        return m_directions.heading && isKeyLater ? *m_directions.heading
                                                  : ordered.value_or(otherwise);
    }

    /// As it was keyed, or else laid out.
    [[nodiscard]] float ownFacing() const {
        return m_directions.heading.value_or(m_battle.roster.start[m_unit].heading);
    }

    void goTo(glm::vec2 goal) {
        m_intent.goal = goal;
        m_intent.heading = m_self.heading; // For one that stands on it.
        m_intent.toGoal = goal - m_self.position;
    }

    void approach(glm::vec2 goal) {
        goTo(goal);
        m_intent.chases = true;
        m_intent.mayStopShort = !m_battle.town.isEmpty();
    }

    void goAt(UnitNumber enemy) { approach(bodyOf(enemy).position); }

    /// With a turret, it keeps its heading, or goes on where its order leads.
    void attack(glm::vec2 aim) {
        const bool hasTurret = m_army.stats.turretPerStep > 0;
        if (!hasTurret) {
            goTo(aim);
        } else if (is(OrderKind::Advance)) {
            m_intent.heading = facing(ownFacing());
        } else if (isUnderOrders() && hasStation()) {
            takeStation();
        } else {
            stand(m_self.heading);
        }
        m_intent.firesOnTheMove = hasTurret && m_intent.action == Action::Go;
        m_intent.action = m_intent.firesOnTheMove ? Action::Go : Action::Attack;
    }

    void stand(float heading) {
        m_intent.action = Action::Stand;
        m_intent.heading = heading;
        m_intent.toGoal = {};
    }

    void hold(UnitNumber target) {
        stand(facing(is(OrderKind::Retreat) ? ownFacing() + m_march.wheel : m_self.heading));
        if (target != noUnit && m_army.stats.turretPerStep == 0) {
            goAt(target);
        }
    }

    void flee() {
        m_intent.heading =
            wrapDegrees(facing(m_march.flight) +
                        degreesOfScatter * m_battle.diceOf(m_unit, Purpose::Flight).signedShare());
    }

    /// What it does of its own accord.
    void roam(UnitNumber target) {
        const bool pursues =
            target == noUnit && m_army.stats.pursue && m_experience != Experience::None;
        const UnitNumber quarry = m_next.quarry[m_unit] = pursues ? chooseQuarry() : noUnit;
        if (target != noUnit || quarry != noUnit) {
            goAt(target != noUnit ? target : quarry);
        } else if (m_experience == Experience::HadTarget &&
                   (pursues || !m_input.index.hasEnemyOf(m_self.side))) {
            stand(m_self.heading);
        } else if (hasStation()) {
            takeStation();
        } else {
            m_intent.heading = facing(ownFacing());
        }
    }

    /// Wider than its tightest circle, or it would go round the place for ever.
    [[nodiscard]] float arrivalRadius() const {
        const float radiansPerSecond =
            m_army.stats.turnPerStep / m_battle.stepSeconds * radiansPerDegree;
        return std::max(m_self.radius,
                        1.2F * leastPace * m_intent.speed / std::max(0.1F, radiansPerSecond));
    }

    /// The nearest place towards the formation's middle that it can get to.
    [[nodiscard]] glm::vec2 withinReach(glm::vec2 wanted) const {
        const Passage& passage = m_input.ways.of(m_unit, m_self.altitude).passage;
        glm::vec2 place = m_battle.ground.clamp(wanted);
        if (!passage.connects(m_self.position, place)) {
            const glm::vec2 inwards = m_march.middle - place;
            const auto steps = static_cast<int>(glm::length(inwards) / passage.cellSize()) + 1;
            for (int step = 0; step < steps && !passage.connects(m_self.position, place); ++step) {
                place += inwards / static_cast<float>(steps);
            }
        }
        return place;
    }

    void takeStation() {
        const glm::vec2 wanted =
            stationOf(m_battle, m_march, m_unit) + m_march.velocity * lookAhead;
        const glm::vec2 place = withinReach(wanted);
        const float left = glm::distance(m_self.position, place);
        // Those who share a place make do with less, and one who has stopped is slow to start.
        const float nearEnough = (arrivalRadius() + glm::distance(wanted, place) / 2) *
                                 (m_self.state == UnitState::Idle ? 3.0F : 1.0F);
        const bool isOnTheMarch = is(OrderKind::Follow) && !m_march.isDone;
        if (left <= nearEnough) {
            stand(isOnTheMarch ? m_self.heading : facing(ownFacing() + m_march.wheel));
            return;
        }
        goTo(place);
        m_intent.speed = std::clamp(left / lookAhead, leastPace * m_intent.speed, m_intent.speed);
        if (isOnTheMarch) {
            m_intent.beacon = m_command->path[m_march.leg];
        }
    }

    void obeyKeys() {
        if (isStopped()) {
            stand(m_directions.heading.value_or(m_self.heading));
        } else if (m_directions.state == UnitState::Attack) {
            m_intent.action = Action::Attack;
        } else if (m_directions.state == UnitState::Run) {
            m_intent.action = Action::Go;
        } else if (m_self.isStatic && m_intent.action == Action::Go) {
            m_intent.action = Action::Stand;
        }
    }

    const StepInput& m_input;
    const Battle& m_battle;
    const Units& m_was;
    Units& m_next;
    const Body& m_self;
    UnitNumber m_unit;
    int m_step;
    const Army& m_army;
    const Directions& m_directions;
    const March& m_march;
    const Command* m_command;
    Experience& m_experience;
    Intent& m_intent;
};

} // namespace

void intend(const StepInput& input, const Body& self, Units& next, Intent& intent) {
    intent = {};
    Mind(input, self, next, intent).decide();
}

} // namespace sandtable
