#include "model/document/edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

Project groundFrom(const QString& file, const QByteArray& attributes = "height='32'") {
    return projectOf("<terrain size='320' file='" +
                     sourcePath("tests/data/cases/terrain/" + file).toUtf8() + "' " + attributes +
                     "/>");
}

/// Returns the heights at seven points, 40 m apart along X.
std::vector<float> profileOf(const Project& project) {
    const BattlePtr battle = battleOf(project);
    EXPECT_TRUE(battle->problems.empty());
    std::vector<float> heights;
    for (int x = -120; x <= 120; x += 40) {
        heights.push_back(battle->ground.heightAt({x, 0}));
    }
    return heights;
}

auto isProfile(const std::vector<float>& heights, float tolerance = 0.002F) {
    return testing::Pointwise(testing::FloatNear(tolerance), heights);
}

TEST(HeightmapFiles, ARampIsTheSameInEveryFormat) {
    for (const char* file : {"h16.png", "h16.tif", "grey.exr", "f.r32"}) {
        EXPECT_THAT(profileOf(groundFrom(file)), isProfile({4, 8, 12, 16, 20, 24, 28})) << file;
    }
}

TEST(HeightmapFiles, AnExrWhoseChannelsDifferSaysWhichItUses) {
    EXPECT_TRUE(battleOf(groundFrom("h.exr"))->problems.at(0).message.contains("only its red"));
}

TEST(HeightmapFiles, KeepAllSixteenBits) {
    const std::vector<float> grey = profileOf(groundFrom("gentle16.png", "height='3000'"));
    EXPECT_NEAR(grey.front(), 916.69, 0.01);
    EXPECT_NEAR(grey.back(), 923.55, 0.01);
    for (const char* file : {"gentle16.pgm", "gentle16rgb.png"}) {
        EXPECT_THAT(profileOf(groundFrom(file, "height='3000'")), isProfile(grey)) << file;
    }
}

/// Each is 20 by 18 heights that rise by 10 m a row, with "no data" at column 5 of row 5.
TEST(HeightmapFiles, ASurveyKeepsItsMetres) {
    for (const auto& [file, perColumn] :
         std::map<QString, float>{{"survey-float.tif", 0.25}, {"survey-signed.tif", 1}}) {
        const BattlePtr battle = battleOf(groundFrom(file, {}));
        EXPECT_NEAR(battle->ground.heightAt({-160, -160}), 0, 0.001);
        EXPECT_NEAR(battle->ground.heightAt({160, -160}), 19 * perColumn, 0.001);
        EXPECT_NEAR(battle->ground.heightAt({160, 160}), 170 + 19 * perColumn, 0.001);
        EXPECT_NEAR(battleOf(groundFrom(file))->ground.heightAt({160, 160}), 32, 0.001);
    }
}

Project withItsFix(Project project) {
    applyFix(project, battleOf(project)->problems.at(0));
    return project;
}

TEST(HeightmapFiles, RawThatIsNoiseIsOfferedTheReadingThatIsSmooth) {
    EXPECT_THAT(profileOf(withItsFix(groundFrom("be.raw"))),
                isProfile({3.66, 7.32, 10.99, 14.65, 18.31, 21.97, 25.63}, 0.01F));
    for (const char* attributes : {"", "rawWidth='500'"}) {
        const Project wide = withItsFix(groundFrom("wide512x128.r16", attributes));
        EXPECT_EQ(valueOfField(at(wide, "terrain"), "rawWidth"), "512");
        EXPECT_TRUE(battleOf(wide)->problems.empty());
    }
}

TEST(HeightmapFiles, AMeshIsInTheUnitOfItsFileUnlessItsScaleIsSet) {
    const QByteArray terrain =
        "<terrain size='1' file='" + modelCase("centimetres.fbx").toUtf8() + "' ";
    EXPECT_NEAR(battleOf(terrain + "/>")->ground.heightAt({0, 0}), 2, 0.001);
    EXPECT_NEAR(battleOf(terrain + "meshScale='0.02'/>")->ground.heightAt({0, 0}), 4, 0.001);
}

} // namespace
} // namespace sandtable
