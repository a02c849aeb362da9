#pragma once

#include "model/simulation/stepper.h"

#include <QElapsedTimer>

namespace sandtable {

template <class Work> double millisecondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// A battle that is stepped on from some frame, against the clock.
struct TimedBattle {
    TimedBattle(const BattlePtr& fought, Frame start, int threads = 1)
        : battle(fought), stepper(fought, threads), frame(std::move(start)) {
        millisecondsAStep(1); // It finds its ways, and its memory.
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
