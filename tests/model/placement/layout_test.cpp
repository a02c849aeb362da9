#include "model/document/edits.h"
#include "model/placement/new_army.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

std::vector<glm::vec2> positions(const QByteArray& content, const QByteArray& attributes = {}) {
    return firstFrame(*battleOf(content, attributes)).units.position;
}

float smallestGap(const std::vector<glm::vec2>& points) {
    float smallest = std::numeric_limits<float>::max();
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            smallest = std::min(smallest, glm::distance(points[a], points[b]));
        }
    }
    return smallest;
}

RC_GTEST_PROP(Layout, RandomUnitsStayInsideAndNeverOverlap, ()) {
    const int count = *rc::gen::inRange(0, 400);
    const int width = *rc::gen::inRange(0, 30);
    const int depth = *rc::gen::inRange(0, 30);
    const BattlePtr battle = battleOf(
        QString("<placement name='P' team='Red' x='10' z='-20' count='%1' width='%2' depth='%3'/>")
            .arg(count)
            .arg(width)
            .arg(depth)
            .toUtf8());
    const std::vector<glm::vec2> points = firstFrame(*battle).units.position;
    RC_ASSERT(smallestGap(points) >= 0.8F);
    for (const glm::vec2 point : points) {
        RC_ASSERT(std::abs(point.x - 10) <= width / 2.0);
        RC_ASSERT(std::abs(point.y + 20) <= depth / 2.0);
    }
    RC_ASSERT(std::ssize(points) >= std::min(count, width * depth)); // One to a square metre fits.
    RC_ASSERT(battle->problems.empty() == (std::ssize(points) == count));
}

TEST(Layout, DependsOnThePlacementsOwnSeedAlone) {
    const QByteArray army = "<placement name='P' team='Red' count='20' seed='5'/>";
    EXPECT_EQ(positions(army, "seed='1'"), positions(army, "seed='2'"));
    EXPECT_NE(positions(army), positions(QByteArray(army).replace("'5'", "'6'")));
}

TEST(Layout, ALineStartsAtItsPosition) {
    EXPECT_THAT(
        positions(
            "<placement style='lineStraight' count='3' x='-3' z='4' stepX='1.5' stepZ='-1'/>"),
        testing::ElementsAre(glm::vec2(-3, 4), glm::vec2(-1.5, 3), glm::vec2(0, 2)));
}

TEST(Layout, ACircleFacesInOrOut) {
    const QByteArray ring =
        "<placement style='circle' count='4' x='1' z='2' radius='5' facing='outward'/>";
    EXPECT_THAT(positions(ring), testing::ElementsAre(glm::vec2(1, 7), glm::vec2(6, 2),
                                                      glm::vec2(1, -3), glm::vec2(-4, 2)));
    EXPECT_THAT(firstFrame(*battleOf(ring)).units.heading, testing::ElementsAre(0, 90, 180, -90));
    EXPECT_THAT(firstFrame(*battleOf(QByteArray(ring).replace("outward", "inward"))).units.heading,
                testing::ElementsAre(180, -90, 0, 90));
}

TEST(Layout, UnitsOffTheTerrainStartAtItsEdgeWithAWarning) {
    const BattlePtr battle = battleOf(soldier("Red", 150, 0));
    EXPECT_EQ(firstFrame(*battle).units.position[0], glm::vec2(100, 0));
    EXPECT_EQ(battle->problems.size(), 1U);
}

TEST(Layout, TheLimitOnUnitsIsNamed) {
    const BattlePtr battle =
        battleOf(soldier("Red", 0, 0) + "<placement name='P' team='Red' count='2000000'/>");
    EXPECT_TRUE(battle->problems.at(0).message.contains("limit of 2000000"));
    EXPECT_EQ(battle->unitCount(), 1);
}

TEST(NewArmies, AlternateTeamsStandClearAndMeet) {
    Project project = projectOf("<team name='A'/><team name='B'/>");
    for (int army = 0; army < 4; ++army) {
        addRecord(project, newArmy(project, {}, *teamForNewArmy(project), 200));
    }
    const BattlePtr battle = battleOf(project);
    EXPECT_TRUE(battle->problems.empty());
    EXPECT_EQ(countSurvivors(*battle, firstFrame(*battle)), Survivors({100, 100}));
    EXPECT_GE(smallestGap(firstFrame(*battle).units.position), 0.8F);
    EXPECT_TRUE(winnerOf(countSurvivors(*battle, frameAt(battle, 900))));
}

} // namespace
} // namespace sandtable
