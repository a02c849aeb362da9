#include "model/battle/difference.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/environment/water.h"
#include "model/prepare/prepare_battle.h"
#include "model/terrain/brush.h"
#include "tests/support/acting.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

/// A river along z = 0 across a terrain of 100 m, with those attributes on its middle points.
QByteArray riverWith(const QByteArray& middle) {
    return "<terrain size='100'/><water name='R' width='10' depth='2'><controlPoint "
           "x='-50'/><controlPoint x='-12'/>"
           "<controlPoint x='-6' " +
           middle + "/><controlPoint x='6' " + middle +
           "/><controlPoint x='12'/><controlPoint x='50'/></water>";
}

float speedAfterASecondOn(const QByteArray& world) {
    return after(30, world + soldier("Red", 0, -2, "speed='4'")).speed[0];
}

TEST(Water, ARiverCarvesABedOfItsWidthAndDepth) {
    const BattlePtr battle = battleOf(riverWith("depth='0.5'"));
    const Heightfield& ground = battle->ground;
    EXPECT_NEAR(ground.waterDepthAt({30, 0}), 2, 0.02);
    EXPECT_NEAR(ground.waterDepthAt({0, 0}), 0.5, 0.02);
    EXPECT_GT(ground.waterDepthAt({30, 4.5}), 0);
    EXPECT_LT(ground.waterDepthAt({30, 5.5}), 0);
    EXPECT_EQ(ground.heightAt({30, 15}), 0);
    for (const float across : {0.0F, 2.0F, 4.0F}) {
        EXPECT_NEAR(ground.heightAt({30, across}) + ground.waterDepthAt({30, across}), -0.2, 0.01);
    }
}

TEST(Water, KeepsItsLevelWhereAPlotIsLevelledOnItsBank) {
    const BattlePtr battle = battleOf(riverWith({}));
    Heightfield ground = battle->ground;
    level(ground, {{30, 9}, {0, 1}, {3, 3}}, 0);
    keepRiverLevels(battle->ground, ground);
    EXPECT_GT(ground.heightAt({30, 3}), battle->ground.heightAt({30, 3}) + 0.2F);
    EXPECT_NEAR(ground.heightAt({30, 3}) + ground.waterDepthAt({30, 3}), -0.2, 0.05);
}

TEST(Water, ARiverNeverRunsUphillWhicheverWayItIsDrawn) {
    for (const char* points : {"<controlPoint x='-90' z='-70'/><controlPoint x='90' z='60'/>",
                               "<controlPoint x='90' z='60'/><controlPoint x='-90' z='-70'/>"}) {
        const BattlePtr battle = battleOf("<terrain hills='50' height='12'/><water name='R'>" +
                                          QByteArray(points) + "</water>");
        std::vector<float> levels;
        for (int step = 0; step <= 40; ++step) {
            const glm::vec2 point =
                glm::mix(glm::vec2(-90, -70), glm::vec2(90, 60), static_cast<float>(step) / 40);
            EXPECT_NEAR(battle->ground.waterDepthAt(point), 2, 0.35) << step;
            levels.push_back(battle->ground.heightAt(point) + battle->ground.waterDepthAt(point));
        }
        const float downstream = levels.front() > levels.back() ? 1 : -1;
        for (std::size_t step = 1; step < levels.size(); ++step) {
            EXPECT_LT((levels[step] - levels[step - 1]) * downstream, 0.02) << step;
        }
    }
}

TEST(Water, DepthsStopMenAndShallowsSlowThem) {
    const QByteArray armies = soldier("Red", 30, -20, "sight='100' range='2' shotLife='0.1'") +
                              soldier("Blue", 30, 20, dummy);
    EXPECT_LT(after(900, riverWith({}) + armies).position[0].y, 0);

    const BattlePtr battle = battleOf(riverWith("depth='0.8'") + armies);
    SequentialRunner play(battle);
    ASSERT_TRUE(
        playUntil(play, 30, [](const Frame& frame) { return frame.units.position[0].y > 0; }));
    EXPECT_LT(std::abs(play.frame().units.position[0].x), 10);
    // The manual's rule: 4 m/s over 1 + 1.25 times the depth.
    EXPECT_NEAR(speedAfterASecondOn("<water name='Sea' level='0.8'/>"), 2, 1e-3);
}

