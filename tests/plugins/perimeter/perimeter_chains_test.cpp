#include "model/chains/chain_presets.h"
#include "model/document/examples.h"
#include "tests/support/group_trace.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> warningsAbout(const ChainSet& set) {
    Diagnostics problems;
    set.type().check(set, Project::empty(), problems);
    std::vector<std::string> messages;
    for (const Diagnostic& problem : problems) {
        messages.push_back(problem.message.toStdString());
    }
    return messages;
}

std::vector<std::string> warningsAbout(const QByteArray& chains,
                                       const QByteArray& attributes = {}) {
    return warningsAbout(*projectWithGroup(chainsOf(chains), attributes).all<ChainSet>().at(0));
}

TEST(GameRequests, ThatCannotBeMetAreReported) {
    EXPECT_THAT(warningsAbout(soldierChains, "role='mobile'"), IsEmpty());
    EXPECT_THAT(warningsAbout("STOP a 0 1 A A; MOVE b 0 1 B B"),
                ElementsAre(HasSubstr("MOVE, but it is unreachable after STOP")));
    EXPECT_THAT(warningsAbout("STOP a 0 1 A A; TAKEOFF a 0 1 A B; MOVE b 0 1 B B"),
                ElementsAre(HasSubstr("STOP, but it is unreachable after MOVE")));
    EXPECT_THAT(warningsAbout("STOP a 0 1 A A", "role='mobile'"),
                ElementsAre(HasSubstr("requests MOVE")));
    EXPECT_THAT(warningsAbout("STOP a 0 1 A A", "firesInGroup='true'"),
                ElementsAre(HasSubstr("the group FIRE")));
}

TEST(GameRequests, LeaveTheStockOdditiesAlone) {
    EXPECT_THAT(
        warningsAbout("SWITCHED_ON a 0 -30000 ON ON; BUILD1 b 0 1 B0 B1; BUILD2 b 0 1 B1 B2",
                      "role='building' stages='1'"),
        IsEmpty());
}

TEST(ChainPreset, EachOneAndTheExampleHaveNoProblems) {
    const std::vector<ChainPreset>& presets = pluginBehaviour<ChainPresets>().all;
    ASSERT_EQ(presets.size(), 5U);
    const ChainPreset& weapon = presets.back();
    for (const ChainPreset& preset : std::span(presets).first(4)) {
        ChainSet set;
        preset.apply(set, nullptr);
        weapon.apply(set, nullptr);
        EXPECT_EQ(set.all<ChainGroup>().size(), 2U);
        EXPECT_THAT(warningsAbout(set), IsEmpty());
    }
    const BattlePtr example = battleOf(openExample("turret")->project);
    EXPECT_TRUE(example->problems.empty());
    EXPECT_TRUE(formats().gameProblemsOf(*example).empty());
}

TEST(Scenario, AWeaponReturnsAfterEachShotWhileTheUnitMoves) {
    const Project project =
        projectOf("<chainSet name='S' role='mobile' firesInGroup='true'><group>" +
                  chainsOf(soldierChains) + "</group><group name='FIRE'>" + chainsOf(weaponChains) +
                  "</group><situation moving='true' firing='true'/></chainSet>");
    EXPECT_EQ(GroupTrace(project, 18).starts, "STOP 1, TAKEOFF 6, MOVE 12");
    EXPECT_EQ(GroupTrace(project, 18, 1).starts,
              "SWITCHED_OFF 1, FIRE 2, SWITCH_OFF 6, SWITCHED_OFF 8, FIRE 16");
}

TEST(Scenario, ABuildingRisesFallsBackIsFinishedAndFreezesWhenCutOff) {
    const QByteArray chains =
        chainsOf("SWITCHED_ON m 0 1000 ON ON; BUILD1 a 0 200 B0 B1; BUILD2 b 0 200 B1 B2; UNBUILD2 "
                 "b 1 -200 B2 B1; UNBUILD1 a 1 -200 B1 B0");
    const GroupTrace trace(
        projectOf("<chainSet name='S' role='building' stages='2'><group>" + chains +
                  "</group><situation built='.6'/><situation tick='10' built='.4'/>"
                  "<situation tick='20'/><situation tick='23' connected='false'/></chainSet>"),
        26);
    EXPECT_EQ(trace.starts,
              "BUILD1 1, BUILD2 3, UNBUILD2 10, UNBUILD1 13, BUILD1 16, SWITCHED_ON 20");
    EXPECT_NEAR(trace.phases.back(), 0.3, 1e-5);
}

TEST(Scenario, ACoresGaugeFollowsItsCharge) {
    const Project project =
        projectOf("<chainSet name='S' role='core'><group/><group name='CHARGING'>" +
                  chainsOf(chargingChains) +
                  "</group><situation charging='true'/><situation tick='26'/></chainSet>");
    const GroupTrace trace(project, 30, 1);
    EXPECT_EQ(trace.starts, "DISCHARGED 1, CHARGE 10, DISCHARGE 26");
    EXPECT_NEAR(trace.phases[24], 0.5, 1e-5);
    EXPECT_NEAR(trace.phases[29], 0.4, 1e-5);
}

TEST(Scenario, ARequestByHandIsNotUndoneByTheGame) {
    const GroupTrace trace(projectOf("<chainSet name='S' role='mobile'><group>" +
                                     chainsOf(soldierChains) + requestAt(3, "MOVE") +
                                     "</group><situation/><situation tick='20'/></chainSet>"),
                           24);
    EXPECT_EQ(trace.starts, "STOP 1, TAKEOFF 6, MOVE 12, LANDING 23");
}

} // namespace
} // namespace sandtable
