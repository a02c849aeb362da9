#include "model/simulation/command/tactics/skirmisher.h"

#include "model/simulation/command/steering.h"
#include "model/simulation/command/tactics/posts.h"

namespace sandtable {
namespace {

constexpr float secondsBetweenLooks = 1;
constexpr float mostSecondsOfErrand = 6;

/// Half of an army bounds for this many seconds while the other half fires, and then they change.
constexpr float secondsOfTurn = 4;
constexpr float metresOfBound = 7;
constexpr float metresOfSquad = 12;
constexpr float metresToCover = 20;
constexpr float secondsInShelter = 18;

class Skirmisher {
public:
    Skirmisher(const UnitContext& context, const Aim& aim, bool holdsGround, Intent& intent)
        : m_context(context), m_aim(aim), m_holdsGround(holdsGround), m_intent(intent),
          m_post(context.next.post[context.unit]), m_position(context.self.position) {}

    bool steer() {
        m_intent.spreadsOut = true;
        if (m_intent.withdraws) {
            m_post = {};
            return false;
        }
        dropLostPost();
        const Hazard& hazard = m_context.input.survey.hazards[m_context.unit];
        const bool shoots =
            m_aim.canFire && m_aim.target != noUnit && !m_context.batch.stats.isHandToHand();
        if (hazard.response != Activity::None && hazard.response != m_post.errand &&
            (hazard.response == Activity::DodgingVehicle || !isInCover())) {
            setOut(Post{m_context.battle.ground.clamp(m_position + hazard.escape)},
                   hazard.response);
        } else if (shoots && m_post.errand == Activity::None && isTimeToLook()) {
            lookForBetterPost();
        }
        Steering steering(m_context, m_intent);
        if (m_post.errand != Activity::None) {
            const glm::vec2 way = m_post.spot - m_position;
            steering.goAt(unitOrZero(way) * (0.5F + 1.6F * glm::length(way)), m_post.spot);
            m_intent.spreadsOut = m_post.cover == noCover;
            m_context.show(m_post.errand);
            return true;
        }
        if (shoots && isMasked()) {
            steering.stand(headingOf(m_aim.spot - m_position));
            m_context.show(Activity::ClearingLineOfFire);
        } else if (shoots) {
            steering.attack(m_aim.spot);
            m_context.show(isInCover()      ? Activity::InCover
                           : wantsToClose() ? Activity::AwaitingBound
                                            : Activity::None);
        }
        if (!m_aim.canFire && m_post.cover != noCover && isInCover() &&
            m_context.battle.secondsIn(m_context.step - m_post.since) < secondsInShelter) {
            steering.stand(headingOf(m_post.shielded));
            m_context.show(Activity::Sheltering);
            return true;
        }
        return shoots || (!m_aim.canFire && !m_context.isUnderOrders() && closeIn(steering));
    }

private:
    [[nodiscard]] bool isInCover() const {
        return m_post.errand == Activity::None && m_post.shielded != glm::vec2(0);
    }

    [[nodiscard]] bool isTimeToLook() const {
        const int steps = m_context.battle.stepsIn(secondsBetweenLooks);
        return (m_context.step + m_context.battle.indexInArmy(m_context.unit)) % steps == 0;
    }

    /// Whether a friend stood in his line of fire when he last looked, so that he holds his fire.
    [[nodiscard]] bool isMasked() const {
        if (isInCover()) {
            return false;
        }
        return isTimeToLook() || m_context.self.state == UnitState::Run
                   ? SpotCheck(m_context, m_position, unitOrZero(m_aim.spot - m_position))
                             .friendsInLine > 0
                   : m_context.previous.conduct[m_context.unit].activity ==
                         Activity::ClearingLineOfFire;
    }

    /// Whether he has stood for long enough to have fired from here.
    [[nodiscard]] bool hasStayed() const {
        return m_context.battle.secondsIn(m_context.step - m_post.since) >
               std::min(secondsOfTurn, 1 + m_context.battle.constants.reload[m_context.unit]);
    }

    /// Each man has a distance of his own to fight at, so that the line has depth.
    [[nodiscard]] bool wantsToClose() const {
        const float share = 0.65F + 0.2F * m_context.battle.constants.stray[m_context.unit].y;
        return !m_holdsGround &&
               glm::distance(m_aim.spot, m_position) > share * m_context.keyed.range;
    }

    /// Squads are strips of the army as it was laid out, and neighbouring ones take turns.
    [[nodiscard]] bool isHisTurn() const {
        const Army& army = m_context.battle.armies[m_context.batch.army];
        const float aside = Axes{army.middle, directionOf(army.heading)}
                                .toLocal(m_context.battle.constants.start[m_context.unit].position)
                                .x;
        const auto squad = static_cast<int>(std::floor(aside / metresOfSquad));
        return (squad + m_context.step / m_context.battle.stepsIn(secondsOfTurn)) % 2 == 0;
    }

