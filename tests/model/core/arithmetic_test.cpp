#include "model/core/arithmetic.h"
#include "model/placement/placement.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(Arithmetic, FollowsTheUsualOrderWithEitherDecimalMark) {
    for (const auto& [text, value] :
         std::vector<std::pair<const char*, double>>{{"1,5", 1.5},
                                                     {"2+3*4", 14},
                                                     {" (1,5 + 0.5) / -4 ", -0.5},
                                                     {"10-2-3", 5},
                                                     {"0.1+0.2", 0.3},
                                                     {"1e2×2", 200}}) {
        EXPECT_EQ(evaluate(text).value(), value) << text;
    }
}

TEST(Arithmetic, RefusesWhatIsNoSumOrIsAmbiguous) {
    for (const QString& text :
         QStringList{"", "2+", "(1", "1)", "1 2", "1/0", "two", "1,000*2", QString(9999, '(')}) {
        EXPECT_FALSE(evaluate(text)) << text.toStdString();
    }
}

TEST(Arithmetic, SecondsMayBeTypedWithMinutes) {
    const RecordType& type = Placement::recordType();
    EXPECT_EQ(parseTyped(*type.field("retarget"), "1:05.5").value(), FieldValue(65.5));
    EXPECT_FALSE(parseTyped(*type.field("speed"), "1:05"));
}

TEST(Arithmetic, ASumIsRoundedForAWholeNumberAndStillRangeChecked) {
    const Field& count = *Placement::recordType().field("count");
    EXPECT_EQ(parseTyped(count, "100/3").value(), FieldValue(33.0));
    EXPECT_FALSE(parseTyped(count, "2.5"));
    EXPECT_FALSE(parseTyped(count, "1-2"));
}

} // namespace
} // namespace sandtable
