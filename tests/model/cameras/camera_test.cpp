#include "model/cameras/camera.h"
#include "model/core/frame_time.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

Camera cameraWith(const QByteArray& keys) {
    return *projectOf("<camera name='C' pitch='33'>" + keys + "</camera>").all<Camera>()[0];
}

TEST(Camera, EasesBetweenTwoKeysAndRestsOutsideThem) {
    const Camera camera = cameraWith("<key time='5' x='100'/><key time='1' x='0'/>");
    EXPECT_EQ(camera.viewpointAt(0, 10).focus.x, 0);
    EXPECT_FLOAT_EQ(camera.viewpointAt(20, 10).focus.x, 15.625); // 3t² - 2t³ at a quarter.
    EXPECT_EQ(camera.viewpointAt(99, 10).focus.x, 100);
    EXPECT_EQ(camera.viewpointAt(20, 10).pitch, 33);
}

TEST(Camera, PassesAKeyInLineWithoutSlowing) {
    const Camera camera =
        cameraWith("<key x='0'/><key time='10' x='100'/><key time='20' x='200'/>");
    EXPECT_NEAR(camera.viewpointAt(101, 10).focus.x - camera.viewpointAt(99, 10).focus.x, 2, 0.05);
}

TEST(Camera, TurnsTheShortWayAndJumpsAtACut) {
    const Camera camera = cameraWith("<key heading='170'/><key time='2' heading='-170'/>"
                                     "<key time='4' heading='-90' cut='true'/>");
    EXPECT_FLOAT_EQ(camera.viewpointAt(10, 10).heading, 180);
    EXPECT_FLOAT_EQ(camera.viewpointAt(39, 10).heading, 190);
    EXPECT_FLOAT_EQ(camera.viewpointAt(40, 10).heading, 270);
}

RC_GTEST_PROP(Camera, NeverOvershootsAKey, ()) {
    Camera camera;
    std::vector<std::pair<int, float>> keys;
    for (int frame = 0; keys.size() < 5; frame += *rc::gen::inRange(1, 90)) {
        keys.emplace_back(frame, *rc::gen::inRange(1, 500));
        camera.setKey(frame, 30, {{}, 0, 0, keys.back().second, 40});
    }
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const auto [low, high] = std::minmax(keys[key - 1].second, keys[key].second);
        for (int frame = keys[key - 1].first; frame <= keys[key].first; ++frame) {
            const float distance = camera.viewpointAt(frame, 30).distance;
            RC_ASSERT(distance >= low && distance <= high);
        }
    }
}

RC_GTEST_PROP(FrameTime, GivesTheFrameBackAtAnyRate, ()) {
    const double fps = *rc::gen::element(1.0, 23.976, 24.0, 29.97, 30.0, 60.0, 999.0, 1000.0);
    const int frame = *rc::gen::resize(100, rc::gen::inRange(0, 1'000'001));
    RC_ASSERT(frameAtTime(timeOfFrame(frame, fps), fps) == frame);
}

} // namespace
} // namespace sandtable
