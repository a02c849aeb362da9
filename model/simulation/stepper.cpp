#include "model/simulation/stepper.h"

#include "model/core/tbb.h"
#include "model/platform/large_pages.h"
#include "model/simulation/avoidance/anticipation.h"
#include "model/simulation/avoidance/avoidance.h"
#include "model/simulation/command/army_orders.h"
#include "model/simulation/command/keyframes.h"
#include "model/simulation/command/tactics/posts.h"
#include "model/simulation/cosmetics/cosmetic_state.h"
#include "model/simulation/damage/damage.h"
#include "model/simulation/locomotion/height.h"
#include "model/simulation/locomotion/inertia.h"
#include "model/simulation/locomotion/moving.h"
#include "model/simulation/locomotion/planning.h"
#include "model/simulation/melee/pairing.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/pathing/bypass.h"
#include "model/simulation/pathing/routes.h"
#include "model/simulation/perception/census.h"
#include "model/simulation/perception/contacts.h"
#include "model/simulation/perception/hazards.h"
#include "model/simulation/perception/target_acquisition.h"
#include "model/simulation/production/production.h"
#include "model/simulation/scenery/flattening.h"
#include "model/simulation/shared/step_threads.h"
#include "model/simulation/shared/unit_blocks.h"
#include "model/simulation/spatial/spatial_grid.h"

namespace sandtable {

/// The systems of a step in their order, with the memory that they reuse from step to step.
struct Stepper::Systems {
    Systems(const Battle& fought, int threadCount)
        : battle(fought), threads(threadCount, battle.unitCount()),
          occluders(occludersOf(battle.buildings)), bypasses(battle),
          takesCensus(needsCensus(battle)), hasSkirmishers(battle.uses(Tactics::Skirmish)) {
        survey.rankSlots.resize(battle.uses(Tactics::Ranks) ? battle.unitCount() : 0);
    }

    /// A new system gets its line here. Each pass over the units goes through memory in order:
    /// either the frame's columns by unit, or the grid's entries by cell.
    void step(const Frame& previous, Frame& next) {
        beginFrame(previous, next);
        takeSurvey(previous);
        runArmies(previous, next);
        const StepInput input{battle,          previous,    grid,   routes,    navigation,
                              next.formations, next.armies, survey, occluders, bypasses};
        runPerception(input, next);
        runDecisions(input, next);
        runAvoidance(input, next);
        runMovementAndFiring(input, next);
        recordContacts(battle, next);
        runMelee(input, next);
        runShots(input, next);
        applyCollapses(battle, next);
        applyKeyframes(battle, navigation, next);
        runHeight(input, next);
        produce(input, next);
        flattenScenery(battle, next);
        advanceCosmetics(battle, allCosmetics, previous, next, threads);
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
        next.attackers.clear();
        next.waitingShooters.clear();
        next.landings.clear();
    }

    template <class Work> void forEachArmy(const Frame& previous, Work work) {
        const auto count = static_cast<int>(battle.armies.size());
        const auto take = [&](ArmyNumber army) {
            work(ArmyContext{battle, previous, survey.census, army});
        };
        // Each thread takes armies of about a chunk's worth of units at a time.
        threads.parallelFor(count, take,
                            std::max(1, StepThreads::chunkSize * 4 * std::min(count, 100'000) /
                                            std::max(1, battle.unitCount())));
    }

    void takeSurvey(const Frame& previous) {
        if (takesCensus) {
            survey.census.resize(battle.armies.size());
            forEachArmy(previous, [&](const ArmyContext& army) {
                survey.census[army.number] = takeCensus(battle, previous, army.number);
            });
        }
        if (battle.usesTactics) {
            findWinners(survey.census);
            threads.sideBySide([&] { countThreats(battle, previous, survey.census); },
                               [&] { settleMeleeClaims(battle, previous, survey.claims); });
        }
        if (hasSkirmishers) {
            findHazards(battle, previous, grid, survey.hazards);
            settleCoverClaims(battle, previous, survey.coverOwners);
        }
    }

    void runArmies(const Frame& previous, Frame& next) {
        for (std::size_t army = 0; army < next.armies.size(); ++army) {
            next.armies[army].hasWon = survey.census[army].hasWon;
        }
        for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
            startDueOrders({battle, previous, survey.census, army}, next.formations[army],
                           next.triggers);
        }
        if (next.triggers.size() > previous.triggers.size()) {
            std::ranges::sort(next.triggers, {}, &FiredTrigger::key);
        }
        forEachArmy(previous, [&](const ArmyContext& army) {
            commandArmy(army, navigation, next, survey.rankSlots);
        });
    }

