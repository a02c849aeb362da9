#include "model/formats/export_plan.h"
#include "model/simulation/stepper.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/exports.h"

#include <benchmark/benchmark.h>

#include <QDirIterator>

namespace sandtable {
namespace {

/// Two blocks of example soldiers march on each other and fight.
BattlePtr fightOf(int units, const QByteArray& attributes) {
    const QByteArray block = QString("model='m' count='%1' width='%2' depth='%3' ")
                                 .arg(units / 2)
                                 .arg(2.5 * std::sqrt(units))
                                 .arg(0.5 * std::sqrt(units))
                                 .toLatin1() +
                             attributes;
    return battleOf(QByteArray("<terrain size='400'/><model name='m' file='") + ownSoldier + "'/>" +
                        "<placement name='R' team='Red' z='-32' " + block +
                        "/><placement name='B' team='Blue' z='32' heading='180' " + block + "/>",
                    "frames='1800'");
}

double bytesUnder(const QString& folder) {
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        bytes += files.nextFileInfo().size();
    }
    return static_cast<double>(bytes);
}

/// Nobody dies, so that every unit has a record on every frame.
void vatExport(benchmark::State& state) {
    const BattlePtr battle = fightOf(10'000, "damage='0'");
    for ([[maybe_unused]] auto pass : state) {
        const Scratch folder;
        const auto exportUntil = [&](int last) {
            resetPeak();
            return millisecondsFor([&] {
                Export("vat", folder.path(), battle, {0, last}, {{"terrain", true}}).run().value();
            });
        };
        exportUntil(180);
        state.counters["shortMB"] = peakMegabytes();
        state.counters["exportMs"] = exportUntil(1800);
        state.counters["longMB"] = peakMegabytes();
        state.counters["simulateMs"] = millisecondsFor([&] { frameAt(battle, 1800); });
        state.counters["bytes"] =
            static_cast<double>(QFileInfo(folder.path("data/tracks.bin")).size()) / 1801 /
            battle->unitCount();
    }
}
BENCHMARK(vatExport)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

/// Measures the peak memory of short and long glTF, USD, Maya and Blender exports, with as many
/// units as those formats suit.
void streaming(benchmark::State& state) {
    const BattlePtr battle = fightOf(500, "damage='0'");
    for ([[maybe_unused]] auto pass : state) {
        for (const auto& [format, file] :
             {std::pair("gltf", "b.glb"), {"usd", "b.usda"}, {"maya", "b"}, {"blender", "b"}}) {
            for (const auto& [length, last] : {std::pair("Short", 180), {"Long", 1800}}) {
                const Scratch folder;
                resetPeak();
                Export(format, folder.path(file), battle, {0, last}).run().value();
                state.counters[std::string(format) + length] = peakMegabytes();
            }
        }
    }
}
BENCHMARK(streaming)->Iterations(1)->Repetitions(2)->Unit(benchmark::kMillisecond);

void exportSizes(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        double worst = 0;
        for (const auto& [name, attributes] :
             {std::pair("lasting", "damage='0'"), {"deadly", ""}}) {
            const BattlePtr battle = fightOf(500, attributes);
            for (const Format* format : battleFormats(formats())) {
                const Scratch folder;
                const Export job(format->name, folder.path("out." + format->extensions.value(0)),
                                 battle, {0, 900}, {{"terrain", true}});
                job.run().value();
                const double bytes = bytesUnder(folder.path());
                const double error =
                    100 *
                    (static_cast<double>(estimateExport(*format, job.job).value()) / bytes - 1);
                state.counters[name + format->name.toUpper().toStdString() + "MB"] = bytes / 1e6;
                state.counters[name + format->name.toUpper().toStdString() + "error"] = error;
                worst = std::max(worst, std::abs(error));
            }
        }
        state.counters["worstError"] = worst;
    }
}
BENCHMARK(exportSizes)->Iterations(1)->Repetitions(2)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto exportTargets = targets().insert(
    targets().end(),
    {{"vat of 10,000 over 60 s: time over simulating", "vatExport.exportMs", "vatExport.simulateMs",
      Target::AtMost, 2},
     {"The same: bytes a unit and frame, with lean", "vatExport.bytes", "", Target::AtMost, 14},
     {"The same: peak memory over that for 6 s", "vatExport.longMB", "vatExport.shortMB",
      Target::AtMost, 1.2},
     {"gltf of 500 over 60 s: peak memory over that for 6 s", "streaming.gltfLong",
      "streaming.gltfShort", Target::AtMost, 1.2},
     {"usd of 500 over 60 s: peak memory over that for 6 s", "streaming.usdLong",
      "streaming.usdShort", Target::AtMost, 1.2},
     {"maya of 500 over 60 s: peak memory over that for 6 s", "streaming.mayaLong",
      "streaming.mayaShort", Target::AtMost, 1.2},
     {"blender of 500 over 60 s: peak memory over that for 6 s", "streaming.blenderLong",
      "streaming.blenderShort", Target::AtMost, 1.2},
     {"gltf of 500 over 30 s, of whom none dies, in MB", "exportSizes.lastingGLTFMB", "",
      Target::AtMost, 150},
     {"The worst estimate of a size: its error in %", "exportSizes.worstError", "", Target::AtMost,
      25}});

} // namespace
} // namespace sandtable
