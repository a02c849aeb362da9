#include "viewport/label_layout.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(LabelLayout, RefusesWhatOverlapsAnEarlierLabel) {
    viewport::LabelLayout layout;
    EXPECT_TRUE(layout.claim({-10, 60, 200, 16}));
    EXPECT_FALSE(layout.claim({180, 70, 50, 16}));
    EXPECT_FALSE(layout.claim({-50, 50, 45, 16}));
    EXPECT_TRUE(layout.claim({180, 76, 50, 16})); // A refused label takes no room.
}

} // namespace
} // namespace sandtable