TEST(GroundLayers, RulesRoadsAndOrderDecideTheSpeed) {
    const QByteArray mud = "<layer name='Mud' speed='0.5' fill='1'/>";
    const QByteArray road = "<layer name='Road' speed='1.25'/><road name='R' "
                            "layer='Road'><controlPoint z='-50'/><controlPoint z='50'/></road>";
    EXPECT_NEAR(speedAfterASecondOn(mud), 2, 1e-3);
    EXPECT_NEAR(speedAfterASecondOn(mud + road), 5, 1e-3);
    EXPECT_NEAR(speedAfterASecondOn(road + mud), 2, 1e-3);
    EXPECT_NEAR(speedAfterASecondOn("<layer name='Snow' speed='0.5' heightFrom='5'/>"), 4, 1e-3);

    EXPECT_NEAR(speedAfterASecondOn("<layer name='Mud' speed='0.5' slopeTo='0'/>"), 2, 1e-3);
    EXPECT_NEAR(speedAfterASecondOn("<layer name='Scree' speed='0.5' slopeFrom='2'/>"), 4, 1e-3);

    const Scratch folder;
    for (const auto& [degrees, share] : {std::pair(10.0F, 0.0F), {40.0F, 1.0F}}) {
        const BattlePtr battle =
            battleOf(slopeOf(degrees, folder) + "<layer name='Rock' slopeFrom='30'/>");
        EXPECT_EQ(battle->world.layers[0].coverage.at(battle->ground, {0, 0}), share);
    }
}

TEST(GroundLayers, ADabChangesOnlyTheTilesUnderIt) {
    const Heightfield ground(1000);
    Layer mask;
    dabMask(mask, ground, {400, 400}, 5, 1);
    const Layer before = mask;
    dabMask(mask, ground, {-100, 0}, 5, 1);
    EXPECT_EQ(mask.sample(ground.uvOf({-100, 0})), 1);
    const Bounds changed = mask.differenceFrom(before);
    EXPECT_NEAR(changed.centre().x, 0.4, 0.02);
    EXPECT_LT(changed.size().x * ground.size(), 35);
    dabMask(mask, ground, {-100, 0}, 5, -1);
    EXPECT_EQ(mask.sample(ground.uvOf({-100, 0})), -1);
}

TEST(World, WhatIsOnlySeenLeavesTheFightAlone) {
    const QByteArray armies = "<placement team='Red' z='-20' count='30'/><placement team='Blue' "
                              "z='20' heading='180' count='30'/>";
    const QByteArray dressing =
        "<environment sunElevation='3'/><layer name='L' fill='0.5'/><scatter name='S' "
        "fill='terrain'><item/></scatter>"
        "<effect name='E' on='gunshot' mark='1'/><sound name='N' on='death'/>";
    EXPECT_EQ(after(300, dressing + armies), after(300, armies));

    const Project project = *battleOf(dressing + armies)->project;
    AssetCache assets(formats());
    const BattlePtr before = prepareBattle(std::make_shared<const Project>(project), assets);
    const auto restartsAfter = [&](const char* path, const FieldValue& value) {
        Project edited = project;
        const PathTarget target = resolvePath(project, path).value();
        setField(edited, target.record->id, *target.field, value);
        return firstDifference(*before,
                               *prepareBattle(std::make_shared<const Project>(edited), assets))
            .has_value();
    };
    EXPECT_FALSE(restartsAfter("environment/sunElevation", 50.0));
    EXPECT_FALSE(restartsAfter("scatter/S/density", 3.0));
    EXPECT_FALSE(restartsAfter("effect/E/color", QString("#ff0000")));
    EXPECT_TRUE(restartsAfter("layer/L/speed", 0.5));
    EXPECT_TRUE(restartsAfter("scatter/S/blocks", true));
}

TEST(Landscape, MeetsTheTerrainsEdgeAndReachesTheHorizon) {
    const BattlePtr battle = battleOf("<terrain hills='50' height='30'/>");
    const Landscape& land = battle->world.land;
    for (const float along : {-90.0F, -20.0F, 55.0F}) {
        EXPECT_NEAR(land.heightAt({100.01F, along}), battle->ground.heightAt({100, along}), 0.02);
    }
    EXPECT_GT(land.size() / 2, 2000);
}

} // namespace
} // namespace sandtable
