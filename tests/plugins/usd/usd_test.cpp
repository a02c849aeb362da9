#include "model/playback/sequential_runner.h"
#include "tests/support/exports.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

/// The numbers of the last sample up to that time, in the first attribute of that name.
std::vector<float> sampleOf(const QByteArray& stage, const QByteArray& attribute, int time) {
    const qsizetype first = stage.indexOf(attribute + ".timeSamples = {\n");
    QString latest;
    for (const QByteArray& line :
         stage.mid(first, stage.indexOf('}', first) - first).split('\n').mid(1)) {
        latest =
            line.contains(':') && line.split(':')[0].toInt() <= time ? line.split(':')[1] : latest;
    }
    std::vector<float> numbers;
    for (const QString& word :
         latest.split(QRegularExpression(R"([][(), ]+)"), Qt::SkipEmptyParts)) {
        numbers.push_back(word.toFloat());
    }
    return numbers;
}

TEST(Usd, TheInstancerHasEachUnitWhereItIsInItsTeamsPrototype) {
    const Scratch folder;
    const BattlePtr battle = smallFight();
    ASSERT_TRUE(Export("usd", folder.path("out.usda"), battle, {10, 250}).run());
    const QByteArray stage = folder.read("out.usda");
    EXPECT_TRUE(stage.contains("int64[] ids = [0, 1, 2]"));
    std::set<float> posesOfTheFirst;
    SequentialRunner play(battle);
    for (int number = 10; number <= 250; number += 7) {
        const Units& units = play.advanceTo(number).units;
        const std::vector<float> positions = sampleOf(stage, "positions", number - 10);
        const std::vector<float> prototypes = sampleOf(stage, "protoIndices", number - 10);
        ASSERT_EQ(positions.size(), 9U);
        for (std::size_t unit = 0; unit < 2; ++unit) {
            EXPECT_NEAR(positions[3 * unit], units.position[unit].x, 1e-3);
            EXPECT_NEAR(positions[3 * unit + 2], units.position[unit].y, 1e-3);
            const QRegularExpression head(QString(R"("pose%1" \(displayName = ".*, %2")")
                                              .arg(prototypes[unit])
                                              .arg(unit == 0 ? "Red" : "Blue"));
            EXPECT_TRUE(
                head.match(stage.mid(stage.indexOf("def Scope \"Prototypes\""))).hasMatch());
        }
        posesOfTheFirst.insert(prototypes[0]);
    }
    EXPECT_GT(posesOfTheFirst.size(), 5U);
}

} // namespace
} // namespace sandtable
