#include "model/playback/live_battle.h"
#include "model/prepare/asset_cache.h"
#include "tests/support/curves.h"
#include "tests/support/fixtures.h"
#include "tests/support/machines.h"
#include "tests/support/playback.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <QTest>

namespace sandtable {
namespace {

/// Units of two sizes and some flyers, packed and intermixed round a wall.
BattlePtr melee() {
    return battleOf(
        wallOf() +
        "<building name='W' structure='wall' z='10' heading='20'/>"
        "<placement name='A' team='Red' count='700' width='40' depth='40' range='1' health='30'/>"
        "<placement name='B' team='Blue' count='700' width='40' depth='40' z='20' heading='180' "
        "range='1' health='30'/>"
        "<placement name='C' team='Red' count='12' width='60' depth='20' z='-20' bodyRadius='2'/>"
        "<placement name='D' team='Blue' count='60' width='40' depth='20' z='30' altitude='4' "
        "heading='180'/>");
}

TEST(Scale, EveryWidthOfVectorGivesTheSameBattle) {
    const BattlePtr battle = melee();
    const Frame widest = frameAt(battle, 90);
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_TRUE(frameAt(battle, 90) == widest) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_FALSE(targets.empty());
}

TEST(Scale, AStartedStepIsDoneOnceItIsJoinedOrItsStepperGoes) {
    const BattlePtr battle = melee();
    const Frame previous = frameAt(battle, 20);
    const Frame expected = frameAt(battle, 21);
    for (const int threads : {1, 2}) {
        Frame joined;
        Frame abandoned;
        {
            Stepper stepper(battle, threads);
            stepper.join(); // Nothing is under way.
            stepper.start(previous, joined);
            stepper.join();
            EXPECT_TRUE(joined == expected) << threads;
            stepper.start(previous, abandoned);
        }
        EXPECT_TRUE(abandoned == expected) << threads;
    }
}

TEST(Scale, ASmallerBudgetThinsTheCheckpointsAtOnceAndChangesNoFrame) {
    const BattlePtr battle = melee();
    CheckpointCache checkpoints(battle);
    reach(checkpoints, 100);
    const std::size_t budget = checkpoints.bytes() / 3;
    checkpoints.setBudget({budget});
    EXPECT_LE(checkpoints.bytes(), budget);
    const FramePtr held = checkpoints.stepTowards(100);
    EXPECT_TRUE(reach(checkpoints, 45) == frameAt(battle, 45));
    EXPECT_TRUE(*held == frameAt(battle, 100));
}

TEST(Scale, AnEditFarFromThePlayheadShowsItsLayoutAtOnce) {
    const Project project =
        projectOf("<placement name='P' count='2000' width='90' depth='90' static='true'/>",
                  "frames='1000000'");
    AssetCache assets(formats());
    LiveBattle live(assets);
    live.setProject(std::make_shared<const Project>(project));
    live.seek(1'000'000);
    const auto edited = std::make_shared<const Project>(with(project, "placement/P/x", "5"));
    live.setProject(edited);
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return live.battleFrame().battle && live.battleFrame().battle->project == edited; },
        60'000));
    EXPECT_FALSE(live.isCurrent());
    const int first = live.battleFrame().frame->number;
    EXPECT_TRUE(QTest::qWaitFor([&] { return live.battleFrame().frame->number > first; }, 60'000));
}

} // namespace
} // namespace sandtable
