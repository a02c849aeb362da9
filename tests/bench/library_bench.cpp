#include "model/chains/chain_preview.h"
#include "model/chains/graph_layout.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/curves.h"
#include "tests/support/perimeter.h"

#include <benchmark/benchmark.h>

namespace sandtable {
namespace {

/// Returns the stock library repeated `copies` times, each copy with units of its own. Without the
/// samples, skips the benchmark and returns nothing.
QByteArray stockLibrary(benchmark::State& state, int copies) {
    const QString path = samplePerimeter("AttributeLibrary");
    if (path.isEmpty()) {
        state.SkipWithError(noSamples);
        return {};
    }
    const QByteArray stock = readFile(path).value();
    const qsizetype first = stock.indexOf('{', stock.indexOf("192;"));
    const qsizetype end = stock.lastIndexOf("\r\n\t};");
    QByteArray entries = stock.mid(first, end - first);
    for (int copy = 1; copy < copies; ++copy) {
        entries +=
            ",\r\n" + stock.mid(first, end - first)
                          .replace("attributeID = UNIT_ATTRIBUTE_",
                                   "attributeID = UNIT_ATTRIBUTE_" + QByteArray::number(copy));
    }
    return stock.left(first).replace("192", QByteArray::number(192 * copies)) + entries +
           stock.mid(end);
}

/// The baseline for importing: reads the file and counts its words, strings and punctuation.
void tokeniseLibrary(benchmark::State& state) {
    const Scratch folder;
    const QString path = folder.write("AttributeLibrary", stockLibrary(state, 1));
    for ([[maybe_unused]] auto pass : state) {
        const QByteArray bytes = readFile(path).value();
        int tokens = 0;
        for (const char* at = bytes.constData(); *at != '\0';) {
            const char first = *at++;
            const auto isWord = [](char each) {
                return std::isalnum(static_cast<unsigned char>(each)) != 0 || each == '_' ||
                       each == '.' || each == '-';
            };
            tokens += first > ' ' ? 1 : 0;
            while (first == '"' ? *at++ != '"' : isWord(first) && isWord(*at)) {
                at += first == '"' ? 0 : 1;
            }
        }
        state.counters["tokens"] = tokens;
    }
}
BENCHMARK(tokeniseLibrary)->Iterations(20)->Repetitions(5)->Unit(benchmark::kMillisecond);

/// Times an import, from the file to records in a project.
void importLibrary(benchmark::State& state) {
    const Scratch folder;
    const QString path = folder.write("AttributeLibrary", stockLibrary(state, 1));
    resetPeak();
    for ([[maybe_unused]] auto pass : state) {
        state.counters["sets"] = static_cast<double>(imported(path).all<ChainSet>().size());
    }
    state.counters["MB"] = peakMegabytes();
}
BENCHMARK(importLibrary)->Iterations(10)->Repetitions(5)->Unit(benchmark::kMillisecond);

void importTenLibraries(benchmark::State& state) {
    const Scratch folder;
    const auto importing = [&](const QString& name, int copies) {
        return [path = folder.write(name, stockLibrary(state, copies))] {
            return millisecondsFor([&] { benchmark::DoNotOptimize(imported(path)); });
        };
    };
    timeInTurns(state, importing("one/AttributeLibrary", 1), importing("ten/AttributeLibrary", 10));
}
BENCHMARK(importTenLibraries)->Iterations(4)->Repetitions(5)->Unit(benchmark::kMillisecond);

/// Times what is computed to show a unit, its chain preview and its graphs' layouts, for all of the
/// stock units.
void switchUnits(benchmark::State& state) {
    const Scratch folder;
    const QString path = folder.write("AttributeLibrary", stockLibrary(state, 1));
    const Project project = state.error_occurred() ? Project::empty() : imported(path);
    for ([[maybe_unused]] auto pass : state) {
        for (const ChainSet* set : project.all<ChainSet>()) {
            benchmark::DoNotOptimize(ChainPreview(*set, 1).lastTick());
            for (const ChainGroup* group : set->all<ChainGroup>()) {
                benchmark::DoNotOptimize(gridLayoutOf(*group));
            }
        }
    }
}
BENCHMARK(switchUnits)->Iterations(3)->Repetitions(5)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto libraryTargets = targets().insert(
    targets().end(),
    {{"Importing the stock library: time over a tokenising pass", "importLibrary",
      "tokeniseLibrary", Target::AtMost, 20},
     {"Importing the stock library: the process's peak in MB", "importLibrary.MB", "",
      Target::AtMost, 150},
     {"Importing a library ten times as large: time over that for one",
      "importTenLibraries.largeMs", "importTenLibraries.smallMs", Target::AtMost, 13}});

} // namespace
} // namespace sandtable
