#pragma once

#include "model/simulation/stepper.h"

#include <benchmark/benchmark.h>

#include <QElapsedTimer>

namespace sandtable {

template <class Work> double millisecondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Sets the counters `smallMs` and `largeMs` to the means of the milliseconds that `small` and
/// `large` return. The two take turns, so that a machine whose speed drifts slows both alike.
template <class Small, class Large>
void timeInTurns(benchmark::State& state, Small small, Large large) {
    double smallMs = 0;
    double largeMs = 0;
    for ([[maybe_unused]] auto turn : state) {
        small(); // An untimed run warms the caches, and clears up after the large case.
        smallMs += small();
        largeMs += large();
    }
    state.counters["smallMs"] = {smallMs, benchmark::Counter::kAvgIterations};
    state.counters["largeMs"] = {largeMs, benchmark::Counter::kAvgIterations};
}

/// A battle whose steps are timed, starting from a given frame.
struct TimedBattle {
    TimedBattle(const BattlePtr& fought, Frame start, int threads = 1)
        : battle(fought), stepper(fought, threads), frame(std::move(start)) {
        millisecondsAStep(1); // A first step builds the flow fields and allocates memory.
    }

    double millisecondsAStep(int steps) {
        return millisecondsFor([&] {
                   for (int step = 0; step < steps; ++step) {
                       stepper.step(frame, next);
                       std::swap(frame, next);
                   }
               }) /
               steps;
    }

    BattlePtr battle;
    Stepper stepper;
    Frame frame;
    Frame next;
};

} // namespace sandtable
