#include "model/simulation/screens.h"
#include "tests/support/fixtures.h"
#include "tests/support/structures.h"

#include <gtest/gtest.h>

#include <random>

namespace sandtable {
namespace {

TEST(Screens, WhatLiesInAShadowIsHiddenAndMostOfWhatAWallHidesDoes) {
    const BattlePtr battle = battleOf(
        "<structure name='S'><slot name='w' position='1 0 2'><variant part='w'/></slot></structure>"
        "<part name='w'><volume size='10 3 0.4' position='0 1.5 0'/></part>"
        "<building name='B' structure='S' x='3' z='-2' heading='25'/>");
    const Town& town = battle->town;
    const Screens screens = screensOf(town);
    std::mt19937 dice(1);
    const auto anywhere = [&] {
        std::uniform_real_distribution<float> within(-15, 15);
        return glm::vec3{within(dice), 2 + within(dice) / 8, within(dice)};
    };
    int hidden = 0;
    int shaded = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const glm::vec3 eye = anywhere();
        const glm::vec3 point = anywhere();
        Shadows shadows(eye);
        shadows.add(screens.back().value());
        const bool isHidden = town.firstHit(eye, point, {town.wholeParts()}).part != noPart;
        ASSERT_TRUE(isHidden || !shadows.hold(point));
        hidden += isHidden ? 1 : 0;
        shaded += shadows.hold(point) ? 1 : 0;
    }
    EXPECT_GT(shaded, hidden * 8 / 10);
}

} // namespace
} // namespace sandtable
