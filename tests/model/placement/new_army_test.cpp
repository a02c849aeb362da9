#include "model/placement/new_army.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(NewArmy, JoinsTheTeamThatItIsDrawnBeside) {
    const Project project =
        projectOf("<team name='Red'/><team name='Blue'/><placement name='A' team='Red' z='-30' "
                  "depth='10'/><placement name='B' team='Blue' z='30' depth='10'/>");
    EXPECT_EQ(teamBeside(project, {0, -20})->name, "Red");
    EXPECT_EQ(teamBeside(project, {20, 30})->name, "Blue");
    EXPECT_EQ(teamBeside(project, {0, 0}), nullptr);
}

TEST(NewArmy, KeepsOutOfARiver) {
    const Project project = projectOf("<team name='Red'/><water width='12'><controlPoint x='-100' "
                                      "z='-25'/><controlPoint x='100' z='-25'/></water>");
    const Placement army = newArmy(project, {}, *project.all<Team>()[0], battleOf(project)->ground);
    EXPECT_LE(*army.z + *army.depth / 2, -31);
}

TEST(NewArmy, CrossesToItsNewTeamUnlessItHasBeenMoved) {
    const Project project = projectOf("<team name='Red'/><team name='Blue'/>");
    const Team& red = *project.all<Team>()[0];
    const Heightfield ground = battleOf(project)->ground;
    Placement added = newArmy(project, {}, red, ground);
    added.team.set({"Blue"});
    Placement moved = added;
    moved.z.set(40);
    joinNewTeam(added, red, project, ground);
    joinNewTeam(moved, red, project, ground);
    EXPECT_EQ(std::pair(*added.z, *added.heading), std::pair(25.0, 180.0));
    EXPECT_EQ(std::pair(*moved.z, *moved.heading), std::pair(40.0, 180.0));
}

TEST(NewArmy, IsNamedAfterItsUnitAndHasRoomForItsBodies) {
    Project project =
        projectOf("<team name='Red'/><unit name='Tank' bodyRadius='1.5' bodyLength='6'/>");
    const Placement army =
        newArmy(project, "Tank", *project.all<Team>()[0], battleOf(project)->ground);
    EXPECT_EQ(army.name, "Red Tank");
    project.children.push_back(army.clone());
    const BattlePtr battle = battleOf(project);
    ASSERT_GT(*army.count, 1);
    ASSERT_EQ(battle->unitCount(), *army.count);
    EXPECT_GE(
        glm::distance(battle->constants.start[0].position, battle->constants.start[1].position), 6);
}

} // namespace
} // namespace sandtable