    /// The unit vector along which he goes at his enemy. If that enemy is roughly ahead of the
    /// army, it keeps nearly to the army's heading, so that the men do not converge.
    [[nodiscard]] glm::vec2 lane() const {
        const glm::vec2 toEnemy = unitOrZero(m_aim.spot - m_position);
        const glm::vec2 ahead = directionOf(m_context.battle.armies[m_context.batch.army].heading);
        return glm::dot(toEnemy, ahead) > 0.8F && !m_context.batch.stats.isHandToHand()
                   ? glm::normalize(toEnemy + 4.0F * ahead)
                   : toEnemy;
    }

    /// Goes at an enemy who is out of range, but not after the last of a broken one. A man who is
    /// stuck behind friends looks for shelter, or for room beside them.
    bool closeIn(Steering& steering) {
        if (m_context.input.survey.census[m_context.batch.army].hasWon) {
            steering.stand(m_context.self.heading);
            return true;
        }
        if (m_aim.target == noUnit || m_holdsGround) {
            return false;
        }
        steering.chase(m_aim.spot);
        m_intent.toGoal = lane();
        if (isTimeToLook() && m_context.previous.speed[m_context.unit] < 0.25F * m_intent.speed &&
            hasStayed() &&
            !setOut(findShelter(m_context, {m_position, metresToCover}, m_aim.spot),
                    Activity::SeekingCover)) {
            setOut(findOpenPost(m_context, {m_position + 2.0F * lane(), metresOfBound}, lane()),
                   Activity::SpreadingOut);
        }
        return true;
    }

    /// Ends an errand that is done or has failed, and gives up cover that he has left or lost.
    void dropLostPost() {
        const float squaredGap = squaredLength(m_post.spot - m_position);
        const bool isLate =
            m_context.battle.secondsIn(m_context.step - m_post.since) > mostSecondsOfErrand;
        const bool isTaken = m_post.cover != noCover &&
                             m_context.input.survey.coverOwners[m_post.cover] != m_context.unit;
        if (m_post.errand != Activity::None && (squaredGap < squared(0.4F) || isLate || isTaken)) {
            m_post.errand = Activity::None;
            m_post.since = m_context.step;
        }
        if (isInCover() && (isTaken || squaredGap > squared(1.2F))) {
            m_post = {.since = m_post.since};
        }
    }

    bool setOut(const std::optional<Post>& post, Activity errand) {
        if (post) {
            m_post = *post;
            m_post.since = m_context.step;
            m_post.errand = errand;
        }
        return post.has_value();
    }

    void lookForBetterPost() {
        const glm::vec2 toEnemy = unitOrZero(m_aim.spot - m_position);
        if (isInCover() && glm::dot(m_post.shielded, toEnemy) > 0.5F) {
            return;
        }
        m_post = {.since = m_post.since};
        const float reach = m_holdsGround ? metresToCover / 3 : metresToCover;
        if (setOut(findCover(m_context, {m_position, reach}, m_aim.target),
                   Activity::SeekingCover) ||
            (!m_holdsGround && setOut(findShelter(m_context, {m_position, reach}, m_aim.spot),
                                      Activity::SeekingCover)) ||
            !hasStayed()) {
            return;
        }
        if (wantsToClose() && isHisTurn() &&
            setOut(findOpenPost(m_context, {m_position + lane() * metresOfBound, 3}, toEnemy),
                   Activity::Bounding)) {
            return;
        }
        const SpotCheck here(m_context, m_position, toEnemy);
        if (here.crowding + here.friendsInLine == 0) {
            return;
        }
        const std::optional<Post> post = findOpenPost(m_context, {m_position, 4}, toEnemy);
        if (const SpotCheck there(m_context, post.value_or(Post{m_position}).spot, toEnemy);
            there.crowding == 0 && (here.crowding > 0 || there.friendsInLine == 0)) {
            setOut(post, here.crowding > 0 ? Activity::SpreadingOut : Activity::ClearingLineOfFire);
        }
    }

    const UnitContext& m_context;
    const Aim& m_aim;
    bool m_holdsGround;
    Intent& m_intent;
    Post& m_post;
    glm::vec2 m_position;
};

} // namespace

bool steerSkirmisher(const UnitContext& context, const Aim& aim, bool holdsGround, Intent& intent) {
    return Skirmisher(context, aim, holdsGround, intent).steer();
}

} // namespace sandtable
