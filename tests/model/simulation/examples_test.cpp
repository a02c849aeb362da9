#include "model/battle/timeline_difference.h"
#include "model/core/record_tree.h"
#include "model/document/examples.h"
#include "model/placement/order.h"
#include "model/prepare/prepare_battle.h"
#include "model/simulation/first_frame.h"
#include "model/units/unit_presets.h"
#include "tests/support/models.h"
#include "tests/support/playback.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

// The example battles and the presets, from start to end.
namespace sandtable {
namespace {

Project exampleOf(const char* name) {
    return openExample(name).value().project;
}

TEST(Examples, TheFordIsWonByAChargeOnTheFlank) {
    const BattlePtr battle = battleOf(exampleOf("ford"));
    EXPECT_TRUE(battle->problems.empty());
    SequentialRunner play(battle);
    ASSERT_TRUE(playUntil(play, 175, [&](const Frame& frame) {
        EXPECT_LE(frame.number % 60 == 0 ? shareTouching(*battle, frame) : 0, 0.25) << frame.number;
        return winnerOf(*battle, frame) == 0;
    }));
    const std::vector<FormationState>& armies = play.frame().formations;
    const int charge = armies[4].since;
    EXPECT_LT(charge, armies[7].brokeOn);
    EXPECT_LT(armies[7].brokeOn, armies[6].brokeOn);
    EXPECT_LT(armies[6].brokeOn, armies[5].brokeOn);
}

/// Fights an example on random hills, with each seed from 1.
void expectEndsOnHills(const char* name, int seeds) {
    const Project example = exampleOf(name);
    AssetCache assets(formats());
    for (int seed = 1; seed <= seeds; ++seed) {
        auto project = std::make_shared<Project>(example);
        project->seed.set(seed);
        changeRecord(*project, project->terrain().id, [&](Record& record) {
            auto& terrain = static_cast<Terrain&>(record);
            terrain.file = Terrain().file;
            terrain.hills.set(60);
            terrain.height.set(12);
            terrain.seed.set(seed);
        });
        const BattlePtr battle = prepareBattle(project, assets);
        SequentialRunner play(battle, 1);
        EXPECT_TRUE(playUntil(
            play, 360,
            [&](const Frame& frame) { return frame.number % 30 == 0 && winnerOf(*battle, frame); }))
            << name << ", seed " << seed;
    }
}

TEST(Examples, TheSkirmishEndsOnAHundredSeedsOfHills) {
    expectEndsOnHills("skirmish", 100);
}

/// These take some seconds a seed. SANDTABLE_SEEDS asks for more than one.
TEST(Examples, TheLargerBattlesEndOnHills) {
    for (const char* name : {"village", "ridge", "ford"}) {
        expectEndsOnHills(name, std::max(1, qEnvironmentVariableIntValue("SANDTABLE_SEEDS")));
    }
}

TEST(Presets, EachBeatsOrLosesToEachWithoutABlob) {
    for (const UnitPresetInfo& red : unitPresets()) {
        for (const UnitPresetInfo& blue :
             std::span(unitPresets()).subspan(static_cast<int>(red.preset))) {
            const auto army = [](const UnitPresetInfo& info, const char* place) {
                const bool breaks = info.preset < UnitPreset::Vehicle;
                return QString("<placement unit='%1' count='%2' %3 %4/>")
                    .arg(info.label, info.preset == UnitPreset::Vehicle ? "3" : "50", place,
                         breaks ? "morale='0.35'" : "")
                    .toUtf8();
            };
            const BattlePtr battle =
                tacticalBattle("<terrain size='200'/>" + army(red, "name='A' team='Red' z='-25'") +
                               army(blue, "name='B' team='Blue' z='25' heading='180'"));
            EXPECT_TRUE(battle->problems.empty());
            SequentialRunner play(battle);
            double touching = 0;
            EXPECT_TRUE(playUntil(play, 300,
                                  [&](const Frame& frame) {
                                      touching += shareTouching(*battle, frame);
                                      return winnerOf(*battle, frame).has_value();
                                  }))
                << red.key.toStdString() << " and " << blue.key.toStdString();
            EXPECT_LE(touching / play.frame().number, blue.preset == UnitPreset::Horde ? 1 : 0.25);
        }
    }
}

TEST(Presets, TheLikeliestIsGuessedFromTheModel) {
    using enum UnitPreset;
    for (const auto& [name, preset] : {std::pair("swordsman", Infantry),
                                       {"spearman", Spearmen},
                                       {"archer", Archers},
                                       {"horse", Cavalry},
                                       {"soldier", Riflemen},
                                       {"tank", Vehicle}}) {
        EXPECT_EQ(likeliestPreset({}, *assembled(QString(":/examples/%1.glb").arg(name))->model),
                  preset)
            << name;
    }
}

TEST(Presets, OneLeavesNothingOfAnother) {
    UnitTemplate changed;
    applyPreset(changed, UnitPreset::Archers);
    applyPreset(changed, UnitPreset::Horde);
    UnitTemplate fresh;
    applyPreset(fresh, UnitPreset::Horde);
    EXPECT_TRUE(sameContent(changed, fresh));
}

/// Every system of tactics at once, with enough units for two threads.
const QByteArray everything =
    block("A", "Infantry", 500, 50, {0, -12}, 0, "morale='0.3'") +
    block("C", "Archers", 100, 25, {0, -40}, 0) +
    block("D", "Cavalry", 40, 10, {70, 10}, -90, {},
          holds + "<order kind='charge' target='B' when='contact' whenArmy='A'/>") +
    block("B", "Spearmen", 400, 40, {0, 12}, 180, "morale='0.15'") +
    block("Bb", "Riflemen", 80, 20, {-50, 20}, 180) + block("Bc", "Vehicle", 1, 1, {-40, 40}, 180) +
    block("Bd", "Horde", 50, 10, {-30, -60}, 90);

TEST(Tactics, FramesAreTheSameOnAnyThreadsAndByAnyRoute) {
    const BattlePtr battle = tacticalBattle(everything);
    SequentialRunner one(battle, 1);
    SequentialRunner two(battle, 2);
    CheckpointCache checkpoints(battle, {8 * firstFrame(*battle).bytes()});
    std::map<int, Frame> straight;
    for (const int number : {50, 333, 470, 701}) {
        EXPECT_TRUE(straight.emplace(number, one.advanceTo(number)).first->second ==
                    two.advanceTo(number));
    }
    ASSERT_TRUE(one.frame().formations[3].brokeOn);
    for (const int number : {470, 50, 701, 333}) {
        const Frame frame = reach(checkpoints, number);
        EXPECT_TRUE(frame == straight[number]) << number;
    }
}

TEST(Tactics, ALaterOrderLeavesEarlierFramesAlone) {
    const BattlePtr before = tacticalBattle(everything);
    Project project = *before->project;
    changeRecord(project, at(project, "placement/A").id, [](Record& army) {
        Order order;
        order.time.set(10);
        order.when.set(Condition::Contact);
        order.shape.set(FormationShape::Square);
        army.children.push_back(order.clone());
    });
    const BattlePtr edited = battleOf(project);
    EXPECT_EQ(firstDifference(before->timeline, edited->timeline), 300);
    EXPECT_TRUE(frameAt(before, 299) == frameAt(edited, 299));
    EXPECT_FALSE(frameAt(before, 330).units == frameAt(edited, 330).units);
}

} // namespace
} // namespace sandtable
