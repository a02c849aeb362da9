#include "model/core/hash_rng.h"
#include "model/core/images.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

TEST(Heading, AgreesWithTheCLibrary) {
    for (int tenths = -7200; tenths <= 7200; ++tenths) {
        const float heading = static_cast<float>(tenths) / 10;
        const double radians = heading * std::numbers::pi / 180;
        ASSERT_NEAR(directionOf(heading).x, std::sin(radians), 1e-6) << heading;
        ASSERT_NEAR(directionOf(heading).y, std::cos(radians), 1e-6) << heading;
        const float back = headingOf(glm::vec2(7 * std::sin(radians), 7 * std::cos(radians)));
        ASSERT_NEAR(std::remainder(back - heading, 360), 0, 1e-4) << heading;
    }
}

TEST(Heading, IsExactOnTheAxes) {
    EXPECT_EQ(directionOf(0), glm::vec2(0, 1));
    EXPECT_EQ(directionOf(90), glm::vec2(1, 0));
    EXPECT_EQ(directionOf(180), glm::vec2(0, -1));
    EXPECT_EQ(wrapDegrees(-180), 180);
}

TEST(HashRng, AreEvenAndDependOnTheOrderOfKeys) {
    std::array<int, 10> bins{};
    for (int key = 0; key < 100'000; ++key) {
        ++bins.at(static_cast<std::size_t>(HashRng(1).with(key).uniform() * 10));
    }
    // Each bin has a standard deviation of 95.
    EXPECT_THAT(bins, testing::Each(testing::AllOf(testing::Gt(9600), testing::Lt(10400))));
    EXPECT_NE(HashRng(1).with(2).with(3).uniform(), HashRng(1).with(3).with(2).uniform());
}

RC_GTEST_PROP(Numbers, ReadBackExactly, (double value)) {
    RC_ASSERT(parseNumber(numberText(value)).value() == value);
}

TEST(Numbers, TakeADecimalCommaUnlessItIsAmbiguous) {
    EXPECT_EQ(parseNumber(" 1,5 ").value(), 1.5);
    EXPECT_EQ(parseNumber("0,125").value(), 0.125);
    EXPECT_EQ(parseNumber("1,500").error().message,
              "\"1,500\" could mean 1500 or 1.500; write one of those");
    for (const char* text : {"", "fast", "nan", "inf", "1e999", "1.2.3"}) {
        EXPECT_FALSE(parseNumber(text)) << text;
    }
}

TEST(Csv, KeepsTextAsText) {
    EXPECT_EQ(csvCell("Red"), "Red");
    EXPECT_EQ(csvCell("a, \"b\""), "\"a, \"\"b\"\"\"");
    EXPECT_EQ(csvCell("=1+1"), "'=1+1");
}

TEST(Files, PastALimitAreRefusedByName) {
    const Scratch folder;
    QFile huge(folder.write("huge", "x"));
    ASSERT_TRUE(huge.resize((qint64{512} << 20) + 1));
    EXPECT_TRUE(readFile(huge.fileName()).error().message.contains("512 MiB"));
    ASSERT_TRUE(QImage(16'386, 1, QImage::Format_Mono).save(folder.path("wide.png")));
    EXPECT_TRUE(readImage(folder.path("wide.png")).error().message.contains("16385"));
}

} // namespace
} // namespace sandtable
