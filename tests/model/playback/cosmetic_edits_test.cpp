#include "model/battle/difference.h"
#include "model/document/edits.h"
#include "model/playback/live_battle.h"
#include "model/playback/sequential_runner.h"
#include "model/prepare/asset_cache.h"
#include "model/prepare/prepare_battle.h"
#include "tests/support/curves.h"
#include "tests/support/machines.h"
#include "tests/support/playback.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

// An edit that cannot change the fight simulates nothing, and still gives the frames that a fresh
// simulation of the edited battle does.
namespace sandtable {
namespace {

constexpr int lastFrame = 360;
constexpr int playhead = 301;

QByteArray soundOn(const QByteArray& event, const QByteArray& name = {}) {
    return "<sound name='" + (name.isEmpty() ? event : name) + "' on='" + event + "'/>";
}

/// Has every kind of cosmetic state: a charge on swordsmen under arrows, a gun that breaks a wall,
/// a flyer, a factory, and a truck whose curves carry no muzzle.
Project everythingSeen() {
    QByteArray content =
        "<terrain size='200' file=':/examples/downs.png' height='6'/>"
        "<team name='Red'/><team name='Blue'/><area name='Field' x='-30' z='0' radius='4'/>"
        "<model name='man' file=':/examples/swordsman.glb'><clip name='idle'>"
        "<key name='left_thigh' turn='0 0 0'/></clip></model>"
        "<model name='horse' file=':/examples/horse.glb'/>"
        "<model name='archer' file=':/examples/archer.glb'/>"
        "<model name='arrow' file=':/examples/arrow.glb'/>" +
        tankOf("chainSet='C' curveSet='V' turret='true' static='true' range='60' sight='60' "
               "blastRadius='2' structureDamage='5' spread='0'")
            .replace("inPlace='false'/>",
                     "inPlace='false'><clip name='roll'>"
                     "<key name='Radar' turn='0 0 0'/><key name='Cannon' turn='0 0 0'/>"
                     "</clip></model>") +
        wallOf("health='8'") +
        "<unit name='Truck' model='tank' curveSet='V' turret='true' health='9'/>"
        "<unit name='Man' model='man' tactics='ranks' melee='true' morale='0.3' block='0.5' "
        "mass='80' health='2' range='1.6' impact='blood'/>"
        "<unit name='Horse' model='horse' tactics='ranks' melee='true' speed='11' mass='600' "
        "bodyLength='2.4' bodyRadius='0.55' health='9' range='1.9' damage='2'/>"
        "<unit name='Archer' model='archer' projectile='arrow' ballistic='true' range='90' "
        "sight='90' shotSpeed='45' fireRate='0.4' impact='dust'/>"
        "<unit name='Recruit' model='man'><clip state='run' name='run'/>"
        "<clip state='run' name='walk'/></unit>"
        "<placement name='Foot' unit='Man' team='Blue' count='16' style='grid' z='10' width='10' "
        "spacing='1.3' heading='180'><order kind='hold'/>"
        "<key time='0.5' clip='cheer'/><key time='1' speed='3'/>"
        "<key time='2' soldier='2' clip='kneel'/><key time='1.5' soldier='3' speed='2'/>"
        "<key time='5' soldier='3' sight='30'/></placement>"
        "<placement name='Horse' unit='Horse' team='Red' count='6' style='grid' x='-35' z='10' "
        "heading='90' width='8' "
        "spacing='1.7'><order kind='charge' target='Foot'/></placement>"
        "<placement name='Guard' unit='Man' team='Red' count='4' z='6' width='4' depth='1' "
        "health='50'><key time='2' soldier='0' altitude='2'/></placement>"
        "<placement name='Bows' unit='Archer' team='Red' count='6' z='-40' width='8' depth='2'>"
        "<order kind='shoot' time='5' area='Field'/><key time='3' hidden='false'/></placement>"
        "<placement name='Truck' unit='Truck' team='Red' count='1' x='30' width='1' depth='1'/>"
        "<placement name='Works' team='Red' count='1' x='-30' z='-20' static='true' "
        "produces='Recruit' produceCount='2' produceEvery='2'/>"
        "<placement name='Gun' unit='T' team='Red' count='1' x='60' z='-60' width='1' depth='1'>"
        "<order kind='bombard' building='Wall'/></placement>"
        "<building name='Wall' structure='wall' x='60' z='-40'/>"
        "<effect name='Dust' on='moving' spacing='2' mark='0.5'/>" +
        soundOn("chain", "BANG");
    for (const char* event : {"gunshot", "cannonShot", "bowshot", "hit", "burst", "blow", "block",
                              "death", "collapse"}) {
        content += soundOn(event);
    }
    return projectOf(content, "frames='" + QByteArray::number(lastFrame) + "'");
}

class CosmeticEdits : public testing::Test {
protected:
    BattlePtr prepared(const Project& project) {
        return prepareBattle(std::make_shared<const Project>(project), assets);
    }

