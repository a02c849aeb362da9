#include "tests/bench/targets.h"
#include "tests/support/curves.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

QString findHopper(benchmark::State& state) {
    const QString path = sampleRrs("legacy/RRS/data/models/FrWag_hopper_1/Fr_hopper-1.osgt");
    if (path.isEmpty()) {
        state.SkipWithError(noSamples);
    }
    return path;
}

/// That many hoppers in one file, each with objects and arrays of its own.
void readHoppers(benchmark::State& state, int count) {
    const QString path = findHopper(state);
    if (path.isEmpty()) {
        return;
    }
    const Scratch folder;
    {
        const QByteArray one = readFile(path).value();
        QByteArray all =
            "#Ascii Scene\nosg::Group {\nChildren " + QByteArray::number(count) + " {\n";
        for (int copy = 0; copy < count; ++copy) {
            all += one.mid(one.indexOf("osg::Group"))
                       .replace("ID ", "ID " + QByteArray::number(100 + copy));
        }
        folder.write("m.osgt", all + "}\n}\n");
    }
    resetPeak();
    const double before = peakMegabytes();
    for ([[maybe_unused]] auto load : state) {
        state.counters["triangles"] =
            static_cast<double>(formats().loadModel(folder.path("m.osgt"))->model->triangleCount());
    }
    state.counters["MB"] = peakMegabytes() - before;
}

void readOneHopper(benchmark::State& state) {
    readHoppers(state, 1);
}
BENCHMARK(readOneHopper)->Iterations(20)->Repetitions(5)->Unit(benchmark::kMillisecond);

void readTenHoppers(benchmark::State& state) {
    readHoppers(state, 10);
}
BENCHMARK(readTenHoppers)->Iterations(4)->Repetitions(5)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto added = targets().insert(
    targets().end(), {{"Reading ten hoppers from .osgt: time over that for one", "readTenHoppers",
                       "readOneHopper", Target::AtMost, 13},
                      {"Reading ten hoppers from .osgt: memory over that for one",
                       "readTenHoppers.MB", "readOneHopper.MB", Target::AtMost, 13}});

} // namespace
} // namespace sandtable
