#include "model/playback/seed_sweep.h"

#include "model/core/text.h"
#include "model/playback/sequential_runner.h"
#include "model/prepare/prepare_battle.h"
#include "model/simulation/stepper.h"

namespace sandtable {

std::optional<Outcome> fightWithSeed(const Project& project, std::uint32_t seed, AssetCache& assets,
                                     const std::function<bool()>& goesOn) {
    auto seeded = std::make_shared<Project>(project);
    seeded->seed.set(seed);
    const BattlePtr battle = prepareBattle(seeded, assets);
    SequentialRunner runner(battle, 1);
    const bool hasTriggers =
        std::ranges::any_of(battle->timeline.commands, [](const auto& commands) {
            return std::ranges::any_of(
                commands, [](const Command& each) { return each.trigger.has_value(); });
        });
    for (int number = 1; number <= *project.frames; ++number) {
        if (goesOn && !goesOn()) {
            return std::nullopt;
        }
        const Frame& frame = runner.advanceTo(number);
        const std::set<int>& keyframes = battle->timeline.keyedFrames;
        const bool isSettled =
            std::ranges::count(frame.units.state, UnitState::Unmade) == 0 && frame.parts.empty();
        if (isSettled && frame.shots.empty() && keyframes.upper_bound(number) == keyframes.end() &&
            !hasTriggers && std::ranges::count_if(countSurvivors(*battle, frame), [](int men) {
                                return men > 0;
                            }) == 1) {
            break; // Nobody else can die or be made, and no trigger can fire.
        }
    }
    const Frame& last = runner.frame();
    Outcome outcome{seed, countSurvivors(*battle, last), winnerOf(*battle, last)};
    for (const FiredTrigger& fired : last.triggers) {
        outcome.firedTriggers[battle->timeline.commands[fired.army][fired.command].order] =
            fired.frame;
    }
    return outcome;
}

QString outcomeHeader(const std::vector<Side>& sides) {
    QString line = "seed,winner";
    for (const Side& side : sides) {
        line += ',' + csvCell(side.name);
    }
    return line;
}

QString outcomeRow(const std::vector<Side>& sides, const Outcome& outcome) {
    const std::optional<SideNumber> winner = outcome.winner;
    QString line =
        QString::number(outcome.seed) + ',' + (winner ? csvCell(sides[*winner].name) : QString());
    for (const int alive : outcome.survivors) {
        line += ',' + QString::number(alive);
    }
    return line;
}

} // namespace sandtable
