#include "model/core/record_tree.h"
#include "model/terrain/brush.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

BattlePtr onTerrain(const QString& file, const QByteArray& attributes) {
    return battleOf("<terrain file='" + file.toUtf8() + "' " + attributes + "/>");
}

TEST(Terrain, ComesFromRawHeights) {
    const Scratch folder;
    const Heightfield ground =
        onTerrain(folder.write("h.raw", QByteArray::fromHex("0000ffff00800000")),
                  "size='10' height='2'")
            ->ground;
    EXPECT_FLOAT_EQ(ground.heightAt({5, -5}), 2);
    EXPECT_NEAR(ground.heightAt({-5, 5}), 1, 1e-4);
    EXPECT_THAT(
        onTerrain(folder.write("h.raw", "abcdef"), {})->problems.at(0).message.toStdString(),
        HasSubstr("6 bytes"));
}

TEST(Terrain, ComesFromTheTopOfAMeshAndSaysWhatItLeftOut) {
    const Scratch folder;
    const QByteArray ramp = "v -500 -100 -500\nv 500 -100 -500\nv 500 300 500\nv -500 300 500\n";
    const auto from = [&](const QByteArray& text) {
        return onTerrain(folder.write("m.obj", ramp + text), "size='100' meshScale='0.1'");
    };
    const BattlePtr plain = from("f 1 2 3 4\n");
    EXPECT_TRUE(plain->problems.empty());
    EXPECT_NEAR(plain->ground.heightAt({7, -40}), -6, 1e-3);

    const BattlePtr roofed = from("v 0 500 0\nv 200 500 0\nv 0 500 200\nf 1 2 3 4\nf 5 6 7\n");
    EXPECT_NEAR(roofed->ground.heightAt({5, 5}), 50, 1e-3);
    EXPECT_THAT(roofed->problems.at(0).message.toStdString(), HasSubstr("overhangs"));

    const BattlePtr holed = from("v -50 80 -50\nv 50 80 -50\nv 50 120 50\nv -50 120 50\nf 1 2 6 "
                                 "5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
    EXPECT_NEAR(holed->ground.heightAt({0, 0}), 10, 2.2);
    EXPECT_THAT(holed->problems.at(0).message.toStdString(), HasSubstr("holes"));
}

TEST(Terrain, HillsFollowTheirSeedAndKeepUnderTheirHeight) {
    const auto heights = [](const QByteArray& seed) {
        const Heightfield ground =
            battleOf("<terrain hills='40' height='10' seed='" + seed + "'/>")->ground;
        std::vector<float> all;
        for (int x = -100; x <= 100; ++x) {
            all.push_back(ground.heightAt({x, x / 2}));
        }
        return all;
    };
    EXPECT_EQ(heights("1"), heights("1"));
    EXPECT_NE(heights("1"), heights("2"));
    const auto [lowest, highest] = std::ranges::minmax(heights("1"));
    EXPECT_TRUE(lowest >= 0 && highest <= 10 && highest - lowest > 2);
}

TEST(Brush, RaisesLowersSmoothsAndFlattensUnderItselfOnly) {
    Heightfield ground(256);
    const auto apply = [&](Brush brush, int times) {
        for (int time = 0; time < times; ++time) {
            dab(ground, brush, {10, 20});
        }
        return ground.heightAt({10, 20});
    };
    const float raised = apply({Brush::Kind::Raise, 4, 1}, 20);
    EXPECT_GT(raised, 1);
    EXPECT_EQ(ground.heightAt({15, 20}), 0);
    EXPECT_NEAR(apply({Brush::Kind::Lower, 4, 1}, 10), raised / 2, 1e-4);
    EXPECT_LT(apply({Brush::Kind::Smooth, 10, 1}, 10), raised / 4);
    EXPECT_NEAR(apply({Brush::Kind::Flatten, 10, 1, -3}, 30), -3, 1e-3);
    EXPECT_TRUE(ground.firstHit({10, 5, 20}, {10, -5, 20}) > 0.79F);
}

TEST(Brush, ADabCopiesOnlyTheTilesThatItTouches) {
    Heightfield ground(2048, std::make_shared<Heightmap>(
                                 Heightmap{2049, 2049, std::vector<float>(2049UL * 2049)}));
    dab(ground, {Brush::Kind::Raise, 500}, {0, 0});
    const Layer before = ground.sculpt;
    dab(ground, {Brush::Kind::Raise, 8}, {0, 0});
    EXPECT_LE(ground.sculpt.unsharedBytes(before), 16'384U);
    EXPECT_GT(ground.sculpt.at({1024, 1024}), before.at({1024, 1024}));
}

TEST(Brush, ALostOrDamagedLayerIsAnErrorAndKeepsItsName) {
    const Scratch folder;
    const QString path = folder.path("p.sandtable");
    ASSERT_TRUE(saveProject(projectOf(walledTerrain(100, {{0, 0}, {9, 9}})), path));
    const QByteArray saved = folder.read("p.sandtable");
    const QString layer = "p.data/" + QDir(folder.path("p.data")).entryList(QDir::Files).at(0);
    EXPECT_TRUE(saved.contains("noGo=\"" + layer.toUtf8()));
    const QByteArray whole = folder.read(layer);
    for (const QByteArray& bytes : {QByteArray(), whole.left(whole.size() / 2),
                                    QByteArray("\xff\xff\xff\xff"
                                               "abc")}) {
        folder.write(layer, bytes);
        const OpenedProject opened = openProject(path).value();
        EXPECT_THAT(problemLines(opened).at(0), HasSubstr("error: terrain/noGo: "));
        ASSERT_TRUE(saveProject(opened.project, path));
        EXPECT_EQ(folder.read("p.sandtable"), saved);
    }
}

} // namespace
} // namespace sandtable
