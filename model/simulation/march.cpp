#include "model/simulation/march.h"

#include "model/core/heading.h"
#include "model/core/limits.h"

namespace sandtable {
namespace {

/// From the middle of its company as laid out, turned as the formation has wheeled since.
glm::vec2 offsetOf(const Battle& battle, const Company& company, glm::vec2 wheel, UnitNumber unit) {
    return Axes{{}, wheel}.toWorld(battle.roster.start[unit].position - company.middle);
}

/// The mean of a value over the company's living units; `otherwise` if there are none.
template <class Value>
glm::vec2 meanOf(const Company& company, const Frame& frame, Value value, glm::vec2 otherwise) {
    glm::dvec2 sum(0);
    int living = 0;
    for (const UnitNumber unit : company.units()) {
        if (frame.units.isAlive(unit)) {
            sum += value(unit);
            ++living;
        }
    }
    return living > 0 ? glm::vec2(sum / static_cast<double>(living)) : otherwise;
}

int livingOf(const Company& company, const Frame& frame) {
    return static_cast<int>(std::ranges::count_if(
        company.units(), [&](UnitNumber unit) { return frame.units.isAlive(unit); }));
}

/// Those of a company who can get to a goal. Nobody waits for the others.
struct Marchers {
    Marchers(const Battle& battle, const Ways& ways, const Frame& frame, CompanyNumber number,
             glm::vec2 goal) {
        const Company& company = battle.companies[number];
        const glm::vec2 wheel = directionOf(frame.marches[number].wheel);
        const Units& units = frame.units;
        glm::dvec2 sum(0);
        for (const UnitNumber unit : company.units()) {
            const Directions& directions = battle.directionsOf(unit, frame.number + 1);
            const float speed = directions.speed * battle.roster.pace[unit];
            if (units.isAlive(unit) && !directions.isStatic && speed > 0 &&
                directions.state.value_or(UnitState::Run) == UnitState::Run &&
                ways.of(unit, units.altitude[unit]).passage.connects(units.position[unit], goal)) {
                slowest = count++ == 0 ? speed : std::min(slowest, speed);
                sum += units.position[unit] - offsetOf(battle, company, wheel, unit);
                idle += units.state[unit] == UnitState::Idle ? 1 : 0;
                areFighting = areFighting || units.state[unit] == UnitState::Attack;
                areWalking = areWalking || units.altitude[unit] == 0;
            }
        }
        middle = sum / static_cast<double>(std::max(1, count));
    }

    int count = 0;
    int idle = 0;
    bool areFighting = false; ///< Some of them.
    bool areWalking = false;  ///< Likewise.
    glm::vec2 middle{0};      ///< Of their formation, counting the gaps that the others leave.
    float slowest = 0;        ///< m/s.
};

class Leader {
public:
    Leader(const Battle& battle, const Ways& ways, const Frame& previous, CompanyNumber number)
        : m_battle(battle), m_ways(ways), m_previous(previous), m_company(battle.companies[number]),
          m_commands(battle.script.commands[number]), m_number(number), m_step(previous.number + 1),
          m_march(previous.marches[number]) {}

