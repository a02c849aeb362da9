#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

/// Terrain 100 m wide and 10 m high, from a heightmap that is one column of these levels.
QByteArray terrainOf(const Scratch& folder, const std::vector<quint16>& rows) {
    QImage image(1, static_cast<int>(rows.size()), QImage::Format_Grayscale16);
    for (int row = 0; row < image.height(); ++row) {
        *reinterpret_cast<quint16*>(image.scanLine(row)) = rows[row];
    }
    image.save(folder.path("map.png"));
    return "<terrain size='100' height='10' file='" + folder.path("map.png").toUtf8() + "'/>";
}

TEST(Heightfield, HasItsTopRowAtMinusZAndKeepsSixteenBits) {
    const Scratch folder;
    const Heightfield ground = battleOf(terrainOf(folder, {65535, 1}))->ground;
    EXPECT_FLOAT_EQ(ground.heightAt({0, -50}), 10);
    EXPECT_FLOAT_EQ(ground.heightAt({0, 50}), 10.0F / 65535);
    EXPECT_NEAR(ground.heightAt({20, 25}), 2.5, 1e-3);
    const glm::vec3 normal = ground.normalAt({0, 0});
    EXPECT_NEAR(normal.z / normal.y, 0.1, 1e-4);
}

TEST(Heightfield, CarriesTheUnitsThatCrossIt) {
    const Scratch folder;
    const Frame frame = frameAt(battleOf(terrainOf(folder, {0, 65535}) + soldier("Red", 0, 0)), 75);
    EXPECT_NEAR(frame.units.position[0].y, 10, 1e-3);
    EXPECT_NEAR(frame.units.y[0], 6, 1e-3);
}

TEST(Heightfield, StopsShots) {
    const Scratch folder;
    const QByteArray gunner = "static='true' sight='200' range='200' shotSpeed='6000' spread='0'";
    const QByteArray duel =
        soldier("Red", 0, -45, gunner) + soldier("Blue", 0, 45, "static='true'");
    EXPECT_TRUE(
        frameAt(battleOf(terrainOf(folder, {0, 0, 65535, 0, 0}) + duel), 90).units.isAlive(1));
    EXPECT_FALSE(frameAt(battleOf(terrainOf(folder, {0, 0, 0, 0, 0}) + duel), 90).units.isAlive(1));
}

TEST(Heightfield, IsFlatWithAnErrorWhenItsImageIsDamaged) {
    const Scratch folder;
    const QByteArray terrain = terrainOf(folder, {0, 65535});
    folder.write("map.png", folder.read("map.png").left(40));
    const BattlePtr battle = battleOf(terrain);
    EXPECT_TRUE(battle->ground.isFlat());
    EXPECT_TRUE(hasErrors(battle->problems));
}

} // namespace
} // namespace sandtable
