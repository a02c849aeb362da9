#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/curves.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Writes one file with `count` copies of the hopper wagon, each with objects and arrays of its
/// own, and returns its path.
QString writeHoppers(const Scratch& folder, const QByteArray& one, int count) {
    QByteArray all = "#Ascii Scene\nosg::Group {\nChildren " + QByteArray::number(count) + " {\n";
    for (int copy = 0; copy < count; ++copy) {
        all += one.mid(one.indexOf("osg::Group"))
                   .replace("ID ", "ID " + QByteArray::number(100 + copy));
    }
    return folder.write(QString("%1.osgt").arg(count), all + "}\n}\n");
}

double millisecondsToRead(const QString& path) {
    return millisecondsFor([&] { benchmark::DoNotOptimize(formats().loadModel(path).value()); });
}

double megabytesToRead(const QString& path) {
    resetPeak();
    const double before = peakMegabytes();
    millisecondsToRead(path);
    return peakMegabytes() - before;
}

void readHoppers(benchmark::State& state) {
    const QString path = sampleRrs("legacy/RRS/data/models/FrWag_hopper_1/Fr_hopper-1.osgt");
    if (path.isEmpty()) {
        state.SkipWithError(noSamples);
        return;
    }
    const Scratch folder;
    const QString one = writeHoppers(folder, readFile(path).value(), 1);
    const QString ten = writeHoppers(folder, readFile(path).value(), 10);
    state.counters["smallMB"] = megabytesToRead(one);
    state.counters["largeMB"] = megabytesToRead(ten);
    timeInTurns(
        state, [&] { return millisecondsToRead(one); }, [&] { return millisecondsToRead(ten); });
}
BENCHMARK(readHoppers)->Iterations(10)->Repetitions(5)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto osgtTargets = targets().insert(
    targets().end(), {{"Reading ten hoppers from .osgt: time over that for one",
                       "readHoppers.largeMs", "readHoppers.smallMs", Target::AtMost, 13},
                      {"Reading ten hoppers from .osgt: memory over that for one",
                       "readHoppers.largeMB", "readHoppers.smallMB", Target::AtMost, 13}});

} // namespace
} // namespace sandtable
