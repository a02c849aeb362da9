#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

// Far more units on one spot than could stand there.

namespace sandtable {
namespace {

QByteArray pileOf(const char* team, const QByteArray& attributes) {
    return "<placement name='" + QByteArray(team) + "' team='" + team +
           "' count='1500' style='lineStraight' stepX='0' static='true' " + attributes + "/>";
}

TEST(Pile, EveryUnitOfBothSidesFindsATarget) {
    const Units units = after(20, pileOf("Red", "fireRate='0'") + pileOf("Blue", "fireRate='0'"));
    EXPECT_EQ(std::ranges::count(units.target, noUnit), 0);
}

TEST(Pile, OneBlastReachesAllOfIt) {
    const Units units = after(
        90, pileOf("Red", "fireRate='0' health='1'") +
                soldier("Blue", 0, 10,
                        "static='true' spread='0' fireRate='0.4' blastRadius='3' damage='100'"));
    EXPECT_EQ(std::ranges::count(units.state, UnitState::Dead), 1500);
}

} // namespace
} // namespace sandtable
