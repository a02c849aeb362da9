#include "model/games/game_content.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace sandtable {
namespace {

/// Makes a mock GEM game with that many files: ten to an entity, and a hundred entities to a
/// folder.
QString gameOf(const Scratch& folder, int files) {
    QString game = mockGem(folder);
    for (int file = 0; file < files; ++file) {
        const QString entity =
            QString("%1/resource/entity/set%2/part%3").arg(game).arg(file / 1000).arg(file / 10);
        if (file % 10 == 0) {
            QDir().mkpath(entity);
        }
        std::ofstream(QString("%1/piece%2.ply").arg(entity).arg(file).toStdString()) << "EPLY";
    }
    return game;
}

/// Returns the number of read calls that the process has made so far, as the kernel counts them.
/// This function itself makes a few.
double readCalls() {
    std::ifstream counts("/proc/self/io");
    for (std::string word; counts >> word && word != "syscr:";) {
    }
    double calls = std::numeric_limits<double>::quiet_NaN();
    counts >> calls;
    return calls;
}

void listGames(benchmark::State& state) {
    static const std::array<Scratch, 2> folders;
    static const std::array games{gameOf(folders[0], 10'000), gameOf(folders[1], 100'000)};
    const Game& game = *formatNamed("gem").game;
    const auto listing = [&](std::size_t size) {
        return millisecondsFor([&] {
            state.counters["files"] =
                static_cast<double>(GameContent::list(game, games[size])->entries.size());
        });
    };
    const double callsBefore = readCalls();
    timeInTurns(
        state, [&] { return listing(0); }, [&] { return listing(1); });
    state.counters["reads"] = readCalls() - callsBefore;
}
BENCHMARK(listGames)->Iterations(2)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto gameTargets = targets().insert(
    targets().end(),
    {{"Listing a game of 100,000 files: time over 10,000", "listGames.largeMs", "listGames.smallMs",
      Target::AtMost, 13},
     {"The same: calls that read a file", "listGames.reads", "", Target::AtMost, 10}});

} // namespace
} // namespace sandtable
