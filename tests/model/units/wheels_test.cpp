#include "model/assets/mesh_edits.h"
#include "model/document/unit_edits.h"
#include "model/units/game_units.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

#include <numbers>

namespace sandtable {
namespace {

/// The script that makes the example locomotive gives its wheels this radius.
constexpr double turnsPerMetre = 1 / (2 * std::numbers::pi * 0.55);

const QByteArray locomotive =
    "<model name='m' file=':/examples/locomotive.glb' up='+y' facing='+z'>";

Result<std::optional<Wheel>> clickWheel(Project& project, const QString& node, float scale = 1) {
    const ModelPtr model = battleOf(project)->models.begin()->second->model;
    return toggleWheel(project, at(project, "unit/U").id, *model, model->findNode(node).value(),
                       scale);
}

TEST(Wheels, AClickAddsACurveAndAFeedAndAnotherRemovesThem) {
    Project project = projectOf(locomotive + "</model><unit name='U' model='m'/>");
    ASSERT_TRUE(clickWheel(project, "Wheel-1").value());
    ASSERT_TRUE(clickWheel(project, "Wheel-2", 2).value());
    const std::vector<const Feed*> feeds = at(project, "unit/U").all<Feed>();
    EXPECT_NEAR(*feeds.at(0)->scale, turnsPerMetre, 0.003);
    EXPECT_NEAR(*feeds.at(1)->scale, turnsPerMetre / 2, 0.003);
    EXPECT_NE(*feeds[0]->signal, *feeds[1]->signal);
    EXPECT_EQ(valueOfField(at(project, "curveSet/U/curve/Wheel-1"), "axis"), "1 0 0");
    EXPECT_TRUE(battleOf(project)->problems.empty());
    ASSERT_FALSE(clickWheel(project, "Wheel-1").value());
    EXPECT_EQ(at(project, "unit/U").all<Feed>().size(), 1U);
    EXPECT_EQ(at(project, "curveSet/U").all<Curve>().size(), 1U);
}

TEST(Wheels, CurvesThatTheDesignerMadeAreKept) {
    Project project =
        projectOf(locomotive + "</model><unit name='U' model='m' curveSet='S'/><curveSet name='S' "
                               "model='m' module='freightcar'>"
                               "<curve name='Wheel-1' signal='7' axis='1 0 0' infinity='true'><key "
                               "param='0' value='0'/><key param='1' value='360'/></curve><curve "
                               "name='Wheel-2' signal='8'/></curveSet>");
    const Project before = project;
    ASSERT_TRUE(clickWheel(project, "Wheel-1").value());
    EXPECT_EQ(*at(project, "unit/U").all<Feed>().at(0)->signal, 7);
    ASSERT_FALSE(clickWheel(project, "Wheel-1").value());
    EXPECT_FALSE(clickWheel(project, "Wheel-2").has_value());
    EXPECT_TRUE(sameContent(project, before));
}

TEST(Wheels, WhatIsNotRoundIsRefused) {
    Project project = projectOf(locomotive + "</model><unit name='U' model='m'/>");
    const Project before = project;
    EXPECT_TRUE(clickWheel(project, "Door").error().message.contains("not round"));
    EXPECT_TRUE(sameContent(project, before));
}

TEST(Wheels, OneWhoseOriginIsOffItsAxleGetsAPivot) {
    Project project = projectOf(
        locomotive + "<node name='Wheel-1' pivot='0 0 0'/></model><unit name='U' model='m'/>");
    ASSERT_TRUE(clickWheel(project, "Wheel-1").value());
    const ModelPtr model = battleOf(project)->models.begin()->second->model;
    const glm::vec3 origin = restMatrices(*model)[*model->findNode("Wheel-1")][3];
    EXPECT_NEAR(origin.y, 0.55, 0.01);
    EXPECT_NEAR(origin.z, 1.9, 0.01);
}

TEST(Wheels, MakeUnitTakesTheModelsCurvesAndChains) {
    // The second wheel's curve turns backwards, by half a turn for each 1 of its signal.
    const Project project =
        projectOf(locomotive +
                  "</model><chainSet name='C' model='m'/><curveSet name='S' model='m'>"
                  "<curve name='Wheel-1' signal='1' axis='1 0 0' infinity='true'><key param='0' "
                  "value='0'/><key param='1' value='360'/></curve>"
                  "<curve name='Wheel-2' signal='2' axis='-1 0 0' infinity='true'><key param='0' "
                  "value='0'/><key param='2' value='360'/></curve>"
                  "<curve name='Needle' signal='3'/><signal name='Speed' number='3'/></curveSet>");
    const AssemblyPtr assembly = battleOf(project)->models.begin()->second;
    const UnitTemplate unit =
        makeUnit({*project.all<ModelRecord>()[0], *assembly, project, {}}, UnitPreset::Vehicle)
            .unit;
    EXPECT_EQ(unit.curveSet->name, "S");
    EXPECT_EQ(unit.chainSet->name, "C");
    const std::vector<const Feed*> feeds = unit.all<Feed>();
    EXPECT_NEAR(*feeds.at(0)->scale, turnsPerMetre, 0.003);
    EXPECT_NEAR(*feeds.at(1)->scale, -2 * turnsPerMetre, 0.006);
    EXPECT_EQ(*feeds.at(2)->source, UnitSignal::Speed);
}

} // namespace
} // namespace sandtable
