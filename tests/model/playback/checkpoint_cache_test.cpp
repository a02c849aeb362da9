#include "model/battle/difference.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/document/record_path.h"
#include "model/placement/placement.h"
#include "model/playback/sequential_runner.h"
#include "model/prepare/asset_cache.h"
#include "model/prepare/prepare_battle.h"
#include "tests/support/curves.h"
#include "tests/support/playback.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

// Changing something that starts at a time leaves every earlier frame as it was.
namespace sandtable {
namespace {

class KeptFrames : public testing::Test {
protected:
    BattlePtr prepared(const Project& project) {
        return prepareBattle(std::make_shared<const Project>(project), assets);
    }

    AssetCache assets{formats()};
    const Project small = projectOf(
        "<team name='Red'/><team name='Blue'/>"
        "<placement name='A' team='Red' count='30' z='-22' health='3'><order kind='hold' time='1'/>"
        "<order kind='follow' time='2'><waypoint x='9' z='5'/></order><order kind='rout' time='1' "
        "losses='0.1'/>"
        "<key time='3' speed='6'/><key time='4' soldier='3' protected='true'/></placement>"
        "<placement name='B' team='Blue' count='30' z='22' heading='180' health='3'>"
        "<order kind='charge' time='2.5' target='A'/></placement>"
        "<camera name='C'/>",
        "frames='240'");
};

TEST_F(KeptFrames, MovingTheRoutFromTwentySecondsToTwentyFive) {
    const Project ridge = openExample("ridge").value().project;
    const BattlePtr early = prepared(ridge);
    const BattlePtr late = prepared(with(ridge, "placement/Left flank/order/#1/time", "25"));
    CheckpointCache checkpoints(early);
    SequentialRunner other(late);
    for (int number = 0; number < 600; ++number) {
        ASSERT_TRUE(reach(checkpoints, number) == other.advanceTo(number)) << "frame " << number;
    }
    EXPECT_NE(reach(checkpoints, 630).units.position, other.advanceTo(630).units.position);

    checkpoints.switchTo(late);
    EXPECT_EQ(checkpoints.furthestFrame(), 596); // The last checkpoint before 0:20.
    EXPECT_TRUE(reach(checkpoints, 630) == other.frame());
}

TEST_F(KeptFrames, WhatCannotChangeTheFightKeepsThemAll) {
    for (const auto& [path, text] : {std::pair("team/Red/color", "#00ff00"),
                                     {"camera/C/x", "3"},
                                     {"placement/A/hidden", "true"},
                                     {"frames", "900"}}) {
        CheckpointCache checkpoints(prepared(small));
        reach(checkpoints, 240);
        checkpoints.switchTo(prepared(with(small, path, text)));
        EXPECT_EQ(checkpoints.furthestFrame(), 240) << path;
    }
}

TEST_F(KeptFrames, AnUndoFindsTheEarlierBattlesFrames) {
    const BattlePtr slower = prepared(with(small, "placement/A/speed", "1"));
    CheckpointCache checkpoints(prepared(small));
    const Frame last = reach(checkpoints, 240);
    checkpoints.switchTo(slower);
    EXPECT_EQ(checkpoints.furthestFrame(), 0);
    reach(checkpoints, 100);
    checkpoints.switchTo(prepared(small));
    EXPECT_EQ(checkpoints.furthestFrame(), 240);
    EXPECT_TRUE(reach(checkpoints, 240) == last);
    checkpoints.switchTo(slower);
    EXPECT_EQ(checkpoints.furthestFrame(), 100);
    EXPECT_TRUE(reach(checkpoints, 150) == frameAt(slower, 150));
}

TEST_F(KeptFrames, SeveralUndosFindThemInABudgetForOneBattleAndAHalf) {
    const BattlePtr first = prepared(small);
    CheckpointCache checkpoints(first);
    const Frame last = reach(checkpoints, 240);
    const std::size_t whole = checkpoints.bytes();
    const std::size_t checkpointCount = checkpoints.framesBefore(240).size();
    checkpoints.setBudget({whole * 3 / 2});
    std::vector<BattlePtr> battles{first};
    for (const char* speed : {"1", "2", "3"}) {
        checkpoints.switchTo(
            battles.emplace_back(prepared(with(small, "placement/A/speed", speed))));
        reach(checkpoints, 240);
    }
    for (const int earlier : {2, 1, 0}) {
        const std::int64_t steps = checkpoints.simulatedSteps();
        checkpoints.switchTo(battles[earlier]);
        EXPECT_EQ(checkpoints.history().size(), 241U);
        EXPECT_TRUE(reach(checkpoints, 240) == frameAt(battles[earlier], 240));
        EXPECT_EQ(checkpoints.simulatedSteps(), steps);
        EXPECT_TRUE(reach(checkpoints, 239) == frameAt(battles[earlier], 239));
        reach(checkpoints, 240);
        EXPECT_LE(checkpoints.bytes(), whole * 3 / 2);
    }
    refreshAll(checkpoints);
    EXPECT_EQ(checkpoints.framesBefore(240).size(), checkpointCount);
    EXPECT_TRUE(reach(checkpoints, 240) == last);

    // The log is back too.
    const std::int64_t steps = checkpoints.simulatedSteps();
    const BattlePtr sparking = prepared(with(small, "placement/A/impact", "sparks"));
    checkpoints.switchTo(sparking);
    refreshAll(checkpoints);
    EXPECT_EQ(checkpoints.simulatedSteps(), steps);
    EXPECT_TRUE(reach(checkpoints, 201) == frameAt(sparking, 201));
}

TEST_F(KeptFrames, ABattleThatMustBeThinnedLeavesRoomForTheOneBefore) {
    const Project standing = projectOf(
        "<placement name='A' count='900' width='60' depth='60' static='true'/>", "frames='240'");
    const BattlePtr before = prepared(standing);
    CheckpointCache roomy(before);
    reach(roomy, 240);
    CheckpointCache checkpoints(before, {roomy.bytes() * 48 / 100});
    const Frame last = reach(checkpoints, 240);
    checkpoints.switchTo(prepared(with(standing, "seed", "7")));
    reach(checkpoints, 240);
    checkpoints.switchTo(before);
    EXPECT_EQ(checkpoints.furthestFrame(), 240);
    EXPECT_TRUE(reach(checkpoints, 240) == last);
}

/// Edits the fight and the looks, undoes, seeks and changes the budget, in any order.
RC_GTEST_FIXTURE_PROP(KeptFrames, AnyRouteEndsOnTheFramesOfAFreshBattle, ()) {
    std::vector<BattlePtr> battles;
    for (const char* time : {"2", "5"}) {
        for (const char* speed : {"4", "3"}) {
            for (const char* impact : {"", "sparks"}) {
                battles.push_back(prepared(with(with(with(small, "placement/A/order/#1/time", time),
                                                     "placement/B/speed", speed),
                                                "placement/A/impact", impact)));
            }
        }
    }
    BattlePtr battle = battles[0];
    CheckpointCache checkpoints(battle);
    reach(checkpoints, 240);
    const std::size_t whole = checkpoints.bytes();
    for (int turn = 0; turn < 12; ++turn) {
        checkpoints.setBudget({whole * *rc::gen::element(2, 9, 14, 14, 14, 50) / 10,
                               whole * *rc::gen::element(0, 1, 50) / 10});
        battle = *rc::gen::elementOf(battles);
        checkpoints.switchTo(battle, *rc::gen::element(ProjectPtr(), battles[0]->project));
        reach(checkpoints, *rc::gen::element(0, 77, 201, 201, 240));
        for (int left = *rc::gen::element(0, 9, 999); left > 0 && checkpoints.needsRefresh();
             --left) {
            checkpoints.refresh();
        }
    }
    refreshAll(checkpoints);
    SequentialRunner fresh(battle);
    for (const int number : {77, 130, 201, 240}) {
        RC_ASSERT(reach(checkpoints, number) == fresh.advanceTo(number));
    }
}

TEST_F(KeptFrames, AnUndoFindsThemAfterALongDragOrAShorterBattle) {
    const BattlePtr before = prepared(small);
    CheckpointCache checkpoints(before);
    reach(checkpoints, 240);
    checkpoints.switchTo(prepared(small), before->project);
    for (int step = 1; step < 20; ++step) {
        checkpoints.switchTo(prepared(with(small, "placement/A/x", QString::number(step))),
                             before->project);
    }
    checkpoints.switchTo(prepared(small));
    EXPECT_EQ(checkpoints.furthestFrame(), 240);
    checkpoints.switchTo(prepared(with(small, "frames", "100")));
    reach(checkpoints, 100);
    checkpoints.switchTo(prepared(small));
    EXPECT_EQ(checkpoints.furthestFrame(), 240);
}

TEST_F(KeptFrames, AModelsLookKeepsThemAll) {
    const Project dressed =
        projectOf("<team name='Red'/><model name='m' file=':/examples/soldier.glb'><material "
                  "name='x'/></model>"
                  "<unit name='U' model='m'><teamMaterial name='x'/></unit><placement name='A' "
                  "team='Red' unit='U' count='3'/>");
    for (const auto& [path, text] : {std::pair("model/m/material/x/color", "#00ff00"),
                                     {"unit/U/teamMaterial/x/strength", "0.3"},
                                     {"unit/U/ragdoll", "false"}}) {
        CheckpointCache checkpoints(prepared(dressed));
        reach(checkpoints, 60);
        checkpoints.switchTo(prepared(with(dressed, path, text)));
        EXPECT_EQ(checkpoints.furthestFrame(), 60) << path;
    }
}

/// Calls `visit` with each field of the first record of each type, and the project with it changed.
template <class Visit> void forEachEditOf(const Project& project, Visit visit) {
    std::set<const RecordType*> seen;
    forEachRecord(project, [&](const Record& record) {
        if (!seen.insert(&record.type()).second) {
            return;
        }
        for (const Field& field : record.type().fields) {
            Project edited = project;
            setField(edited, record.id, field, anotherValueOf(record, field));
            SCOPED_TRACE((pathOf(project, record.id) + ' ' + field.key).toStdString());
            visit(record, field, edited);
        }
    });
}

TEST_F(KeptFrames, NoColourCameraOrLightOfTheExamplesChangesAFrame) {
    for (const char* example : {"village", "ford"}) {
        const Project project = openExample(example).value().project;
        const BattlePtr before = prepared(project);
        int edits = 0;
        forEachEditOf(project,
                      [&](const Record& record, const Field& field, const Project& edited) {
                          const QString path = pathOf(project, record.id);
                          if (field.kind == FieldKind::Color || path.startsWith("camera") ||
                              path.startsWith("environment")) {
                              const BattlePtr after = prepared(edited);
                              ASSERT_FALSE(firstDifference(*before, *after));
                              EXPECT_FALSE(differingCosmetics(*before, *after));
                              ++edits;
                          }
                      });
        EXPECT_GT(edits, 20);
    }
}

TEST_F(KeptFrames, AClipsLookChangesNoFrameOfABattleTooLargeForPostures) {
    const Project project =
        projectOf("<model name='m' file=':/examples/swordsman.glb'><clip name='idle'>"
                  "<key name='left_thigh' turn='0 0 0'/></clip></model><unit name='U' model='m'/>"
                  "<placement name='A' unit='U' count='20001' width='190' depth='190'/>");
    const BattlePtr before = prepared(project);
    const BattlePtr after = prepared(with(project, "model/m/clip/idle/key/#0/turn", "30 0 0"));
    ASSERT_FALSE(firstDifference(*before, *after));
    EXPECT_FALSE(differingCosmetics(*before, *after));
    EXPECT_TRUE(frameAt(before, 3) == frameAt(after, 3));
}

TEST_F(KeptFrames, TheLookOfABuildingKeepsThemAll) {
    const Project project =
        projectOf("<model name='m' file=':/examples/depot.glb'><material name='x'/></model>"
                  "<model name='ruin' file=':/examples/tank.glb'/>"
                  "<structure name='S'><slot name='w'><variant part='w'/></slot></structure>"
                  "<part name='w' model='m'/><building name='B' structure='S'/>");
    const BattlePtr before = prepared(project);
    const auto differenceBy = [&](const QString& path, const QString& text) {
        return firstDifference(*before, *prepared(with(project, path, text)));
    };
    EXPECT_FALSE(differenceBy("model/m/material/x/color", "#00ff00"));
    EXPECT_FALSE(differenceBy("part/w/wreck", "ruin"));
    EXPECT_EQ(differenceBy("part/w/model", "ruin"), 0); // It collides as the box round its model.
    EXPECT_EQ(differenceBy("part/w/health", "3"), 0);
}

TEST_F(KeptFrames, AnUndoOfAnEditOfAnyKindOfRecordFindsThem) {
    const Project village = openExample("village").value().project;
    const BattlePtr before = prepared(village);
    std::set<const RecordType*> refought;
    forEachEditOf(village, [&](const Record& record, const Field& field, const Project& edited) {
        if (field.kind == FieldKind::Number && !refought.contains(&record.type())) {
            const BattlePtr after = prepared(edited);
            if (firstDifference(*before, *after)) {
                refought.insert(&record.type());
                EXPECT_FALSE(firstDifference(*before, *prepared(village)));
            }
        }
    });
    EXPECT_GT(refought.size(), 6U);
}

/// Walks the field tables, so that a new field cannot be left out of the comparison unnoticed.
TEST_F(KeptFrames, AfterAnEditOfAnyFieldTheyAreThoseOfAFreshBattle) {
    const BattlePtr before = prepared(small);
    forEachRecord(small, [&](const Record& record) {
        for (const Field& field : record.type().fields) {
            Project edited = small;
            setField(edited, record.id, field, anotherValueOf(record, field));
            const BattlePtr after = prepared(edited);
            CheckpointCache checkpoints(before);
            reach(checkpoints, 240);
            checkpoints.switchTo(after);
            refreshAll(checkpoints);
            EXPECT_TRUE(reach(checkpoints, 240) == frameAt(after, 240))
                << (pathOf(small, record.id) + ' ' + field.key).toStdString();
        }
    });
}

RC_GTEST_FIXTURE_PROP(KeptFrames, AnyNewOrderOrKeyLeavesEarlierFramesAlone, ()) {
    const int tenths = *rc::gen::inRange(1, 70);
    const std::string added = *rc::gen::element<std::string>(
        "order kind='hold'", "order kind='advance' heading='70'", "order kind='retreat'",
        "order kind='rout'", "order kind='rout' losses='0.03'", "order kind='charge' target='B'",
        "key team='Blue'", "key hidden='true'", "key soldier='3' hidden='true'",
        "key soldier='7' moveX='4' state='dead'", "key heading='90' sight='5'");
    const Project donor = projectOf(QString("<placement><%1 time='%2'/></placement>")
                                        .arg(added.c_str())
                                        .arg(tenths / 10.0)
                                        .toUtf8());
    Project edited = small;
    addRecord(edited, *donor.all<Placement>()[0]->children[0], small.all<Placement>()[0]->id);

    const BattlePtr before = prepared(small);
    const BattlePtr after = prepared(edited);
    RC_ASSERT(frameAt(before, 3 * tenths - 1).units == frameAt(after, 3 * tenths - 1).units);
    CheckpointCache checkpoints(before);
    reach(checkpoints, 240);
    checkpoints.switchTo(after);
    RC_ASSERT(checkpoints.furthestFrame() >= 3 * tenths - 4);
    refreshAll(checkpoints);
    RC_ASSERT(reach(checkpoints, 240) == frameAt(after, 240));
}

} // namespace
} // namespace sandtable
