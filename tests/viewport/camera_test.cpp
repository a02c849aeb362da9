#include "model/simulation/first_frame.h"
#include "tests/support/fixtures.h"
#include "viewport/picking.h"

#include <gtest/gtest.h>

#include <QRectF>

namespace sandtable {
namespace {

using namespace viewport;

BattleFrame startOf(const BattlePtr& battle) {
    return {battle, std::make_shared<const Frame>(firstFrame(*battle))};
}

TEST(Camera, ZoomsToTheCursor) {
    OrbitCamera camera;
    const QPointF cursor(900, 600);
    const glm::vec3 anchor = pickGround(Heightfield(), camera.rayThrough(cursor)).value();
    camera.zoom(0.5F, anchor);
    EXPECT_NEAR(anchor.y, 0, 1e-3);
    EXPECT_EQ(camera.distance, 50);
    EXPECT_LT((camera.pixelOf(anchor) - cursor).manhattanLength(), 0.1);
}

TEST(Camera, FitsAllUnitsInTheMiddleOfTheView) {
    const std::vector<glm::vec3> points =
        pointsToFrame(startOf(battleOf("<placement z='-30'/><placement z='40' x='9'/>")));
    for (const float pitch : {5.0F, 20.0F, 80.0F}) {
        OrbitCamera camera{.pitch = pitch, .view = {800, 600}};
        camera.fit(points);
        QRectF covered;
        for (const glm::vec3 point : points) {
            covered |= QRectF(camera.pixelOf(point), QSizeF(0.1, 0.1));
        }
        EXPECT_TRUE(QRectF(0, 0, 800, 600).contains(covered));
        EXPECT_GT(std::max(covered.width() / 800, covered.height() / 600), 0.8);
        EXPECT_NEAR(covered.center().y(), 300, 15);
    }
}

TEST(Picking, FindsTheNearestUnitUnderThePixel) {
    const BattleFrame battleFrame =
        startOf(battleOf(soldier("Red", 0, 1) + soldier("Red", 0, 0) + soldier("Red", 3, 0)));
    const OrbitCamera camera{.heading = 0, .pitch = 5, .distance = 15};
    EXPECT_EQ(pickUnit(battleFrame, camera, camera.pixelOf({0, 1, 1})), 1);
    EXPECT_EQ(pickUnit(battleFrame, camera, camera.pixelOf({3, 1, 0})), 2);
    EXPECT_EQ(pickUnit(battleFrame, camera, camera.pixelOf({1.5, 1, 0})), noUnit);
}

} // namespace
} // namespace sandtable
