#include "model/document/examples.h"
#include "model/playback/live_battle.h"
#include "model/playback/sequential_runner.h"
#include "model/playback/tracks.h"
#include "model/prepare/asset_cache.h"
#include "tests/support/fixtures.h"
#include "tests/support/playback.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <QTest>

namespace sandtable {
namespace {

const QByteArray brawl =
    "<placement team='Red' count='60' z='-12' health='3' seed='1'/>"
    "<placement team='Blue' count='60' z='12' heading='180' health='3' seed='2'/>";

TEST(Determinism, OneThreadAndTwoGiveTheSameHash) {
    const BattlePtr battle =
        battleOf(QByteArray(brawl).replace("count='60'", "count='2500' width='190' depth='20'"));
    SequentialRunner one(battle, 1);
    SequentialRunner two(battle, 2);
    EXPECT_EQ(frameHash(*battle, one.advanceTo(200)), frameHash(*battle, two.advanceTo(200)));
    EXPECT_TRUE(one.frame() == two.frame());
    EXPECT_NE(frameHash(*battle, one.frame()), frameHash(*battle, two.advanceTo(201)));
}

/// These guard against change, and not against error: a new value needs an entry in the changelog.
TEST(Determinism, ProjectsKeepTheirHashes) {
    const auto hashOf = [](const Project& project) {
        const BattlePtr battle = battleOf(project);
        return frameHash(*battle, frameAt(battle, *project.frames));
    };
    EXPECT_EQ(hashOf(openProject(sourcePath("tests/data/three-armies.sandtable")).value().project),
              "652c9d6294afb5df");
}

RC_GTEST_PROP(Determinism, AnyScrubbingRouteGivesTheSameFrames,
              (const std::vector<std::uint8_t>& route)) {
    static const BattlePtr battle = battleOf(openExample("skirmish").value().project);
    static const std::vector<Frame> straight = [] {
        std::vector<Frame> frames;
        for (SequentialRunner play(battle); frames.size() < 256;) {
            frames.push_back(play.advanceTo(static_cast<int>(frames.size())));
        }
        return frames;
    }();
    const std::size_t budget = *rc::gen::element(2, 10, 1000) * straight[0].bytes();
    CheckpointCache checkpoints(battle, {budget});
    for (const int number : route) {
        checkpoints.stepTowards(255 - number); // A seek that is abandoned.
        const Frame frame = reach(checkpoints, number);
        RC_ASSERT(frame == straight[number]);
        RC_ASSERT(frameHash(*battle, frame) == frameHash(*battle, straight[number]));
        RC_ASSERT(checkpoints.bytes() <= budget);
    }
}

TEST(Determinism, AnotherArmysEditRerollsNothing) {
    const auto lastUnits = [](const QByteArray& bystanders) {
        const std::vector<glm::vec2> all =
            frameAt(
                battleOf(
                    "<terrain size='900'/><placement team='Red' x='400' static='true' seed='9' " +
                    bystanders + "/>" + brawl),
                150)
                .units.position;
        return std::vector(all.end() - 120, all.end());
    };
    EXPECT_EQ(lastUnits("count='3'"), lastUnits("count='50'"));
}

TEST(Determinism, TheSeedChangesTheBattle) {
    EXPECT_FALSE(frameAt(battleOf(brawl, "seed='1'"), 90) ==
                 frameAt(battleOf(brawl, "seed='2'"), 90));
}

TEST(LiveBattle, ServesTheWantedFrameOfTheNewestProjectAndRunsAhead) {
    AssetCache assets(formats());
    LiveBattle live(assets);
    const BattlePtr last = battleOf(brawl, "seed='20' frames='200'");
    for (int seed = 0; seed < 20; ++seed) {
        live.setProject(battleOf(brawl, "seed='" + QByteArray::number(seed) + "'")->project);
        live.seek(37 * seed);
        QTest::qWait(seed % 3);
    }
    live.setProject(last->project);
    for (const int wanted : {120, 7, 500}) {
        live.seek(wanted);
        ASSERT_TRUE(QTest::qWaitFor([&] { return live.isCurrent(); }, 60'000));
        EXPECT_TRUE(*live.battleFrame().frame == frameAt(last, std::min(wanted, 200)));
    }
    ASSERT_EQ(live.history().size(), 201U);
    EXPECT_EQ(live.history()[90].survivors, countSurvivors(*last, frameAt(last, 90)));
}

} // namespace
} // namespace sandtable
