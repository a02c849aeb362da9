#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/limits.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/playback/seed_sweep.h"
#include "model/playback/sequential_runner.h"
#include "model/playback/tracks.h"
#include "model/prepare/prepare_battle.h"
#include "model/simulation/perception/census.h"
#include "model/simulation/stepper.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace sandtable::app::cli {
namespace {

/// `--frames` and `--seed` override the project's fields of those names.
void overrideField(const Invocation& call, const QString& key, Project& project) {
    const Field& field = *project.type().field(key);
    if (const std::optional<qint64> value = integerValue(call, key, field.range)) {
        setField(project, project.id, field, static_cast<double>(*value));
    }
}

QJsonArray buildingsOf(const Battle& battle, const Frame& last) {
    QJsonArray buildings;
    for (const BuildingInstance& building : battle.buildings.all()) {
        QJsonArray fallen;
        for (int member = 0; member < building.partCount(); ++member) {
            if (!last.intactParts().has(building.firstPart + member)) {
                fallen << building.structure->members()[member].name;
            }
        }
        buildings << QJsonObject{{"name", findRecord(*battle.project, building.record)->name},
                                 {"fallen", fallen}};
    }
    return buildings;
}

QJsonArray armiesOf(const Battle& battle, const Frame& last) {
    QJsonArray armies;
    for (ArmyNumber number = 0; number < std::ssize(battle.armies); ++number) {
        const ArmyCensus census = takeCensus(battle, last, number);
        const std::optional<int> brokeOn = last.formations[number].brokeOn;
        armies << QJsonObject{{"name", battle.batches[battle.armies[number].mainBatch].name},
                              {"alive", census.alive},
                              {"dead", census.dead},
                              {"broke", brokeOn ? QJsonValue(*brokeOn) : QJsonValue()}};
    }
    return armies;
}

QJsonObject outcomeOf(const Battle& battle, const Frame& last, double millisecondsStepping) {
    std::vector<int> dead(battle.sides.size());
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        dead[battle.keyedPropertiesOf(unit, last.number).side] +=
            last.units.state[unit] == UnitState::Dead ? 1 : 0;
    }
    const Survivors atEnd = countSurvivors(battle, last);
    QJsonArray teams;
    for (std::size_t side = 0; side < battle.sides.size(); ++side) {
        teams << QJsonObject{
            {"name", battle.sides[side].name}, {"alive", atEnd[side]}, {"dead", dead[side]}};
    }
    const std::optional<SideNumber> winner = winnerOf(battle, last);
    return {{"frames", last.number},
            {"units", battle.unitCount()},
            {"hash", frameHash(battle, last)},
            {"winner", winner ? QJsonValue(battle.sides[*winner].name) : QJsonValue()},
            {"msPerFrame", millisecondsStepping / std::max(1, last.number)},
            {"teams", teams},
            {"armies", armiesOf(battle, last)},
            {"buildings", buildingsOf(battle, last)}};
}

void printOutcome(const QJsonObject& outcome) {
    print(Text::tr("Frames: %1, units: %2, hash: %3, %4 ms a frame")
              .arg(outcome["frames"].toInt())
              .arg(outcome["units"].toInt())
              .arg(outcome["hash"].toString())
              .arg(outcome["msPerFrame"].toDouble(), 0, 'f', 3));
    for (const QJsonValue team : outcome["teams"].toArray()) {
        print(Text::tr("%1: %2 alive, %3 dead")
                  .arg(team["name"].toString(), QString::number(team["alive"].toInt()),
                       QString::number(team["dead"].toInt())));
    }
    for (const QJsonValue army : outcome["armies"].toArray()) {
        if (!army["broke"].isNull()) {
            print(Text::tr("%1 broke on frame %2")
                      .arg(army["name"].toString(), QString::number(army["broke"].toInt())));
        }
    }
    for (const QJsonValue building : outcome["buildings"].toArray()) {
        const QStringList fallen = building["fallen"].toVariant().toStringList();
        print(fallen.isEmpty()
                  ? Text::tr("%1: whole").arg(building["name"].toString())
                  : Text::tr("%1: lost %2").arg(building["name"].toString(), fallen.join(", ")));
    }
    print(outcome["winner"].isNull() ? Text::tr("No winner")
                                     : Text::tr("Winner: %1").arg(outcome["winner"].toString()));
}

