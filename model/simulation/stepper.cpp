#include "model/simulation/stepper.h"

#include "model/platform/large_pages.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/avoidance/avoidance.h"
#include "model/simulation/command/army_orders.h"
#include "model/simulation/command/keyframes.h"
#include "model/simulation/damage/damage.h"
#include "model/simulation/locomotion/height.h"
#include "model/simulation/locomotion/moving.h"
#include "model/simulation/locomotion/planning.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/pathing/bypass.h"
#include "model/simulation/pathing/routes.h"
#include "model/simulation/perception/contacts.h"
#include "model/simulation/perception/target_acquisition.h"
#include "model/simulation/production/production.h"
#include "model/simulation/shared/step_threads.h"
#include "model/simulation/spatial/spatial_grid.h"

#undef emit // Qt's keyword is a function's name in oneTBB.

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/task_group.h>

namespace sandtable {

/// The systems of a step in their order, with the memory that they reuse from step to step.
struct Stepper::Systems {
    Systems(const Battle& fought, int threadCount)
        : battle(fought), threads(threadCount, battle.unitCount()),
          occluders(occludersOf(battle.buildings)), bypasses(battle) {}

    /// A new system gets its line here. Each pass over the units goes through memory in order:
    /// either the frame's columns by unit, or the grid's entries by cell.
    void step(const Frame& previous, Frame& next) {
        beginFrame(previous, next);
        runArmyOrders(previous, next);
        const StepInput input{battle,     previous,        grid,      routes,
                              navigation, next.formations, occluders, bypasses};
        runPerception(input, next);
        runDecisions(input, next);
        runAvoidance(input);
        runMovementAndFiring(input, next);
        recordContacts(battle, next);
        runShots(input, next);
        applyCollapses(battle, next);
        applyKeyframes(battle, navigation, next);
        runHeightAndAnimation(input, next);
        produce(input, next);
        runCurves(next);
    }

    /// Starts `next` as a copy of `previous`, and updates the grid and the pathfinding for
    /// `previous`.
    void beginFrame(const Frame& previous, Frame& next) {
        if (navigation.update(battle, previous)) {
            routes = {};
        }
        bypasses.update(battle, navigation, previous);
        std::size_t lackingRoutes = 0;
        threads.sideBySide([&] { grid.assignGridSlots(battle, previous); },
                           [&] {
                               // The chains are larger than all the rest, and are copied as they
                               // are played.
                               next.copyAllButChains(previous);
                               lackingRoutes = routes.gather(navigation, previous);
                           });
        // In smaller chunks, two threads would contend for the same cache lines for longer than the
        // work takes.
        constexpr int entriesAtATime = 16'384;
        threads.parallelChunks(
            battle.unitCount(),
            [&](UnitNumber first, UnitNumber end) {
                grid.fillEntries(battle, previous, {first, end});
            },
            entriesAtATime);
        threads.parallelTasks(grid.bands(), [&](int band) { grid.fillBand(band); });
        grid.joinBands();
        threads.parallelFor(
            lackingRoutes, [&](int route) { routes.fetch(route); }, 1);
        ++next.number;
    }

    void runArmyOrders(const Frame& previous, Frame& next) const {
        for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
            next.formations[army] = updateFormation(battle, navigation, previous, army);
        }
    }

    void runPerception(const StepInput& input, Frame& next) {
        threads.parallelTasks(patchesOf(grid),
                              [&](int patch) { acquireTargets(input, patch, next.units); });
    }

    void runDecisions(const StepInput& input, Frame& next) {
        resizeOnLargePages(moves, grid.entries().size());
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            planMoves(input, {first, end}, moves, next.units);
        });
    }

    void runAvoidance(const StepInput& input) {
        const std::span<const SpatialEntry> entries = grid.entries();
        threads.parallelChunks(entries.size(), [&](GridSlot first, GridSlot end) {
            resolveAvoidance(input, entries.subspan(first, end - first),
                             std::span(moves).subspan(first), neighbours.local());
        });
    }

    /// New shots are gathered by chunk, so that their order does not depend on the threads.
    void runMovementAndFiring(const StepInput& input, Frame& next) {
        newShots.resize(battle.unitCount() / StepThreads::chunkSize + 1);
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            makeMoves(input, {first, end}, moves, next.units,
                      newShots[first / StepThreads::chunkSize]);
        });
        std::erase_if(next.shots, [](const Shot& shot) { return shot.hasEnded; });
        for (std::vector<Shot>& shots : newShots) {
            next.shots.insert(next.shots.end(), shots.begin(), shots.end());
            shots.clear();
        }
    }

    void runShots(const StepInput& input, Frame& next) {
        hits.resize(next.shots.size());
        threads.parallelFor(next.shots.size(),
                            [&](int shot) { hits[shot] = fly(input, next.shots[shot]); });
        for (std::size_t shot = 0; shot < next.shots.size(); ++shot) {
            if (next.shots[shot].hasEnded) {
                applyHit(input, next.shots[shot], hits[shot], next);
            }
        }
    }

    void runHeightAndAnimation(const StepInput& input, Frame& next) {
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            while (first < end) {
                const UnitBatch& batch = battle.batchOf(first);
                const UnitRange units{first, std::min(end, batch.units().pastLast)};
                updateHeight(input, units, next.units);
                if (batch.appearance.chains) {
                    playChains(battle, units, input.previous, next);
                } else {
                    animate(battle, units, input.previous, next);
                }
                first = units.pastLast;
            }
        });
    }

    /// Curves come last, since a unit's aim signals are measured to where its target has ended up.
    void runCurves(Frame& next) {
        for (const UnitBatch& batch : battle.batches) {
            threads.parallelChunks(
                batch.appearance.curves ? batch.count : 0, [&](int first, int end) {
                    playCurves(battle, {batch.firstUnit + first, batch.firstUnit + end}, next);
                });
        }
    }

    const Battle& battle;
    StepThreads threads;
    tbb::task_group started;    ///< The step that runs in the background, if one does.
    std::exception_ptr failure; ///< What that step threw.

    SpatialGrid grid;
    Routes routes;
    Navigation navigation;
    Occluders occluders;
    Bypasses bypasses;
    std::vector<Move> moves;                 ///< By grid slot.
    std::vector<std::vector<Shot>> newShots; ///< By chunk of units.
    tbb::enumerable_thread_specific<GridSlotList> neighbours;
    std::vector<HitResult> hits; ///< By shot.
};

Stepper::Stepper(BattlePtr battle, int threads)
    : m_battle(std::move(battle)), m_systems(std::make_unique<Systems>(*m_battle, threads)) {}

Stepper::~Stepper() {
    waitForStarted();
}

void Stepper::step(const Frame& previous, Frame& next) {
    m_systems->step(previous, next);
}

void Stepper::start(const Frame& previous, Frame& next) {
    const auto take = [&, this] {
        try {
            step(previous, next);
        } catch (...) {
            m_systems->failure = std::current_exception();
        }
    };
    m_systems->threads.arena.execute([&] { m_systems->started.run(take); });
}

void Stepper::join() {
    waitForStarted();
    if (const std::exception_ptr failure = std::exchange(m_systems->failure, nullptr)) {
        std::rethrow_exception(failure);
    }
}

/// Waits inside the arena, where a waiting thread works on chunks of the step.
void Stepper::waitForStarted() {
    if (tbb::task_arena& arena = m_systems->threads.arena; arena.is_active()) {
        arena.execute([this] { m_systems->started.wait(); });
    }
}

} // namespace sandtable
