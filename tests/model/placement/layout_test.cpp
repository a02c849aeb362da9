#include "model/document/edits.h"
#include "model/placement/new_army.h"
#include "model/placement/reshape.h"
#include "model/simulation/first_frame.h"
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

RC_GTEST_PROP(Layout, NoStyleOverlapsAndAnyShortfallIsReported, ()) {
    const QString style = *rc::gen::element("circle", "circle' filled='true", "grid", "wedge",
                                            "densityMap", "lineStraight");
    const int count = *rc::gen::inRange(0, 200);
    const BattlePtr battle = battleOf(QString("<placement name='P' team='Red' style='%1' "
                                              "count='%2' radius='%3' arc='%4' spacing='%5' "
                                              "heading='%6' turn='%6' x='%7' ranks='3'/>")
                                          .arg(style)
                                          .arg(count)
                                          .arg(*rc::gen::inRange(0, 20))
                                          .arg(*rc::gen::element(360, 359, 90, 0))
                                          .arg(*rc::gen::element(0.1, 2.0))
                                          .arg(*rc::gen::inRange(0, 360))
                                          .arg(*rc::gen::element(0, 95))
                                          .toUtf8());
    const std::vector<glm::vec2> points = firstFrame(*battle).units.position;
    RC_ASSERT(smallestGap(points) >= 0.8F);
    RC_ASSERT(battle->problems.empty() == (std::ssize(points) == count));
}

TEST(Layout, FormationsStandInRanksBehindTheirFront) {
    using testing::ElementsAre;
    using Point = glm::vec2;
    EXPECT_THAT(positions("<placement style='lineStraight' count='4' ranks='2' stepX='3' "
                          "spacing='2' heading='180'/>"),
                ElementsAre(Point(0, 0), Point(3, 0), Point(0, 2), Point(3, 2)));
    EXPECT_THAT(positions("<placement style='grid' count='3' width='2' spacing='2' heading='90'/>"),
                ElementsAre(Point(1, 1), Point(1, -1), Point(-1, 0)));
    const std::vector<Point> wedge =
        positions("<placement style='wedge' count='3' spacing='2' z='5'/>");
    EXPECT_EQ(wedge.at(0), Point(0, 5));
    EXPECT_LT(glm::distance(wedge.at(2), {1, 5 - std::sqrt(3.0F)}), 1e-5);
    EXPECT_THAT(
        positions("<placement style='circle' count='3' radius='4' arc='180' heading='90'/>"),
        ElementsAre(Point(0, 4), Point(4, 0), Point(0, -4)));
}

TEST(Layout, ADensityMapPutsUnitsWhereItIsWhite) {
    const Scratch folder;
    const QByteArray map = folder.write("m.pgm", QByteArray("P2 1 4 255\n255 255 0 0\n")).toUtf8();
    const std::vector<glm::vec2> points = positions(
        "<placement style='densityMap' count='200' width='60' depth='60' map='" + map + "'/>");
    EXPECT_EQ(points.size(), 200U);
    EXPECT_LT(std::ranges::max(points, {}, [](glm::vec2 point) { return point.y; }).y, 10);
}

TEST(Layout, OneWithoutSizeOrOffTheTerrainIsAProblemOnThatField) {
    for (const auto& [attributes, field] : {std::pair("width='0'", "width"),
                                            {"depth='0'", "depth"},
                                            {"style='circle' radius='0'", "radius"},
                                            {"x='400'", "x"},
                                            {"style='grid' z='-400'", "z"}}) {
        const BattlePtr battle =
            battleOf(QByteArray("<placement name='P' team='Red' ") + attributes + "/>");
        ASSERT_EQ(battle->problems.size(), 1U) << attributes;
        EXPECT_EQ(battle->problems[0].field, field);
    }
}

TEST(Layout, AnArmyThatIsLaidOverAnotherIsAProblem) {
    const auto problemsAt = [](const QByteArray& x) {
        return battleOf(
                   "<placement name='A' team='Red' style='lineStraight' count='10' stepX='1'/>"
                   "<placement name='B' team='Red' style='lineStraight' count='10' stepX='1' x='" +
                   x + "'/>")
            ->problems;
    };
    EXPECT_TRUE(problemsAt("10").empty());
    EXPECT_TRUE(problemsAt("7").at(0).message.startsWith("3 of its units start on top of \"A\""));
}

TEST(Layout, MixesTemplatesByWeight) {
    const BattlePtr battle =
        battleOf("<unit name='A' speed='1'/><unit name='B' speed='2'/>"
                 "<placement unit='A' count='200'><mix unit='B' weight='3'/></placement>");
    EXPECT_EQ(battle->batches[1].unkeyed.speed, 2);
    EXPECT_NEAR(battle->batches[1].count, 150, 2);
    EXPECT_EQ(battle->indexInArmy(199), 199);
}

TEST(Reshape, TurningAndScalingTakeEveryStyleAlong) {
    for (const QByteArray style : {"rectRandom", "lineStraight", "grid", "wedge"}) {
        Placement army =
            *projectOf("<placement count='10' x='10' spacing='2' width='8' style='" + style + "'/>")
                 .all<Placement>()[0];
        const std::vector<glm::vec2> before = outlineOf(army);
        turnAbout(army, {0, 0}, 90);
        scaleAbout(army, {0, 0}, 2);
        for (std::size_t corner = 0; corner < before.size(); ++corner) {
            EXPECT_LT(glm::distance(outlineOf(army)[corner],
                                    2.0F * glm::vec2(before[corner].y, -before[corner].x)),
                      0.02)
                << style.data();
        }
    }
}

TEST(Layout, UnitsOffTheTerrainAreLeftOutWithAWarning) {
    const BattlePtr battle = battleOf(soldier("Red", 150, 0));
    EXPECT_EQ(battle->unitCount(), 0);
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
        addRecord(project,
                  newArmy(project, {}, *teamForNewArmy(project), battleOf(project)->ground));
    }
    const BattlePtr battle = battleOf(project);
    EXPECT_TRUE(battle->problems.empty());
    EXPECT_EQ(countSurvivors(*battle, firstFrame(*battle)), Survivors({100, 100}));
    EXPECT_GE(smallestGap(firstFrame(*battle).units.position), 0.8F);
    EXPECT_TRUE(winnerOf(*battle, frameAt(battle, 900)));
}

} // namespace
} // namespace sandtable