ExitCode sweepSeeds(const Invocation& call, const Battle& battle) {
    if (call.options.isSet("seed") || call.options.isSet("tracks") || call.options.isSet("json")) {
        wrongUsage(
            Text::tr("--seeds prints a table, and cannot go with --seed, --tracks or --json"));
    }
    const auto [first, last] = rangeValue(call, "seeds");
    AssetCache assets(call.formats);
    const BattlePtr keepsAssets = prepareBattle(battle.project, assets);
    print(outcomeHeader(battle.sides));
    for (qint64 seed = first; seed <= last; ++seed) {
        print(outcomeRow(battle.sides, *fightWithSeed(*battle.project,
                                                      static_cast<std::uint32_t>(seed), assets)));
    }
    return ExitCode::Success;
}

ExitCode simulate(const Invocation& call) {
    const auto threads = static_cast<int>(integerValue(call, "threads", {1, 1024}).value_or(0));
    const qint64 every = integerValue(call, "every", {1, limits::frames}).value_or(1);
    OpenedProject opened = projectOf(call);
    overrideField(call, "frames", opened.project);
    overrideField(call, "seed", opened.project);
    const BattlePtr battle = battleOf(call, opened, DowngradedErrors::WithStandIns);

    if (call.options.isSet("seeds")) {
        return sweepSeeds(call, *battle);
    }

    OutputFiles output(battle->filesNeeded(opened.source.file));
    QIODevice* tracks = nullptr;
    if (call.options.isSet("tracks")) {
        tracks = require(output.open(requiredValue(call, "tracks")));
        tracks->write(tracksHeader());
    }

    const int frames = *opened.project.frames;
    const Progress progress = progressLine(Text::tr("Simulating"));
    SequentialRunner runner(battle, threads);
    qint64 nanosecondsStepping = 0;
    for (int number = 0; number <= frames; ++number) {
        QElapsedTimer clock;
        clock.start();
        const Frame& frame = runner.advanceTo(number);
        nanosecondsStepping += clock.nsecsElapsed();
        if (tracks && number % every == 0) {
            tracks->write(trackRows(*battle, frame));
            require(output.status());
        }
        progress(number / (frames + 1.0));
    }
    require(output.commit());

    const QJsonObject outcome =
        outcomeOf(*battle, runner.frame(), static_cast<double>(nanosecondsStepping) / 1e6);
    if (call.options.isSet("json")) {
        print(outcome);
    } else {
        printOutcome(outcome);
    }
    return ExitCode::Success;
}

} // namespace

Command simulateCommand() {
    return {
        .name = "simulate",
        .synopsis =
            "PROJECT [--frames N] [--seed S] [--threads T] [--tracks CSV] [--every K] [--json]",
        .summary = Text::tr("Fights the battle and prints its outcome."),
        .options = {{"frames", Text::tr("The steps to take, instead of the project's."), "N"},
                    {"seed", Text::tr("The seed, instead of the project's."), "S"},
                    {"seeds",
                     Text::tr("Fights with each of these seeds, and prints a row of CSV for it."),
                     "A-B"},
                    {"threads", Text::tr("The most threads to use. The result is the same."), "T"},
                    {"tracks", Text::tr("Writes a row for each unit and frame."), "CSV"},
                    {"every", Text::tr("Writes only every Kth frame, from 0."), "K"},
                    jsonOption(),
                    setOption()},
        .run = simulate};
}

} // namespace sandtable::app::cli
