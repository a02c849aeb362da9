// Projects that are large in an unusual way. Each is prepared and stepped once, at two sizes.

#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/fixtures.h"

namespace sandtable {
namespace {

QByteArray pileOn(int count) {
    return "<placement name='a' team='R' style='lineStraight' stepX='0' count='" +
           QByteArray::number(count * 10) + "'/>";
}

QByteArray chainOfBases(int count) {
    QString units = "<unit name='u0' speed='3'/>";
    for (int number = 1; number < count; ++number) {
        units += QString("<unit name='u%1' base='u%2'/>").arg(number).arg(number - 1);
    }
    return units.toUtf8() + "<placement name='a' team='R' unit='u" + QByteArray::number(count - 1) +
           "'/>";
}

/// Each soldier has a key of his own that is never undone, and the army one for each soldier.
QByteArray soldiersKeys(int count) {
    QString keys;
    for (int number = 0; number < count; ++number) {
        keys += QString("<key time='%1' soldier='%2' sight='1'/><key time='%1' speed='2'/>")
                    .arg(number * 0.04)
                    .arg(number);
    }
    return "<placement name='a' team='R' width='200' depth='100' count='" +
           QByteArray::number(count) + "'>" + keys.toUtf8() + "</placement>";
}

void prepareAndStep(benchmark::State& state, QByteArray (*contentOf)(int count)) {
    const auto timer = [contentOf](int count) {
        return [project = projectOf("<terrain size='400'/><team name='R'/>" + contentOf(count),
                                    "frames='4000'")] {
            return millisecondsFor(
                [&] { benchmark::DoNotOptimize(frameAt(battleOf(project), 1)); });
        };
    };
    timeInTurns(state, timer(300), timer(3000));
}
BENCHMARK_CAPTURE(prepareAndStep, pile, pileOn)->Iterations(3)->Repetitions(3);
BENCHMARK_CAPTURE(prepareAndStep, bases, chainOfBases)->Iterations(3)->Repetitions(3);
BENCHMARK_CAPTURE(prepareAndStep, keys, soldiersKeys)->Iterations(3)->Repetitions(3);

[[maybe_unused]] const auto oddSizeTargets = targets().insert(
    targets().end(), {{"30,000 units on one spot, over 3,000", "prepareAndStep/pile.largeMs",
                       "prepareAndStep/pile.smallMs", Target::AtMost, 15},
                      {"A chain of 3,000 bases, over 300", "prepareAndStep/bases.largeMs",
                       "prepareAndStep/bases.smallMs", Target::AtMost, 15},
                      {"6,000 keys, over 600", "prepareAndStep/keys.largeMs",
                       "prepareAndStep/keys.smallMs", Target::AtMost, 15}});

} // namespace
} // namespace sandtable
