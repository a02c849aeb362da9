#include "model/simulation/moving.h"

#include "model/core/prefetch.h"
#include "model/simulation/shots.h"
#include "model/simulation/squad.h"

#include <cmath>

namespace sandtable {
namespace {

// Jostling makes an aim waver, and queuing means edging round the man ahead over and over. Without
// these degrees of slack, a crowd shivers.
constexpr float slackWhenEngaged = 3;
constexpr float slackWhenBlocked = 45;

class Mover {
public:
    Mover(const StepInput& input, UnitNumber unit, const Move& move, Units& next)
        : m_input(input), m_battle(input.battle), m_was(input.previous.units), m_next(next),
          m_unit(unit), m_move(move), m_stats(m_battle.armyOf(unit).stats) {}

    void turn() {
        const UnitState state = m_move.attacks ? UnitState::Attack
                                : m_move.runs  ? UnitState::Run
                                               : UnitState::Idle;
        m_next.state[m_unit] = state;
        turnBody(m_move.isBlocked && state == UnitState::Idle ? slackWhenBlocked
                 : m_move.isEngaged                           ? slackWhenEngaged
                                                              : 0);
        if (m_stats.turretPerStep > 0) {
            turnTurret();
        }
    }

    /// `ahead` lies along the heading that it has turned to.
    void advance(glm::vec2 ahead) {
        const float speed = either(m_move.runs, m_move.speed, 0);
        const float length = speed * m_battle.stepSeconds;
        const glm::vec2 stride(either(length > 0, ahead.x * length, 0),
                               either(length > 0, ahead.y * length, 0));
        m_next.speed[m_unit] = speed;
        m_next.distance[m_unit] += length;
        if (!isZero(stride + m_move.push)) {
            const glm::vec2 position = m_was.position[m_unit];
            const glm::vec2 wanted = m_battle.ground.clamp(position + stride + m_move.push);
            const Passage& passage = m_input.ways.of(m_unit, m_was.altitude[m_unit]).passage;
            m_next.position[m_unit] = passage.isOpen() ? wanted : passage.slide(position, wanted);
        }
    }

private:
    /// It does not turn back against its last turn for less than `slack` degrees.
    void turnBody(float slack) {
        const float heading = m_was.heading[m_unit];
        const float turn = wrapDegrees(m_move.heading - heading);
        const std::int8_t way = turn > 0 ? 1 : -1;
        const std::int8_t lastWay = m_was.lastTurn[m_unit];
        const bool holds =
            (int{turn == 0} | (int{way == -lastWay} & int{std::abs(turn) < slack})) != 0;
        const float turned = either(std::abs(turn) <= m_stats.turnPerStep, m_move.heading,
                                    heading + std::copysign(m_stats.turnPerStep, turn));
        m_next.lastTurn[m_unit] = std::array{way, lastWay}[holds ? 1 : 0];
        m_next.heading[m_unit] = either(holds, heading, wrapDegrees(turned));
    }

    /// It holds its bearing while the body turns under it, and comes back ahead without an aim.
    void turnTurret() {
        const float heading = m_next.heading[m_unit];
        float& turret = m_next.gear[m_unit].turret;
        const float held = either(m_move.hasBearing,
                                  wrapDegrees(turret + m_was.heading[m_unit] - heading), turret);
        const float wanted = either(m_move.hasBearing, m_move.bearing - heading, 0);
        const float most = m_stats.turretPerStep;
        turret = wrapDegrees(held + std::min(std::max(wrapDegrees(wanted - held), -most), most));
    }

    const StepInput& m_input;
    const Battle& m_battle;
    const Units& m_was;
    Units& m_next;
    UnitNumber m_unit;
    const Move& m_move;
    const Stats& m_stats;
};

} // namespace

void makeMoves(const StepInput& input, UnitRange units, std::span<const Move> moves, Units& next,
               std::vector<Shot>& shots) {
    const auto forEachLiving = [&](UnitRange squad, auto visit) {
        for (const UnitNumber unit : squad) {
            if (const BodySlot slot = input.index.slotOf(unit); slot != noSlot) {
                visit(unit, moves[slot]);
            }
        }
    };
    PerSquad<float> headings{};
    forEachSquad(units, [&](UnitRange squad) {
        forEachLiving(squadAfter(squad, input.battle.unitCount()),
                      [](UnitNumber /*unit*/, const Move& move) { prefetch(&move); });
        forEachLiving(squad, [&](UnitNumber unit, const Move& move) {
            Mover(input, unit, move, next).turn();
            headings[unit - squad.first] = next.heading[unit];
        });
        const PerSquad<glm::vec2> aheads = directionOfEach(headings);
        forEachLiving(squad, [&](UnitNumber unit, const Move& move) {
            Mover(input, unit, move, next).advance(aheads[unit - squad.first]);
            if (move.attacks) {
                fire(input, unit, move, next, shots);
            }
        });
    });
}

} // namespace sandtable
