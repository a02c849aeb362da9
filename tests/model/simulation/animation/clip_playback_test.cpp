#include "model/animation/baked_skin.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/first_frame.h"
#include "tests/support/fixtures.h"
#include "tests/support/tactics.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

const QByteArray model = QByteArray("<model name='m' file='") + ownSoldier + "'/>";

TEST(Animation, TheRunKeepsPaceWithTheGround) {
    // The soldier's script plants his foot at 4 m/s, in a cycle of 0.66 s.
    for (const int speed : {4, 6}) {
        const BattlePtr battle = battleOf(
            model + soldier("Red", 0, 0, "model='m' speed='" + QByteArray::number(speed) + "'"));
        const float step = frameAt(battle, 3).units.animation[0].current.phase -
                           frameAt(battle, 2).units.animation[0].current.phase;
        EXPECT_EQ(clipOf(*battle, frameAt(battle, 3), 0), "run");
        EXPECT_NEAR((step - std::floor(step)) * 30 * 0.66 * 4 / speed, 1, 0.03);
    }
}

TEST(Animation, LoopsStartAtRandomPhasesAndClipsFollowTheirWeights) {
    const BattlePtr battle = battleOf(
        model +
        "<unit name='U' model='m'><clip name='idle' weight='3'/><clip name='attack'/></unit>"
        "<placement unit='U' count='2000' width='150' depth='150'/>");
    const Frame frame = firstFrame(*battle);
    int idling = 0;
    int early = 0;
    for (UnitNumber unit = 0; unit < 2000; ++unit) {
        idling += clipOf(*battle, frame, unit) == "idle" ? 1 : 0;
        early += frame.units.animation[unit].current.phase < 0.5F ? 1 : 0;
    }
    EXPECT_NEAR(idling, 1500, 80);
    EXPECT_NEAR(early, 1000, 90);
}

TEST(Animation, ChangesCrossFade) {
    const BattlePtr battle = battleOf(model + soldier("Red", 0, 0, "model='m'"));
    const auto fading = [&](int number) {
        return fadingShare(*battle, frameAt(battle, number).units.animation[0], number);
    };
    EXPECT_EQ(fading(0), 0);
    EXPECT_NEAR(fading(3), 0.5, 1e-5);
    EXPECT_EQ(fading(7), 0);
}

TEST(Animation, TheDeadLieDownAndStayDownWithOrWithoutAClip) {
    for (const QByteArray appearance : {"model='m'", ""}) {
        const BattlePtr battle =
            battleOf(model + soldier("Red", 0, 0, "spread='0'") +
                     soldier("Blue", 0, 8, "static='true' fireRate='0' " + appearance));
        const auto top = [&](int number) {
            return boundsOf(UnitPose(*battle, frameAt(battle, number), 1).worldVertices()).high.y;
        };
        EXPECT_NEAR(top(0), 1.8, 0.1);
        EXPECT_LT(top(120), 0.7);
        EXPECT_EQ(top(120), top(200));
    }
}

} // namespace
} // namespace sandtable
