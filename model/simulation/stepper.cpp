#include "model/simulation/stepper.h"

#include "model/simulation/animation.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/conduct.h"
#include "model/simulation/cues.h"
#include "model/simulation/curve_play.h"
#include "model/simulation/damage.h"
#include "model/simulation/flight.h"
#include "model/simulation/march.h"
#include "model/simulation/meetings.h"
#include "model/simulation/production.h"
#include "model/simulation/shots.h"

#undef emit // Qt's keyword is a function's name in oneTBB.

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace sandtable {

namespace {

/// Stands the unit on the ground and animates it, once its step is otherwise done.
void finish(const StepInput& input, UnitNumber unit, Frame& next) {
    const Battle& battle = input.battle;
    if (next.units.state[unit] == UnitState::Unmade) {
        return;
    }
    settle(input, unit, next.units);
    const Look& look = battle.armyOf(unit).look;
    if (look.chains) {
        playChains(battle, unit, next);
    } else {
        next.units.animation[unit] = animate(battle, unit, input.previous, next);
    }
}

} // namespace

struct Stepper::Workspace {
    explicit Workspace(int threads)
        : arena(threads > 0 ? std::min(threads, tbb::info::default_concurrency())
                            : tbb::task_arena::automatic) {}

    /// Calls `work` with each number below `count`, in no particular order.
    /// Fewer than `grain` are not worth handing to another thread.
    template <class Work> void inParallel(std::size_t count, Work work, int grain = 512) {
        if (count == 0) {
            return;
        }
        const tbb::blocked_range<int> all(0, static_cast<int>(count), grain);
        arena.execute([&] {
            tbb::parallel_for(all, [&](const tbb::blocked_range<int>& part) {
                for (int number = part.begin(); number != part.end(); ++number) {
                    work(number);
                }
            });
        });
    }

    tbb::task_arena arena;
    BodyIndex index;
    Routes routes;
    Ways ways;
    std::vector<Strike> strikes; ///< Of each shot.
};

Stepper::Stepper(BattlePtr battle, int threads)
    : m_battle(std::move(battle)), m_workspace(std::make_unique<Workspace>(threads)) {}

Stepper::~Stepper() = default;

void Stepper::step(const Frame& previous, Frame& next) {
    const Battle& battle = *m_battle;
    Workspace& work = *m_workspace;
    work.index.rebuild(battle, previous);
    if (work.ways.update(battle, previous)) {
        work.routes = {};
    }
    work.inParallel(
        work.routes.gather(work.ways, previous), [&](int route) { work.routes.fetch(route); }, 1);
    next = previous;
    ++next.number;
    for (CompanyNumber company = 0; company < std::ssize(battle.companies); ++company) {
        next.marches[company] = marchOn(battle, work.ways, previous, company);
    }
    const StepInput input{battle, previous, work.index, work.routes, work.ways, next.marches};

    const std::span<const Body> bodies = work.index.bodies();
    work.inParallel(bodies.size(), [&](int body) { conduct(input, bodies[body], next.units); });
    noteMeetings(battle, next);

    std::erase_if(next.shots, [](const Shot& shot) { return shot.hasEnded; });
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (next.units.state[unit] == UnitState::Attack) {
            fire(input, unit, next);
        }
    }
    work.strikes.resize(next.shots.size());
    work.inParallel(next.shots.size(),
                    [&](int shot) { work.strikes[shot] = fly(input, next.shots[shot]); });
    for (std::size_t shot = 0; shot < next.shots.size(); ++shot) {
        if (next.shots[shot].hasEnded) {
            land(input, next.shots[shot], work.strikes[shot], next);
        }
    }
    bringDown(battle, next);
    playCues(battle, work.ways, next);

    work.inParallel(battle.unitCount(), [&](UnitNumber unit) { finish(input, unit, next); });
    produce(input, next);
    // Only now has everybody come to where the others' aim is measured to.
    for (const Army& army : battle.armies) {
        work.inParallel(army.look.curves ? army.count : 0,
                        [&](int place) { playCurves(battle, army.firstUnit + place, next); });
    }
}

Playthrough::Playthrough(const BattlePtr& battle, int threads)
    : m_stepper(battle, threads), m_frame(firstFrame(*battle)) {}

const Frame& Playthrough::advanceTo(int number) {
    while (m_frame.number < number) {
        m_stepper.step(m_frame, m_spare);
        std::swap(m_frame, m_spare);
    }
    return m_frame;
}

} // namespace sandtable
