#include "model/simulation/march.h"

#include "model/core/heading.h"

namespace sandtable {
namespace {

/// From the middle of its company as laid out, turned as the formation has wheeled since.
glm::vec2 offsetOf(const Battle& battle, const Company& company, glm::vec2 wheel, UnitNumber unit) {
    return Axes{{}, wheel}.toWorld(battle.roster.start[unit].position - company.middle);
}

/// The living of a company.
struct Muster {
    Muster(const Battle& battle, const Frame& frame, CompanyNumber number) {
        const Company& company = battle.companies[number];
        const glm::vec2 wheel = directionOf(frame.marches[number].wheel);
        glm::dvec2 positions(0);
        glm::dvec2 offsets(0);
        for (UnitNumber unit = company.firstUnit; unit < company.firstUnit + company.count;
             ++unit) {
            if (frame.units.isAlive(unit)) {
                ++living;
                positions += frame.units.position[unit];
                offsets += offsetOf(battle, company, wheel, unit);
                const Directions& directions = battle.directionsOf(unit, frame.number + 1);
                const float speed = directions.speed * battle.roster.pace[unit];
                if (!directions.isStatic && speed > 0) {
                    slowest = slowest > 0 ? std::min(slowest, speed) : speed;
                }
            }
        }
        centroid = positions / static_cast<double>(std::max(1, living));
        middle = (positions - offsets) / static_cast<double>(std::max(1, living));
    }

    int living = 0;
    glm::vec2 centroid{0};
    glm::vec2 middle{0}; ///< Of the formation, counting the gaps that the dead have left.
    float slowest = 0;   ///< Of those who can move, in m/s.
};

class Leader {
public:
    Leader(const Battle& battle, const Frame& previous, CompanyNumber number)
        : m_battle(battle), m_previous(previous), m_company(battle.companies[number]),
          m_commands(battle.script.commands[number]), m_muster(battle, previous, number),
          m_march(previous.marches[number]) {}

    March lead() {
        startOrders();
        if (m_march.command && !m_march.isDone && m_muster.living > 0) {
            const Command& command = m_commands[*m_march.command];
            if (command.kind == OrderKind::Follow) {
                keepFormation(command);
            } else if (command.kind == OrderKind::Charge || command.kind == OrderKind::Retreat) {
                runAhead(command);
            }
        }
        return m_march;
    }

private:
    void startOrders() {
        const int step = m_previous.number + 1;
        const int lost = m_company.count - m_muster.living;
        for (int index = 0; index < std::ssize(m_commands) && m_commands[index].frame <= step;
             ++index) {
            const Command& command = m_commands[index];
            if (command.losses == 0
                    ? command.frame == step
                    : command.losses > m_march.lossesAnswered && command.losses <= lost) {
                m_march = {.command = index,
                           .since = step,
                           .lossesAnswered = std::max(m_march.lossesAnswered, command.losses),
                           .middle = m_muster.middle,
                           .wheel = m_march.wheel,
                           .hasMetEnemy = m_march.hasMetEnemy};
            }
        }
    }

    /// The formation moves along the path at a pace that all can keep, and wheels to face it.
    void keepFormation(const Command& command) {
        const glm::vec2 goal = command.path[m_march.leg];
        const float way = wayTo(goal);
        const bool isWheeling = wheelTowards(way);
        // It waits for those who have stopped to fight, and catches up with those who cut a corner.
        const float lag = glm::dot(m_march.middle - m_muster.middle, directionOf(way));
        const float urge = std::clamp(1 - (lag - std::clamp(lag, -2.0F, 2.0F)) / 8, 0.15F, 2.0F);
        const float speed = m_muster.slowest * (isWheeling ? 0.6F : 0.9F) * urge;

        m_march.velocity = directionOf(way) * speed;
        const float stride = speed * m_battle.stepSeconds;
        if (squaredLength(goal - m_march.middle) > stride * stride) {
            m_march.middle += m_march.velocity * m_battle.stepSeconds;
            return;
        }
        m_march.middle = goal;
        if (++m_march.leg == std::ssize(command.path)) {
            m_march.isDone = true;
            m_march.velocity = {};
        }
    }

    [[nodiscard]] float wayTo(glm::vec2 goal) const {
        const Passage& passage = m_company.ways->passage;
        const float straight = headingOf(goal - m_march.middle);
        return passage.isClear(m_march.middle, goal)
                   ? straight
                   : m_company.ways->fieldTo(passage.cellOf(goal))
                         ->headingAt(passage.cellOf(m_march.middle))
                         .value_or(straight);
    }

    /// No faster than its flanks can run. Returns whether it still has far to turn.
    bool wheelTowards(float way) {
        float turn = wrapDegrees(way - m_company.heading - m_march.wheel);
        if (std::abs(turn) > 120) {
            turn =
                wrapDegrees(turn + 180); // Each faces about, instead of the flanks changing ends.
        }
        const float flankSpeed = 0.4F * m_muster.slowest;
        const float most = std::min(60.0F, flankSpeed / m_company.radius / radiansPerDegree) *
                           m_battle.stepSeconds;
        m_march.wheel = wrapDegrees(m_march.wheel + std::clamp(turn, -most, most));
        return std::abs(turn) > 5;
    }

    /// The formation's place leaps to each waypoint in turn, and all run there at their own speed.
    void runAhead(const Command& command) {
        if (m_march.leg < std::ssize(command.path)) {
            m_march.middle = command.path[m_march.leg];
            const float nearEnough = 2 + m_company.radius / 4;
            if (squaredLength(m_muster.middle - m_march.middle) <= nearEnough * nearEnough) {
                m_march.isDone = ++m_march.leg == std::ssize(command.path) && !command.target;
            }
            return;
        }
        const Muster target(m_battle, m_previous, *command.target);
        m_march.isDone = target.living == 0;
        if (!m_march.isDone) {
            m_march.middle = target.centroid;
            m_march.spread =
                std::min(1.0F, m_battle.companies[*command.target].radius / m_company.radius);
        }
    }

    const Battle& m_battle;
    const Frame& m_previous;
    const Company& m_company;
    const std::vector<Command>& m_commands;
    Muster m_muster;
    March m_march;
};

} // namespace

March marchOn(const Battle& battle, const Frame& previous, CompanyNumber company) {
    return battle.script.commands[company].empty() ? previous.marches[company]
                                                   : Leader(battle, previous, company).lead();
}

const Command* commandOf(const Battle& battle, const March& march, CompanyNumber company) {
    return march.command ? &battle.script.commands[company][*march.command] : nullptr;
}

glm::vec2 centroidOf(const Battle& battle, const Frame& frame, CompanyNumber company) {
    const Muster muster(battle, frame, company);
    return muster.living > 0 ? muster.centroid : battle.companies[company].middle;
}

glm::vec2 stationOf(const Battle& battle, const March& march, UnitNumber unit) {
    const Company& company = battle.companies[battle.armyOf(unit).company];
    return march.middle + offsetOf(battle, company, directionOf(march.wheel), unit) * march.spread;
}

} // namespace sandtable
