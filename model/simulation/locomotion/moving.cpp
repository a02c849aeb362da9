#include "model/simulation/locomotion/moving.h"

#include "model/navigation/nav_grid.h"
#include "model/platform/prefetch.h"
#include "model/simulation/locomotion/inertia.h"
#include "model/simulation/locomotion/turning.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/pathing/bypass.h"
#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/unit_blocks.h"

namespace sandtable {
namespace {

// Pushes make a unit's aim waver, and a queuing unit edges round the one ahead over and over. A
// unit therefore does not reverse its turn for fewer degrees than these, or a crowd would jitter.
constexpr float slackWhenEngaged = 3;
constexpr float slackWhenBlocked = 45;

/// Carries out the moves of living units, one block at a time.
class Mover {
public:
    Mover(const StepInput& input, std::span<const Move> moves, Units& next)
        : m_input(input), m_battle(input.battle), m_previous(input.previous.units), m_moves(moves),
          m_next(next) {}

    void move(UnitRange block, Attacks& attacks) {
        m_count = 0;
        forEachLiving(block, [this](UnitNumber unit, const Move& move) {
            m_units[m_count++] = {unit, &move};
        });
        forEachLiving(blockAfter(block, m_battle.unitCount()),
                      [](UnitNumber /*unit*/, const Move& move) { prefetch(&move); });
        turn();
        const PerLane<glm::vec2> aheads = directionOfEach(m_bodies.heading);
        for (int lane = 0; lane < m_count; ++lane) {
            const auto [unit, move] = m_units[lane];
            m_next.heading[unit] = m_bodies.heading[lane];
            m_next.lastTurn[unit] = static_cast<std::int8_t>(m_bodies.lastTurnSign[lane]);
            if (move->hasInertia) {
                moveByVelocity(m_input, unit, *move, m_next);
            } else {
                advance(unit, *move, aheads[lane]);
            }
            if (m_input.bypasses.areNeeded()) {
                recordStall(*move, m_battle.stepSeconds, m_next.stall[unit]);
            }
        }
        for (const auto [unit, move] : std::span(m_units).first(m_count)) {
            if (move->attacks && *m_battle.batchOf(unit).stats.melee) {
                strike(m_input, unit, *move, m_next, attacks.blows);
            } else if (move->attacks) {
                fire(m_input, unit, *move, m_next, attacks.shots, attacks.waitingShooters);
            }
        }
    }

private:
    struct MovingUnit {
        UnitNumber unit;
        const Move* move;
    };

    template <class Visit> void forEachLiving(UnitRange block, Visit visit) const {
        for (const UnitNumber unit : block) {
            if (const GridSlot slot = m_input.grid.slotOf(unit); slot != noGridSlot) {
                visit(unit, m_moves[slot]);
            }
        }
    }

    void turn() {
        bool haveTurrets = false;
        for (int lane = 0; lane < m_count; ++lane) {
            const auto [unit, move] = m_units[lane];
            const Stats& stats = m_battle.batchOf(unit).stats;
            // Tables avoid branches that the processor cannot predict.
            static constexpr std::array states{UnitState::Idle, UnitState::Run, UnitState::Attack,
                                               UnitState::Attack};
            static constexpr std::array slacks{0.0F, slackWhenEngaged, slackWhenBlocked,
                                               slackWhenBlocked};
            const UnitState state = states[2 * int{move->attacks} + int{move->runs}];
            const int waits = int{move->isBlocked} & int{state == UnitState::Idle};
            m_next.state[unit] = state;
            m_bodies.heading[lane] = m_previous.heading[unit];
            m_bodies.wanted[lane] = move->heading;
            m_bodies.maxTurn[lane] = stats.turnPerStep;
            m_bodies.slack[lane] = slacks[2 * waits + int{move->isEngaged}];
            m_bodies.lastTurnSign[lane] = m_previous.lastTurn[unit];
            m_turrets.maxTurn[lane] = stats.turretPerStep;
            haveTurrets |= stats.turretPerStep > 0;
        }
        const PerLane<float> before = m_bodies.heading;
        m_bodies.apply();
        if (haveTurrets) {
            turnTurrets(before);
        }
    }

    void turnTurrets(const PerLane<float>& headingsBefore) {
        for (int lane = 0; lane < m_count; ++lane) {
            const auto [unit, move] = m_units[lane];
            m_turrets.turret[lane] = m_next.weapon[unit].turret;
            m_turrets.bearing[lane] = move->bearing;
            m_turrets.hasBearing[lane] = int{move->hasBearing};
        }
        m_turrets.apply(headingsBefore, m_bodies.heading);
        for (int lane = 0; lane < m_count; ++lane) {
            if (m_turrets.maxTurn[lane] > 0) {
                m_next.weapon[m_units[lane].unit].turret = m_turrets.turret[lane];
            }
        }
    }

    /// `ahead` is the unit vector along the unit's new heading.
    void advance(UnitNumber unit, const Move& move, glm::vec2 ahead) {
        const float speed = select(move.runs, move.speed, 0);
        const float length = speed * m_battle.stepSeconds;
        const glm::vec2 stride(select(length > 0, ahead.x * length, 0),
                               select(length > 0, ahead.y * length, 0));
        m_next.speed[unit] = speed;
        m_next.distance[unit] += length;
        const glm::vec2 position = m_previous.position[unit];
        const bool stays = isZero(stride + move.push);
        const glm::vec2 wanted = m_battle.ground.clamp(position + stride + move.push);
        const NavGrid& navGrid = m_input.navigation.of(unit, m_previous.altitude[unit]).navGrid;
        if (navGrid.isOpen()) {
            m_next.position[unit] = {select(stays, position.x, wanted.x),
                                     select(stays, position.y, wanted.y)};
        } else if (!stays) {
            m_next.position[unit] = navGrid.slide(position, wanted);
        }
    }

    const StepInput& m_input;
    const Battle& m_battle;
    const Units& m_previous;
    std::span<const Move> m_moves;
    Units& m_next;
    PerLane<MovingUnit> m_units{};
    int m_count = 0;
    BodyTurns m_bodies;
    TurretTurns m_turrets;
};

} // namespace

void makeMoves(const StepInput& input, UnitRange units, std::span<const Move> moves, Units& next,
               Attacks& attacks) {
    Mover mover(input, moves, next);
    forEachBlock(units, [&](UnitRange block) { mover.move(block, attacks); });
}

} // namespace sandtable
