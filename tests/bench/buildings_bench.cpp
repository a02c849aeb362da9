#include "model/playback/checkpoint_cache.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/fixtures.h"
#include "tests/support/machines.h"
#include "tests/support/structures.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Project content for fifty buildings of 8 by 8 m that stand among both armies. Each has five
/// storeys of four walls.
QByteArray fiftyBuildings() {
    QByteArrayList entries;
    for (int part = 0; part < 20; ++part) {
        entries << QString("p%1 0 %2 0 <fix name='1' position='%3 -0.1 %4'/><hold bones='1'/>"
                           "<volume size='%5 2 %6' position='%3 1 %4'/>")
                       .arg(part)
                       .arg(part / 4 * 2)
                       .arg(std::array{-4, 4, 0, 0}[part % 4])
                       .arg(std::array{0, 0, -4, 4}[part % 4])
                       .arg(part % 4 < 2 ? 0.4 : 8)
                       .arg(part % 4 < 2 ? 8 : 0.4)
                       .toLatin1();
    }
    QByteArray text = cubesOf(entries).replace("<volume name='body' position='0 0.5 0'/>", "");
    for (int building = 0; building < 50; ++building) {
        text += QString("<building name='B%1' structure='S' x='%2' z='%3' heading='%4'/>")
                    .arg(building)
                    .arg(building % 10 * 26 - 117)
                    .arg(building / 10 * 22 - 44)
                    .arg(building * 7)
                    .toLatin1();
    }
    return text;
}

/// Two blocks of 5,000 that have closed up and been firing for five seconds. Nobody dies.
TimedBattle fightAmong(const QByteArray& others) {
    const BattlePtr battle =
        battleOf("<terrain size='400'/>" + others +
                 "<placement unit='T' team='Red' count='5000' width='250' depth='50' "
                 "z='-30' damage='0'/>"
                 "<placement unit='T' team='Blue' count='5000' width='250' depth='50' "
                 "z='30' damage='0' heading='180'/>");
    return {battle, frameAt(battle, 150)};
}

/// The plain battle and the rigged one take turns, so that a machine whose speed drifts slows both
/// alike.
void plainAndRigged(benchmark::State& state) {
    constexpr int stepsPerTurn = 15;
    TimedBattle plain = fightAmong(tankOf(""));
    TimedBattle rigged =
        fightAmong(tankOf("chainSet='C' curveSet='V' turret='true'") + fiftyBuildings());
    double plainTime = 0;
    double riggedTime = 0;
    for ([[maybe_unused]] auto turn : state) {
        plainTime += plain.millisecondsAStep(stepsPerTurn);
        riggedTime += rigged.millisecondsAStep(stepsPerTurn);
    }
    state.counters["plainMs"] = {plainTime, benchmark::Counter::kAvgIterations};
    state.counters["riggedMs"] = {riggedTime, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = riggedTime / plainTime;
    state.counters["units"] = rigged.battle->unitCount();
    state.counters["plainFrameMB"] = static_cast<double>(plain.frame.bytes()) / 1e6;
    state.counters["riggedFrameMB"] = static_cast<double>(rigged.frame.bytes()) / 1e6;
}
BENCHMARK(plainAndRigged)->Iterations(6)->Repetitions(5)->Unit(benchmark::kMillisecond);

void skirmishAmongBuildings(benchmark::State& state) {
    TimedBattle swarm = fightAmong("<unit name='T'/>" + fiftyBuildings());
    TimedBattle skirmish =
        fightAmong("<unit name='T' tactics='skirmish' acceleration='4' mass='80' morale='0.4'/>" +
                   fiftyBuildings());
    timeInTurns(
        state, [&] { return swarm.millisecondsAStep(15); },
        [&] { return skirmish.millisecondsAStep(30); });
}
BENCHMARK(skirmishAmongBuildings)->Iterations(4)->Repetitions(3)->Unit(benchmark::kMillisecond);

void riggedCheckpoints(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        CheckpointCache checkpoints(
            fightAmong(tankOf("chainSet='C' curveSet='V' turret='true'") + fiftyBuildings())
                .battle);
        std::size_t most = 0;
        while (checkpoints.furthestFrame() < 900) {
            checkpoints.runAhead();
            most = std::max(most, checkpoints.bytes());
        }
        state.counters["MiB"] = static_cast<double>(most) / (1 << 20);
    }
}
BENCHMARK(riggedCheckpoints)->Iterations(1)->Repetitions(2)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto buildingsTargets = targets().insert(
    targets().end(),
    {{"10,000 with chains and curves among 50 buildings: time over plain", "plainAndRigged.ratio",
      "", Target::AtMost, 2},
     {"10,000 skirmishers among 50 buildings: time over a swarm there",
      "skirmishAmongBuildings.largeMs", "skirmishAmongBuildings.smallMs", Target::AtMost, 3},
     {"10,000 with chains and curves: most checkpoints held in 900 frames, in MiB",
      "riggedCheckpoints.MiB", "", Target::AtMost, PlaybackBudget().memory >> 20}});

} // namespace
} // namespace sandtable
