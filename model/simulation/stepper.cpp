#include "model/simulation/stepper.h"

#include "model/core/large_pages.h"
#include "model/simulation/animation.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/cues.h"
#include "model/simulation/curve_play.h"
#include "model/simulation/damage.h"
#include "model/simulation/flight.h"
#include "model/simulation/jostle.h"
#include "model/simulation/lookout.h"
#include "model/simulation/march.h"
#include "model/simulation/meetings.h"
#include "model/simulation/moving.h"
#include "model/simulation/planning.h"
#include "model/simulation/production.h"
#include "model/simulation/shots.h"

#undef emit // Qt's keyword is a function's name in oneTBB.

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

namespace sandtable {

namespace {

/// Stands the units on the ground and animates them, once their step is otherwise done.
void finish(const StepInput& input, UnitRange units, Frame& next) {
    const Battle& battle = input.battle;
    while (units.count() > 0) {
        const Army& army = battle.armyOf(units.first);
        const UnitRange own{units.first, std::min(units.pastLast, army.units().pastLast)};
        settle(input, own, next.units);
        if (army.look.chains) {
            playChains(battle, own, input.previous, next);
        } else {
            animate(battle, own, input.previous, next);
        }
        units.first = own.pastLast;
    }
}

} // namespace

struct Stepper::Workspace {
    Workspace(const Battle& battle, int threads)
        : arena(threads > 0 ? std::min(threads, tbb::info::default_concurrency())
                            : tbb::task_arena::automatic),
          screens(screensOf(battle.town)), bypasses(battle) {}

    /// What one thread takes on at a time.
    struct Batch {
        static constexpr int size = 512;

        std::vector<Shot> shots; ///< That its units have fired.
    };

    /// Calls `work` with each batch of the numbers below `count`, in no particular order.
    template <class Work> void inBatches(std::size_t count, Work work, int size = Batch::size) {
        const int end = static_cast<int>(count);
        const auto take = [&](int batch) { work(batch * size, std::min(end, (batch + 1) * size)); };
        if (end > size) {
            // Batches are handed out singly, so that no thread is left with a long last share.
            arena.execute([&] {
                tbb::parallel_for(0, (end + size - 1) / size, take, tbb::simple_partitioner());
            });
        } else if (end > 0) {
            take(0);
        }
    }

    /// The same with each number.
    template <class Work> void inParallel(std::size_t count, Work work, int size = Batch::size) {
        inBatches(
            count,
            [&](int first, int end) {
                for (int number = first; number < end; ++number) {
                    work(number);
                }
            },
            size);
    }

    /// For work of which each number is a batch's worth. A small battle stays on one thread.
    template <class Work> void inChores(const Battle& battle, int count, Work work) {
        inParallel(count, work, battle.unitCount() > Batch::size ? 1 : std::max(1, count));
    }

    template <class First, class Second>
    void sideBySide(const Battle& battle, First first, Second second) {
        inChores(battle, 2, [&](int chore) { chore == 0 ? first() : second(); });
    }

    /// From within the arena, where a thread that waits takes batches.
    void waitForStarted() {
        if (arena.is_active()) {
            arena.execute([this] { started.wait(); });
        }
    }

    /// Each stage goes through memory in order: the columns by unit, and the bodies by cell. Only a
    /// unit's `Move` and its target's body lie far from the last one's.
    void moveAndFire(const StepInput& input, Frame& next) {
        const int units = input.battle.unitCount();
        const std::span<const Body> bodies = index.bodies();
        resizeOnLargePages(moves, bodies.size());
        batches.resize(units / Batch::size + 1);
        inChores(input.battle, patchesOf(index),
                 [&](int patch) { lookOut(input, patch, next.units); });
        inBatches(units, [&](UnitNumber first, UnitNumber end) {
            planMoves(input, {first, end}, moves, next.units);
        });
        inBatches(bodies.size(), [&](BodySlot first, BodySlot end) {
            jostle(input, bodies.subspan(first, end - first), std::span(moves).subspan(first),
                   neighbours.local());
        });
        inBatches(units, [&](UnitNumber first, UnitNumber end) {
            makeMoves(input, {first, end}, moves, next.units, batches[first / Batch::size].shots);
        });
        std::erase_if(next.shots, [](const Shot& shot) { return shot.hasEnded; });
        for (Batch& batch : batches) {
            next.shots.insert(next.shots.end(), batch.shots.begin(), batch.shots.end());
            batch.shots.clear();
        }
    }

    tbb::task_arena arena;
    tbb::task_group started;
    std::exception_ptr failure; ///< Of the step that was started.
    BodyIndex index;
    Routes routes;
    Ways ways;
    Screens screens;
    Bypasses bypasses;
    std::vector<Move> moves; ///< Of each body.
    std::vector<Batch> batches;
    tbb::enumerable_thread_specific<SlotList> neighbours;
    std::vector<Strike> strikes; ///< Of each shot.
};

Stepper::Stepper(BattlePtr battle, int threads)
    : m_battle(std::move(battle)), m_workspace(std::make_unique<Workspace>(*m_battle, threads)) {}

Stepper::~Stepper() {
    m_workspace->waitForStarted();
}

void Stepper::start(const Frame& previous, Frame& next) {
    Workspace& work = *m_workspace;
    const auto take = [&, this] {
        try {
            step(previous, next);
        } catch (...) {
            work.failure = std::current_exception();
        }
    };
    work.arena.execute([&] { work.started.run(take); });
}

void Stepper::join() {
    m_workspace->waitForStarted();
    if (const std::exception_ptr failure = std::exchange(m_workspace->failure, nullptr)) {
        std::rethrow_exception(failure);
    }
}

void Stepper::step(const Frame& previous, Frame& next) {
    const Battle& battle = *m_battle;
    Workspace& work = *m_workspace;
    if (work.ways.update(battle, previous)) {
        work.routes = {};
    }
    work.bypasses.update(battle, work.ways, previous);
    std::size_t lackingRoutes = 0;
    work.sideBySide(
        battle, [&] { work.index.giveSlots(battle, previous); },
        [&] {
            // The chains outweigh all the rest, and are copied as they are played.
            next.copyAllButChains(previous);
            lackingRoutes = work.routes.gather(work.ways, previous);
        });
    // With few, two threads would fight over the same lines of their caches for longer than the
    // work takes.
    constexpr int bodiesAtATime = 16'384;
    work.inBatches(
        battle.unitCount(),
        [&](UnitNumber first, UnitNumber end) {
            work.index.fillBodies(battle, previous, {first, end});
        },
        bodiesAtATime);
    work.inChores(battle, work.index.bands(), [&](int band) { work.index.fillBand(band); });
    work.index.joinBands();
    work.inParallel(
        lackingRoutes, [&](int route) { work.routes.fetch(route); }, 1);
    ++next.number;
    for (CompanyNumber company = 0; company < std::ssize(battle.companies); ++company) {
        next.marches[company] = marchOn(battle, work.ways, previous, company);
    }
    const StepInput input{battle,    previous,     work.index,   work.routes,
                          work.ways, next.marches, work.screens, work.bypasses};

    work.moveAndFire(input, next);
    noteMeetings(battle, next);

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

    work.inBatches(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
        finish(input, {first, end}, next);
    });
    produce(input, next);
    // Only now has everybody come to where the others' aim is measured to.
    for (const Army& army : battle.armies) {
        work.inBatches(army.look.curves ? army.count : 0, [&](int first, int end) {
            playCurves(battle, {army.firstUnit + first, army.firstUnit + end}, next);
        });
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
