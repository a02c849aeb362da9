#include "tests/consumers/consumer.h"
#include "tests/support/pixels.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

/// Blender and Godot play the whole of the example `ford`.
class Ford : public ConsumerTest {
protected:
    void SetUp() override {
        sandtable(folder, "new p.sandtable --example ford");
        writeTracks(300);
    }

    /// The pictures are compared at an eighth of their size, which hides noise and blades of grass.
    void expectToLookLikeRender(const QString& file) const {
        const auto shrunk = [](const QImage& image) {
            return image.scaled(pictureSize / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage theirs(folder.path(file));
        const QImage ours = renderOf(shownFrame, pictureSize, "Battle");
        ASSERT_EQ(theirs.size(), pictureSize);
        const double difference = meanDifference(shrunk(theirs), shrunk(ours));
        std::cout << "The picture differs from render's by " << difference << " of 255\n";
        EXPECT_LT(difference, 12);
        EXPECT_NEAR(countPixels(theirs, isRed), countPixels(ours, isRed),
                    countPixels(ours, isRed) / 2.0);
        if (const QString keep = qEnvironmentVariable("SANDTABLE_KEEP_PICTURES"); !keep.isEmpty()) {
            theirs.save(keep + '/' + testing::UnitTest::GetInstance()->current_test_info()->name() +
                        ".png");
            ours.save(keep + "/render.png");
        }
    }

    void expectGodotToPlay(const QString& renderer) const {
        exportAs("vat -o vat --option page=false");
        EXPECT_EQ(playVat({"--path", "vat"}, renderer, shownFrame), deathsInTracks());
        expectToLookLikeRender("godot.png");
    }

    static constexpr int shownFrame = 900;
};

TEST_F(Ford, PlaysInBlenderFromASavedFile) {
    buildBlend("");
    std::ignore =
        checkBlend({"--picture", QString::number(shownFrame), QString::number(pictureSize.width()),
                    QString::number(pictureSize.height()), folder.path("blender.png")});
    expectToLookLikeRender("blender.png");
}

TEST_F(Ford, PlaysInGodotsForwardRenderer) {
    expectGodotToPlay("forward_plus");
}

TEST_F(Ford, PlaysInGodotsCompatibilityRenderer) {
    expectGodotToPlay("gl_compatibility");
}

} // namespace
} // namespace sandtable