    /// Simulates the whole battle, and leaves the playhead between two checkpoints.
    static void playThrough(CheckpointCache& checkpoints) {
        reach(checkpoints, lastFrame);
        reach(checkpoints, playhead);
    }

    static void expectFreshCheckpoints(const CheckpointCache& checkpoints,
                                       const BattlePtr& battle) {
        SequentialRunner fresh(battle);
        for (const FramePtr& frame : checkpoints.framesBefore(lastFrame)) {
            ASSERT_TRUE(*frame == fresh.advanceTo(frame->number)) << "frame " << frame->number;
        }
        EXPECT_TRUE(checkpoints.furthest() == fresh.advanceTo(checkpoints.furthestFrame()));
    }

    /// Makes the edit, and expects the right frames without a step.
    void expectNoSimulation(const BattlePtr& edited) const {
        CheckpointCache checkpoints(before);
        playThrough(checkpoints);
        const std::int64_t steps = checkpoints.simulatedSteps();
        const Frame fresh = frameAt(edited, playhead);
        checkpoints.switchTo(edited);
        ASSERT_EQ(checkpoints.furthestFrame(), lastFrame);
        EXPECT_EQ(reach(checkpoints, playhead).units.position, fresh.units.position);
        refreshAll(checkpoints);
        EXPECT_TRUE(reach(checkpoints, playhead) == fresh);
        EXPECT_EQ(checkpoints.simulatedSteps(), steps);
        expectFreshCheckpoints(checkpoints, edited);
    }