    March lead() {
        startOrders();
        if (m_march.command && !m_march.isDone) {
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
        const std::span states =
            std::span(m_previous.units.state).subspan(m_company.firstUnit, m_company.count);
        const auto lost = std::ranges::count(states, UnitState::Dead) * m_company.count /
                          (m_company.count - std::ranges::count(states, UnitState::Unmade));
        for (int index = 0; index < std::ssize(m_commands) && m_commands[index].frame <= m_step;
             ++index) {
            const Command& command = m_commands[index];
            if (command.losses == 0
                    ? command.frame == m_step
                    : command.losses > m_march.lossesAnswered && command.losses <= lost) {
                m_march = {.command = index,
                           .since = m_step,
                           .lossesAnswered = std::max(m_march.lossesAnswered, command.losses),
                           .legSince = m_step,
                           .flight = wayOfFlight(m_battle, m_previous, m_number),
                           .middle = centroidOf(m_battle, m_previous, m_number),
                           .wheel = m_march.wheel,
                           .hasMetEnemy = m_march.hasMetEnemy};
            }
        }
    }

    /// The formation moves along the path at a pace that all can keep, and wheels to face it.
    void keepFormation(const Command& command) {
        const glm::vec2 goal = command.path[m_march.leg];
        const Marchers marchers(m_battle, m_ways, m_previous, m_number, goal);
        if (marchers.count == 0) {
            m_march.velocity = {};
            return;
        }
        // It sets out from wherever they are.
        if (m_march.leg == 0 && m_march.velocity == glm::vec2(0)) {
            m_march.middle = marchers.middle;
        }
        const float way = marchers.areWalking ? wayTo(goal) : headingOf(goal - m_march.middle);
        const bool isWheeling = wheelTowards(way, marchers.slowest);
        // It waits for those who have stopped to fight, and catches up with those who cut a corner.
        const float lag = glm::dot(m_march.middle - marchers.middle, directionOf(way));
        const float urge = std::clamp(1 - (lag - std::clamp(lag, -2.0F, 2.0F)) / 8, 0.15F, 2.0F);
        const float speed = marchers.slowest * (isWheeling ? 0.6F : 0.9F) * urge;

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
        const Wayfinder& ways = m_ways.ofCompany(m_number);
        const Passage& passage = ways.passage;
        const float straight = headingOf(goal - m_march.middle);
        if (passage.isClear(m_march.middle, goal) || !passage.connects(m_march.middle, goal)) {
            return straight;
        }
        const Cell here = passage.cellOf(m_march.middle);
        return ways.fieldTo(passage.cellOf(goal), {&here, 1})->headingAt(here).value_or(straight);
    }

    /// No faster than its flanks can run. Returns whether it still has far to turn.
    bool wheelTowards(float way, float speed) {
        float turn = wrapDegrees(way - m_company.heading - m_march.wheel);
        if (std::abs(turn) > 120) {
            turn =
                wrapDegrees(turn + 180); // Each faces about, instead of the flanks changing ends.
        }
        const float flankSpeed = 0.4F * speed;
        const float most = std::min(60.0F, flankSpeed / m_company.radius / radiansPerDegree) *
                           m_battle.stepSeconds;
        m_march.wheel = wrapDegrees(m_march.wheel + std::clamp(turn, -most, most));
        return std::abs(turn) > 5;
    }

    /// The formation's place leaps to each waypoint in turn, and all run there at their own speed.
    void runAhead(const Command& command) {
        if (m_march.leg < std::ssize(command.path)) {
            m_march.middle = command.path[m_march.leg];
            // The last waypoint is a factory's rally point for as long as it produces.
            const bool isLast = m_march.leg + 1 == std::ssize(command.path) && !command.target;
            if (hasArrived() && !(isLast && m_step <= lastBatchBy(limits::frames))) {
                m_march.isDone = ++m_march.leg == std::ssize(command.path) && !command.target;
                m_march.legSince = m_step;
            }
            return;
        }
        m_march.isDone = livingOf(m_battle.companies[*command.target], m_previous) == 0;
        if (!m_march.isDone) {
            m_march.middle = centroidOf(m_battle, m_previous, *command.target);
            m_march.spread =
                std::min(1.0F, m_battle.companies[*command.target].radius / m_company.radius);
        }
    }

    /// The frame on which the company's factories last produce, up to that one. 0 if they do not.
    [[nodiscard]] int lastBatchBy(int frame) const {
        const Production& line = m_company.production;
        return line.batches == 0
                   ? 0
                   : line.start + line.steps * std::clamp((frame - line.start) / line.steps, 0,
                                                          line.batches);
    }

    /// On the whole; or else most have stopped, as near as the ground lets them come.
    [[nodiscard]] bool hasArrived() const {
        constexpr float secondsToSetOut = 3;
        const Marchers marchers(m_battle, m_ways, m_previous, m_number, m_march.middle);
        const int setOut = std::max(m_march.legSince, lastBatchBy(m_step));
        const bool haveStopped =
            2 * marchers.idle > marchers.count && !marchers.areFighting &&
            static_cast<float>(m_step - setOut) * m_battle.stepSeconds > secondsToSetOut;
        return marchers.count > 0 &&
               (haveStopped ||
                glm::distance(marchers.middle, m_march.middle) <= 2 + m_company.radius / 4);
    }

    const Battle& m_battle;
    const Ways& m_ways;
    const Frame& m_previous;
    const Company& m_company;
    const std::vector<Command>& m_commands;
    CompanyNumber m_number;
    int m_step;
    March m_march;
};

} // namespace

March marchOn(const Battle& battle, const Ways& ways, const Frame& previous,
              CompanyNumber company) {
    return battle.script.commands[company].empty() ? previous.marches[company]
                                                   : Leader(battle, ways, previous, company).lead();
}

const Command* commandOf(const Battle& battle, const March& march, CompanyNumber company) {
    return march.command ? &battle.script.commands[company][*march.command] : nullptr;
}

glm::vec2 centroidOf(const Battle& battle, const Frame& frame, CompanyNumber company) {
    return meanOf(
        battle.companies[company], frame,
        [&](UnitNumber unit) { return frame.units.position[unit]; },
        battle.companies[company].middle);
}

float wayOfFlight(const Battle& battle, const Frame& frame, CompanyNumber company) {
    const glm::vec2 gaze =
        meanOf(battle.companies[company], frame,
               [&](UnitNumber unit) { return directionOf(frame.units.heading[unit]); }, {});
    const March& march = frame.marches[company];
    const Command* command = commandOf(battle, march, company);
    if (command && command->kind == OrderKind::Rout) {
        return command->heading.value_or(march.flight);
    }
    if (command && command->kind == OrderKind::Retreat && !march.isDone) {
        return headingOf(march.middle - centroidOf(battle, frame, company));
    }
    // A ring looks every way at once.
    return squaredLength(gaze) > 0.01F ? headingOf(-gaze) : battle.companies[company].heading + 180;
}

glm::vec2 stationOf(const Battle& battle, const March& march, UnitNumber unit) {
    const Company& company = battle.companies[battle.armyOf(unit).company];
    return march.middle + offsetOf(battle, company, directionOf(march.wheel), unit) * march.spread;
}

} // namespace sandtable
