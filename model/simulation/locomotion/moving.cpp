#include "model/simulation/locomotion/moving.h"

#include "model/navigation/nav_grid.h"
#include "model/platform/prefetch.h"
#include "model/simulation/locomotion/turning.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/pathing/bypass.h"
#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/unit_blocks.h"

namespace sandtable {
namespace {

// Jostling makes an aim waver, and queuing means edging round the man ahead over and over. Without
// these degrees of slack, a crowd shivers.
constexpr float slackWhenEngaged = 3;
constexpr float slackWhenBlocked = 45;

/// Takes the living of one squad after another through their moves.
class Mover {
public:
    Mover(const StepInput& input, std::span<const Move> moves, Units& next)
        : m_input(input), m_battle(input.battle), m_was(input.previous.units), m_moves(moves),
          m_next(next) {}

    void move(UnitRange block, std::vector<Shot>& shots) {
        m_count = 0;
        forEachLiving(block, [this](UnitNumber unit, const Move& move) {
            m_members[m_count++] = {unit, &move};
        });
        forEachLiving(blockAfter(block, m_battle.unitCount()),
                      [](UnitNumber /*unit*/, const Move& move) { prefetch(&move); });
        turn();
        const PerLane<glm::vec2> aheads = directionOfEach(m_bodies.heading);
        for (int each = 0; each < m_count; ++each) {
            const auto [unit, move] = m_members[each];
            m_next.heading[unit] = m_bodies.heading[each];
            m_next.lastTurn[unit] = static_cast<std::int8_t>(m_bodies.lastWay[each]);
            advance(unit, *move, aheads[each]);
            if (m_input.bypasses.areNeeded()) {
                noteStall(*move, m_battle.stepSeconds, m_next.hindrance[unit]);
            }
        }
        for (const auto [unit, move] : std::span(m_members).first(m_count)) {
            if (move->attacks) {
                fire(m_input, unit, *move, m_next, shots);
            }
        }
    }

private:
    struct Member {
        UnitNumber unit;
        const Move* move;
    };

    template <class Visit> void forEachLiving(UnitRange block, Visit visit) const {
        for (const UnitNumber unit : block) {
            if (const EntrySlot slot = m_input.grid.slotOf(unit); slot != noSlot) {
                visit(unit, m_moves[slot]);
            }
        }
    }

    void turn() {
        bool haveTurrets = false;
        for (int each = 0; each < m_count; ++each) {
            const auto [unit, move] = m_members[each];
            const Stats& stats = m_battle.batchOf(unit).stats;
            // By tables, since the processor cannot guess these.
            static constexpr std::array states{UnitState::Idle, UnitState::Run, UnitState::Attack,
                                               UnitState::Attack};
            static constexpr std::array slacks{0.0F, slackWhenEngaged, slackWhenBlocked,
                                               slackWhenBlocked};
            const UnitState state = states[2 * int{move->attacks} + int{move->runs}];
            const int waits = int{move->isBlocked} & int{state == UnitState::Idle};
            m_next.state[unit] = state;
            m_bodies.heading[each] = m_was.heading[unit];
            m_bodies.wanted[each] = move->heading;
            m_bodies.most[each] = stats.turnPerStep;
            m_bodies.slack[each] = slacks[2 * waits + int{move->isEngaged}];
            m_bodies.lastWay[each] = m_was.lastTurn[unit];
            m_turrets.most[each] = stats.turretPerStep;
            haveTurrets |= stats.turretPerStep > 0;
        }
        const PerLane<float> before = m_bodies.heading;
        m_bodies.apply();
        if (haveTurrets) {
            turnTurrets(before);
        }
    }

    void turnTurrets(const PerLane<float>& headingsBefore) {
        for (int each = 0; each < m_count; ++each) {
            const auto [unit, move] = m_members[each];
            m_turrets.turret[each] = m_next.weapon[unit].turret;
            m_turrets.bearing[each] = move->bearing;
            m_turrets.hasBearing[each] = int{move->hasBearing};
        }
        m_turrets.apply(headingsBefore, m_bodies.heading);
        for (int each = 0; each < m_count; ++each) {
            if (m_turrets.most[each] > 0) {
                m_next.weapon[m_members[each].unit].turret = m_turrets.turret[each];
            }
        }
    }

    /// `ahead` lies along the heading that it has turned to.
    void advance(UnitNumber unit, const Move& move, glm::vec2 ahead) {
        const float speed = select(move.runs, move.speed, 0);
        const float length = speed * m_battle.stepSeconds;
        const glm::vec2 stride(select(length > 0, ahead.x * length, 0),
                               select(length > 0, ahead.y * length, 0));
        m_next.speed[unit] = speed;
        m_next.distance[unit] += length;
        const glm::vec2 position = m_was.position[unit];
        const bool stays = isZero(stride + move.push);
        const glm::vec2 wanted = m_battle.ground.clamp(position + stride + move.push);
        const NavGrid& navGrid = m_input.navigation.of(unit, m_was.altitude[unit]).navGrid;
        if (navGrid.isOpen()) {
            m_next.position[unit] = {select(stays, position.x, wanted.x),
                                     select(stays, position.y, wanted.y)};
        } else if (!stays) {
            m_next.position[unit] = navGrid.slide(position, wanted);
        }
    }

    const StepInput& m_input;
    const Battle& m_battle;
    const Units& m_was;
    std::span<const Move> m_moves;
    Units& m_next;
    PerLane<Member> m_members{};
    int m_count = 0;
    BodyTurns m_bodies;
    TurretTurns m_turrets;
};

} // namespace

void makeMoves(const StepInput& input, UnitRange units, std::span<const Move> moves, Units& next,
               std::vector<Shot>& shots) {
    Mover mover(input, moves, next);
    forEachBlock(units, [&](UnitRange block) { mover.move(block, shots); });
}

} // namespace sandtable