    AssetCache assets{formats()};
    const Project project = everythingSeen();
    const BattlePtr before = prepared(project);
};

TEST_F(CosmeticEdits, TheSceneSetsOffEveryRuleAndShowsTheRarerActions) {
    std::set<int> rules;
    std::set<UnitAction> actions;
    SequentialRunner play(before);
    while (play.frame().number < lastFrame) {
        const Frame& frame = play.advanceTo(play.frame().number + 1);
        for (const Cue& cue : frame.cues) {
            rules.insert(cue.rule);
        }
        for (const Animation& animation : frame.units.animation) {
            actions.insert(UnitAction(animation.action));
        }
    }
    EXPECT_EQ(rules.size(), before->world.cueRules.size());
    using enum UnitAction;
    for (const UnitAction action : {Walk, Flee, Block, Hit, KnockedDown, Cheer, Keyed}) {
        EXPECT_TRUE(actions.contains(action)) << static_cast<int>(action);
    }
    EXPECT_FALSE(play.frame().spentShots.empty());
}

TEST_F(CosmeticEdits, TheyAreRenewedWithoutSimulating) {
    using enum Cosmetic;
    const Cosmetics cues{Cues, Poses}; // Chains set off some of the scene's cues.
    for (const auto& [path, text, stale] : std::vector<std::tuple<QString, QString, Cosmetics>>{
             {"model/man/clip/idle/key/#0/turn", "30 0 0", Poses},
             {"model/man/clip/idle/frames", "20", Poses},
             {"unit/Recruit/clip/walk/weight", "9", Poses},
             {"unit/Man/strikeAt", "0.2", Poses},
             {"unit/Man/tilt", "0", Poses},
             {"unit/Man/plantsFeet", "false", Poses},
             {"unit/Truck/curveSet", "", Poses},
             {"placement/Foot/key/#0/clip", "kneel", Poses},
             {"placement/Foot/key/#2/time", "4", Poses},
             {"placement/Foot/key/#0/time", "3", Poses},
             {"curveSet/V/curve/Lamp/duration", "9", Poses},
             {"curveSet/V/curve/Axle-1/fixedSignal", "0.5", Poses},
             {"unit/Man/impact", "sparks", Impacts},
             {"unit/Archer/projectile", "", cues | Impacts},
             {"unit/T/flash", "false", cues},
             {"placement/Bows/key/#0/hidden", "true", cues},
             {"effect/Dust/spacing", "0.7", cues},
             {"sound/hit/on", "moving", cues}}) {
        SCOPED_TRACE(path.toStdString());
        const BattlePtr edited = prepared(with(project, path, text));
        ASSERT_FALSE(firstDifference(*before, *edited));
        EXPECT_EQ(differingCosmetics(*before, *edited), stale);
        expectNoSimulation(edited);
    }
}

TEST_F(CosmeticEdits, AnEffectLeavesThePosesAloneIfNoChainIsHeard) {
    const Project unheard = with(project, "sound/BANG/on", "death");
    EXPECT_EQ(differingCosmetics(*prepared(unheard),
                                 *prepared(with(unheard, "effect/Dust/spacing", "0.7"))),
              Cosmetic::Cues);
}

TEST_F(CosmeticEdits, WhatNoStepReadsLeavesEveryFrameAsItIs) {
    for (const auto& [path, text] : {std::pair("model/tank/clip/roll/key/#0/turn", "0 90 0"),
                                     {"curveSet/V/curve/Axle-1/key/#1/value", "180"},
                                     {"curveSet/V/curve/Lamp/emissionColor", "1 0 0"},
                                     {"unit/Man/muzzle", "sword"},
                                     {"unit/Truck/tilt", "0.5"}}) {
        SCOPED_TRACE(path);
        const BattlePtr edited = prepared(with(project, path, text));
        ASSERT_FALSE(firstDifference(*before, *edited));
        EXPECT_FALSE(differingCosmetics(*before, *edited));
        EXPECT_TRUE(frameAt(edited, lastFrame) == frameAt(before, lastFrame));
    }
}

TEST_F(CosmeticEdits, WhatMovesAMuzzleChangesTheFight) {
    for (const auto& [path, text] : {std::pair("model/tank/clip/roll/key/#1/turn", "9 0 0"),
                                     {"curveSet/V/curve/Cannon/key/#1/value", "2"},
                                     {"unit/Truck/muzzle", "Muzzle"},
                                     {"unit/T/tilt", "0"}}) {
        EXPECT_EQ(firstDifference(*before, *prepared(with(project, path, text))), 0) << path;
    }
}

TEST_F(CosmeticEdits, OnlyWhatIsStaleIsMissingMeanwhile) {
    CheckpointCache checkpoints(before);
    playThrough(checkpoints);
    const Frame seen = reach(checkpoints, playhead);
    checkpoints.switchTo(prepared(with(project, "unit/Man/strikeAt", "0.2")));
    ASSERT_TRUE(checkpoints.isStale(playhead));
    EXPECT_EQ(reach(checkpoints, playhead).cues, seen.cues);
    EXPECT_EQ(reach(checkpoints, playhead).spentShots, seen.spentShots);

    checkpoints.switchTo(before);
    EXPECT_FALSE(checkpoints.needsRefresh());
    checkpoints.switchTo(prepared(with(project, "effect/Dust/spacing", "0.7")));
    EXPECT_EQ(reach(checkpoints, playhead).units, seen.units);
    const auto isOfAnotherRule = [&](const Cue& cue) {
        return before->world.cueRules[cue.rule].kind != CueKind::Moving;
    };
    EXPECT_EQ(std::ranges::count_if(checkpoints.furthest().cues, isOfAnotherRule),
              std::ranges::count_if(frameAt(before, lastFrame).cues, isOfAnotherRule));
    EXPECT_FALSE(reach(checkpoints, playhead).cues.empty());
}

TEST_F(CosmeticEdits, EditsAndSeeksDuringTheRenewalAddUp) {
    const Project first = with(project, "unit/Man/strikeAt", "0.2");
    const Project second = with(first, "effect/Dust/spacing", "0.7");
    const BattlePtr last = prepared(with(second, "placement/Bows/order/#0/time", "6"));
    CheckpointCache checkpoints(before);
    playThrough(checkpoints);
    for (const BattlePtr& edited : {prepared(first), prepared(second), last}) {
        checkpoints.switchTo(edited);
        for (int turn = 0; turn < 10; ++turn) {
            checkpoints.refresh();
        }
        reach(checkpoints, 123);
        checkpoints.stepTowards(131);
    }
    reach(checkpoints, playhead);
    refreshAll(checkpoints);
    EXPECT_TRUE(reach(checkpoints, playhead) == frameAt(last, playhead));
    expectFreshCheckpoints(checkpoints, last);
}

TEST_F(CosmeticEdits, AnUndoShowsTheVeryFrameEvenIfTheBudgetHoldsOneBattle) {
    CheckpointCache checkpoints(before);
    playThrough(checkpoints);
    checkpoints.setBudget({checkpoints.bytes() * 5 / 4});
    const Frame seen = reach(checkpoints, playhead);
    const std::int64_t steps = checkpoints.simulatedSteps();
    for (const char* spacing : {"1.5", "1", "0.5"}) {
        checkpoints.switchTo(prepared(with(project, "effect/Dust/spacing", spacing)),
                             before->project);
        checkpoints.refresh();
    }
    checkpoints.switchTo(before);
    EXPECT_TRUE(reach(checkpoints, playhead) == seen);
    EXPECT_EQ(checkpoints.furthestFrame(), lastFrame);
    refreshAll(checkpoints);
    EXPECT_EQ(checkpoints.simulatedSteps(), steps);
    expectFreshCheckpoints(checkpoints, before);
}

TEST_F(CosmeticEdits, ARenewalThatLosesItsLogEndsBySimulating) {
    const BattlePtr edited = prepared(with(project, "unit/Man/strikeAt", "0.2"));
    CheckpointCache checkpoints(before);
    playThrough(checkpoints);
    const std::size_t whole = checkpoints.bytes();
    checkpoints.switchTo(edited);
    for (int turn = 0; turn < 9; ++turn) {
        checkpoints.refresh();
    }
    checkpoints.setBudget({.memory = whole / 30, .disk = 0});
    refreshAll(checkpoints);
    expectFreshCheckpoints(checkpoints, edited);
}

TEST_F(CosmeticEdits, TheLiveBattleEndsOnTheFreshFrame) {
    LiveBattle live(assets);
    live.setProject(before->project);
    live.seek(playhead);
    ASSERT_TRUE(QTest::qWaitFor([&] { return live.isCurrent(); }, 60'000));
    const BattlePtr edited = prepared(with(project, "effect/Dust/spacing", "0.7"));
    const Frame fresh = frameAt(edited, playhead);
    live.setProject(edited->project);
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return *live.battleFrame().frame == fresh && !live.isFrameStale(); }, 60'000));
}

TEST_F(CosmeticEdits, ALogThatTheMemoryCannotHoldGoesToTheDisk) {
    CheckpointCache roomy(before);
    playThrough(roomy);
    EXPECT_EQ(roomy.bytesOnDisk(), 0U);
    const BattlePtr edited = prepared(with(project, "unit/Man/strikeAt", "0.2"));
    for (const std::size_t percent : {30, 3}) {
        const std::size_t memory = roomy.bytes() * percent / 100;
        CheckpointCache checkpoints(before, {memory});
        playThrough(checkpoints);
        const std::int64_t steps = checkpoints.simulatedSteps();
        checkpoints.switchTo(edited);
        refreshAll(checkpoints);
        EXPECT_EQ(checkpoints.simulatedSteps(), steps);
        EXPECT_LE(checkpoints.bytes(), memory);
        EXPECT_GT(checkpoints.bytesOnDisk(), 0U);
        expectFreshCheckpoints(checkpoints, edited);

        checkpoints.setBudget({.memory = memory, .disk = 0});
        EXPECT_EQ(checkpoints.bytesOnDisk(), 0U);
    }
}

TEST_F(CosmeticEdits, ALogThatFitsBesideFewerCheckpointsStaysInMemory) {
    CheckpointCache roomy(before);
    playThrough(roomy);
    CheckpointCache checkpoints(before, {roomy.bytes() * 9 / 10});
    playThrough(checkpoints);
    checkpoints.switchTo(prepared(with(project, "unit/Man/strikeAt", "0.2")));
    const std::int64_t steps = checkpoints.simulatedSteps();
    refreshAll(checkpoints);
    EXPECT_EQ(checkpoints.simulatedSteps(), steps);
    EXPECT_EQ(checkpoints.bytesOnDisk(), 0U);
}

TEST_F(CosmeticEdits, OnceTheDiskIsAllowedOnlyTheFirstEditSimulates) {
    const std::size_t memory = 12 * frameAt(before, lastFrame).bytes();
    CheckpointCache checkpoints(before, {.memory = memory, .disk = 0});
    reach(checkpoints, lastFrame);
    checkpoints.setBudget({memory});
    for (const char* phase : {"0.2", "0.3"}) {
        checkpoints.switchTo(prepared(with(project, "unit/Man/strikeAt", phase)));
        refreshAll(checkpoints);
        EXPECT_EQ(checkpoints.simulatedSteps(), 2 * lastFrame);
    }
}

TEST_F(CosmeticEdits, ADiskThatIsFullOrCannotBeWrittenCostsOnlyTime) {
    const QTemporaryDir folder;
    QFile inTheWay(folder.filePath("file"));
    ASSERT_TRUE(inTheWay.open(QIODevice::WriteOnly));
    ASSERT_TRUE(inTheWay.copy(folder.filePath(".spool.leftByACrash")));
    const std::size_t memory = 12 * frameAt(before, lastFrame).bytes();
    const BattlePtr edited = prepared(with(project, "unit/Man/strikeAt", "0.2"));
    for (const auto& [disk, path] :
         {std::pair(memory / 4, folder.path()), {1000 * memory, inTheWay.fileName()}}) {
        CheckpointCache checkpoints(before, {memory, disk}, path);
        while (checkpoints.furthestFrame() < lastFrame) {
            checkpoints.runAhead();
            ASSERT_LE(checkpoints.bytesOnDisk(), disk);
        }
        checkpoints.switchTo(edited);
        refreshAll(checkpoints);
        EXPECT_EQ(checkpoints.simulatedSteps(), 2 * lastFrame);
        expectFreshCheckpoints(checkpoints, edited);
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("file"));
}

TEST_F(CosmeticEdits, TheLogsOfEarlierBattlesMakeRoomOnTheDisk) {
    CheckpointCache alone(before, {40 * frameAt(before, lastFrame).bytes()});
    playThrough(alone);
    CheckpointCache checkpoints(before, {alone.bytes() * 2, alone.bytesOnDisk() * 3 / 2});
    playThrough(checkpoints);
    const Project refought = with(project, "unit/Man/health", "3");
    checkpoints.switchTo(prepared(refought));
    playThrough(checkpoints);
    const std::int64_t steps = checkpoints.simulatedSteps();
    checkpoints.switchTo(prepared(with(refought, "unit/Man/strikeAt", "0.2")));
    refreshAll(checkpoints);
    EXPECT_EQ(checkpoints.simulatedSteps(), steps);
}

/// Walks the field tables, so that a new field cannot be taken for a cosmetic one unnoticed.
TEST_F(CosmeticEdits, AnyEditThatKeepsTheFightGivesTheFramesOfAFreshBattle) {
    int renewed = 0;
    for (const char* path : {"unit/Man", "unit/Archer", "unit/T", "unit/Truck", "effect/Dust",
                             "curveSet/V/curve/Turret", "curveSet/V/curve/Axle-1",
                             "curveSet/V/curve/Lamp", "placement/Foot/key/#2"}) {
        const Record& record = at(project, path);
        for (const Field& field : record.type().fields) {
            Project edited = project;
            setField(edited, record.id, field, anotherValueOf(record, field));
            const BattlePtr battle = prepared(edited);
            if (!firstDifference(*before, *battle)) {
                SCOPED_TRACE((path + (' ' + field.key)).toStdString());
                expectNoSimulation(battle);
                renewed += differingCosmetics(*before, *battle) ? 1 : 0;
            }
        }
    }
    EXPECT_GT(renewed, 15);
}

} // namespace
} // namespace sandtable
