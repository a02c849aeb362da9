#include "model/games/game_content.h"
#include "model/games/mod_check.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/exports.h"
#include "tests/support/gem.h"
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

/// Makes a mod of buildings, each a frame with nine parts that lack their wrecks and a texture.
void writeModOf(const Scratch& folder, int entities) {
    for (int building = 0; building < entities / 10; ++building) {
        const QByteArray name = "house" + QByteArray::number(building);
        const QString path = "resource/entity/" + name + '/';
        QByteArray places;
        QByteArray bones;
        for (int slot = 1; slot < 10; ++slot) {
            const QByteArray part = name + '_' + QByteArray::number(slot);
            places += "{place \"" + part + "\" \"" + part + "\"}";
            bones += "{bone \"" + part + "\" {Position " + QByteArray::number(60 * slot) + " 0 0}}";
            folder.write(path + part + '/' + part + ".def",
                         R"({game_entity {props "parts" "construction"}})");
            folder.write(path + part + '/' + part + ".mdl",
                         modelText(R"({VolumeView "a.ply"})", R"({Volume "body" {Box 60 6 60}})"));
            folder.write(path + part + "/a.ply", trianglePly());
        }
        folder.write(path + name + ".def", "{game_entity {extender \"structure\" " + places + "}}");
        folder.write(path + name + ".mdl", modelText(bones));
        folder.write(path + "common/mat.mtl", R"({material simple {diffuse "$/brick"}})");
    }
}

void checkMods(benchmark::State& state) {
    const std::array<Scratch, 2> folders;
    writeModOf(folders[0], 100);
    writeModOf(folders[1], 1000);
    const auto checking = [&](std::size_t size, const char* peak) {
        resetPeak();
        const double milliseconds = millisecondsFor([&] {
            state.counters["files"] = static_cast<double>(
                checkMod(modIn(folders[size].path(), formats()).value(), formats()).checkedFiles);
        });
        state.counters[peak] = peakMegabytes();
        return milliseconds;
    };
    timeInTurns(
        state, [&] { return checking(0, "smallMB"); }, [&] { return checking(1, "largeMB"); });
}
BENCHMARK(checkMods)->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto gameTargets = targets().insert(
    targets().end(),
    {{"Listing a game of 100,000 files: time over 10,000", "listGames.largeMs", "listGames.smallMs",
      Target::AtMost, 13},
     {"The same: calls that read a file", "listGames.reads", "", Target::AtMost, 10},
     {"Checking a mod of 1,000 entities: time over 100", "checkMods.largeMs", "checkMods.smallMs",
      Target::AtMost, 15},
     {"The same: peak memory over that for 100", "checkMods.largeMB", "checkMods.smallMB",
      Target::AtMost, 1.2}});

} // namespace
} // namespace sandtable
