#include "model/core/splicing.h"

#include <gtest/gtest.h>

#include <QByteArray>

namespace sandtable {
namespace {

std::string digitsWith(const std::vector<Splice<QByteArray>>& splices) {
    return spliced(QByteArray("0123456789"), 1, 9, splices).toStdString();
}

TEST(Splicing, InsertionsKeepTheirOrderBeforeWhatIsReplaced) {
    EXPECT_EQ(digitsWith({}), "12345678");
    EXPECT_EQ(digitsWith({{9, 9, "z"}, {3, 5, "c"}, {3, 3, "a"}, {3, 3, "b"}}), "12abc5678z");
}

TEST(Splicing, WhatLiesWithinARemovalGoesWithIt) {
    EXPECT_EQ(digitsWith({{3, 4, "lost"}, {2, 6, ""}, {6, 6, "a"}}), "1a678");
    EXPECT_EQ(digitsWith({{2, 4, "lost"}, {2, 6, ""}}), "1678");
    EXPECT_EQ(digitsWith({{2, 6, ""}, {5, 7, "a"}}), "1a78");
}

} // namespace
} // namespace sandtable