    void runPerception(const StepInput& input, Frame& next) {
        threads.parallelTasks(patchesOf(grid),
                              [&](int patch) { acquireTargets(input, patch, next.units); });
    }

    void runDecisions(const StepInput& input, Frame& next) {
        resizeOnLargePages(moves, grid.entries().size());
        resizeOnLargePages(bodies, battle.usesTactics ? grid.entries().size() : 0);
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            planMoves(input, {first, end}, moves, bodies, next.units);
        });
    }

    void runAvoidance(const StepInput& input, Frame& next) {
        const std::span<const SpatialEntry> entries = grid.entries();
        knockDowns.resize(battle.unitCount() / StepThreads::chunkSize + 1);
        threads.parallelChunks(entries.size(), [&](GridSlot first, GridSlot end) {
            GridSlotList& scratch = neighbours.local();
            resolveAvoidance(input, entries.subspan(first, end - first),
                             std::span(moves).subspan(first), scratch);
            for (GridSlot slot = first; slot < end && battle.usesTactics; ++slot) {
                if (!moves[slot].hasInertia) {
                    continue;
                }
                Motion& motion = next.units.motion[entries[slot].unit];
                if (const auto knockDown =
                        anticipate(input, slot, bodies, moves[slot], motion, scratch)) {
                    knockDowns[first / StepThreads::chunkSize].push_back(*knockDown);
                }
                accelerate(input, entries[slot], bodies[slot], moves[slot], motion);
            }
        });
    }

    /// Attacks are gathered by chunk, so that their order does not depend on the threads.
    void runMovementAndFiring(const StepInput& input, Frame& next) {
        attacks.resize(battle.unitCount() / StepThreads::chunkSize + 1);
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            makeMoves(input, {first, end}, moves, next.units,
                      attacks[first / StepThreads::chunkSize]);
        });
        std::erase_if(next.shots, [](const Shot& shot) { return shot.hasEnded; });
        for (Attacks& chunk : attacks) {
            next.shots.insert(next.shots.end(), chunk.shots.begin(), chunk.shots.end());
            const auto attackers = std::back_inserter(next.attackers);
            std::ranges::transform(chunk.shots, attackers, &Shot::shooter);
            std::ranges::transform(chunk.blows, attackers, &Blow::attacker);
            std::ranges::copy(chunk.waitingShooters, std::back_inserter(next.waitingShooters));
            chunk.shots.clear();
            chunk.waitingShooters.clear();
        }
    }

    void runMelee(const StepInput& input, Frame& next) {
        for (std::vector<KnockDown>& chunk : knockDowns) {
            for (const KnockDown& knockDown : std::exchange(chunk, {})) {
                applyKnockDown(battle, knockDown, next);
            }
        }
        for (Attacks& chunk : attacks) {
            for (const Blow& blow : chunk.blows) {
                applyBlow(input, blow, next);
            }
            chunk.blows.clear();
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

    void runHeight(const StepInput& input, Frame& next) {
        const auto take = [&](UnitRange units) { updateHeight(input, units, next.units); };
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            forEachBatchIn(battle, {first, end}, take);
        });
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
    bool takesCensus;
    bool hasSkirmishers;
    Survey survey;
    std::vector<Move> moves;                        ///< By grid slot.
    std::vector<Body> bodies;                       ///< By grid slot.
    std::vector<Attacks> attacks;                   ///< By chunk of units.
    std::vector<std::vector<KnockDown>> knockDowns; ///< By chunk of grid slots.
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

void Stepper::stepCosmetics(Cosmetics which, const Frame& previous, Frame& next) {
    advanceCosmetics(*m_battle, which, previous, next, m_systems->threads);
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
