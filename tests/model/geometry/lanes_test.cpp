#include "model/geometry/heading.h"
#include "model/simulation/locomotion/turning.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

using testing::ElementsAre;

bool areSame(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

RC_GTEST_PROP(Lanes, TheirAnglesAreToTheBitThoseOfEachAlone, ()) {
    const int most = *rc::gen::element(180, 539, 541, 5000);
    PerLane<float> degrees{-0.0F, 180, -180, static_cast<float>(most), static_cast<float>(-most)};
    for (int each = 5; each < laneCount; ++each) {
        const int sevenths = *rc::gen::resize(100, rc::gen::inRange(-7 * most, 7 * most));
        degrees[each] = static_cast<float>(sevenths) / 7;
    }
    PerLane<float> wrapped = degrees;
    wrapEach(wrapped);
    const PerLane<glm::vec2> directions = directionOfEach(degrees);
    const PerLane<float> headings = headingOfEach(directions);
    for (int each = 0; each < laneCount; ++each) {
        RC_ASSERT(areSame(wrapped[each], wrapDegrees(degrees[each])));
        RC_ASSERT(areSame(directions[each].x, directionOf(degrees[each]).x));
        RC_ASSERT(areSame(directions[each].y, directionOf(degrees[each]).y));
        RC_ASSERT(areSame(headings[each], headingOf(directions[each])));
    }
}

std::vector<float> firstOf(const PerLane<float>& values, int count) {
    return {values.begin(), values.begin() + count};
}

TEST(Lanes, BodiesTurnTheShortWayAtTheirRateButNotBackForLittle) {
    BodyTurns turns{.heading = {0, 175, 0, 0, 0},
                    .wanted = {4, -100, -2, -2, 750},
                    .maxTurn = {10, 10, 10, 10, 10},
                    .slack = {0, 0, 3, 3, 0},
                    .lastTurnSign = {0, 0, 1, -1, -1}};
    turns.apply();
    EXPECT_THAT(firstOf(turns.heading, 5), ElementsAre(4, -175, 0, -2, 10));
    EXPECT_THAT(firstOf(turns.lastTurnSign, 5), ElementsAre(1, 1, 1, -1, 1));
}

TEST(Lanes, TurretsHoldTheirBearingOrComeBackAhead) {
    TurretTurns turns{.turret = {30, 30, 178},
                      .bearing = {30, 30, -90},
                      .maxTurn = {5, 5, 5},
                      .hasBearing = {1, 0, 1}};
    turns.apply({0, 0, 0}, {20, 20, 0});
    EXPECT_THAT(firstOf(turns.turret, 3), ElementsAre(10, 25, -177));
}

} // namespace
} // namespace sandtable
