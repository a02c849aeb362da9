#include "model/simulation/stepper.h"

#include "model/simulation/animation.h"
#include "model/simulation/conduct.h"
#include "model/simulation/cues.h"
#include "model/simulation/flight.h"
#include "model/simulation/march.h"
#include "model/simulation/meetings.h"
#include "model/simulation/shots.h"

#undef emit // Qt's keyword is a function's name in oneTBB.
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace sandtable {

struct Stepper::Workspace {
    explicit Workspace(int threads)
        : arena(threads > 0 ? std::min(threads, tbb::info::default_concurrency())
                            : tbb::task_arena::automatic) {}

    /// Calls `work` with each number below `count`, in no particular order.
    /// Fewer than `grain` are not worth handing to another thread.
    template <class Work> void inParallel(std::size_t count, Work work, int grain = 512) {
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
    std::vector<UnitNumber> victims; ///< Of each shot.
};

Stepper::Stepper(BattlePtr battle, int threads)
    : m_battle(std::move(battle)), m_workspace(std::make_unique<Workspace>(threads)) {}

Stepper::~Stepper() = default;

void Stepper::step(const Frame& previous, Frame& next) {
    const Battle& battle = *m_battle;
    Workspace& work = *m_workspace;
    work.index.rebuild(battle, previous);
    work.inParallel(
        work.routes.gather(battle, previous), [&](int route) { work.routes.fetch(route); }, 1);
    next = previous;
    ++next.number;
    for (CompanyNumber company = 0; company < std::ssize(battle.companies); ++company) {
        next.marches[company] = marchOn(battle, previous, company);
    }
    const StepInput input{battle, previous, work.index, work.routes, next.marches};

    const std::span<const Body> bodies = work.index.bodies();
    work.inParallel(bodies.size(), [&](int body) { conduct(input, bodies[body], next.units); });
    noteMeetings(battle, next);

    std::erase_if(next.shots, [](const Shot& shot) { return shot.hasEnded; });
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (next.units.state[unit] == UnitState::Attack && next.units.target[unit] != noUnit) {
            fire(input, unit, next);
        }
    }
    work.victims.resize(next.shots.size());
    work.inParallel(next.shots.size(),
                    [&](int shot) { work.victims[shot] = fly(input, next.shots[shot]); });
    for (std::size_t shot = 0; shot < next.shots.size(); ++shot) {
        if (work.victims[shot] != noUnit) {
            takeHit(battle, next.shots[shot], work.victims[shot], next);
        }
    }
    playCues(battle, next);

    work.inParallel(battle.unitCount(), [&](UnitNumber unit) {
        settle(input, unit, next.units);
        next.units.animation[unit] = animate(battle, unit, previous, next);
    });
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
