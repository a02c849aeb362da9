#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(SettingOut, ATankThatTurnsSlowlyStartsOnItsPathAtOnce) {
    const Units units =
        after(300, "<terrain size='400'/><placement name='A' team='Red' count='1' "
                   "style='lineStraight' variation='0' speed='7' acceleration='0.3' turnRate='25' "
                   "bodyRadius='1.3' bodyLength='4.6'><order kind='follow'><waypoint x='10' "
                   "z='150'/></order></placement>");
    // Ten seconds at 0.3 m/s² cover 15 m.
    EXPECT_NEAR(units.distance[0], 15, 1.5);
}

} // namespace
} // namespace sandtable
