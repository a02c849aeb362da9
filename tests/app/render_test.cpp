#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

/// Returns the mean difference between neighbouring pixels of a strip, which blur lowers.
double sharpnessOf(const QImage& picture, QRect strip) {
    return meanDifference(picture.copy(strip), picture.copy(strip.translated(1, 0)));
}

class Render : public testing::Test {
protected:
    /// A man runs across the view, 6 m from the cameras and far in front of a crowd.
    Render() {
        folder.write(
            "p.sandtable",
            projectText(
                "<team name='Red' color='#d0452f'/><camera name='A' y='1' pitch='1' distance='6'/>"
                "<camera name='B' y='1' pitch='30' distance='6'/>"
                "<placement name='Man' team='Red' count='1' x='-1' width='0.01' depth='0.01' "
                "heading='90' speed='6'>"
                "<order kind='follow'><waypoint x='90' z='0'/></order></placement>"
                "<placement name='Far' team='Red' count='80' z='70' width='80' depth='4' "
                "static='true'/>"
                "<film width='320' height='160'><shot camera='A'/><shot time='0.1' camera='B' "
                "speed='0.25'/></film>",
                "frames='8'"));
    }

    [[nodiscard]] QImage picture(const QString& arguments) const {
        const ProcessResult ran = sandtable(folder, "render p.sandtable -o one.png " + arguments);
        EXPECT_EQ(ran.exitCode, 0) << ran.err;
        return QImage(folder.path("one.png"));
    }

    Scratch folder;
};

TEST_F(Render, FollowsTheShotsAndTheirSlowMotion) {
    ASSERT_EQ(sandtable(folder, "render p.sandtable -o film/#.png --frames 2-4").exitCode, 0);
    ASSERT_EQ(QDir(folder.path("film")).entryList(QDir::Files).size(), 1 + 2 * 4);
    const auto ofFilm = [&](int number) {
        return QImage(folder.path(QString("film/%1.png").arg(number)));
    };
    EXPECT_EQ(ofFilm(2).size(), QSize(320, 160));
    EXPECT_EQ(ofFilm(2), picture("--frames 2 --camera A"));
    EXPECT_EQ(ofFilm(7), picture("--frames 4 --camera B"));
    EXPECT_GT(meanDifference(ofFilm(3), ofFilm(4)), 0);
    EXPECT_LT(meanDifference(ofFilm(3), ofFilm(4)), meanDifference(ofFilm(3), ofFilm(7)));

    // Three frames and six in slow motion are 27 pictures, of 1,470 stereo samples each.
    ASSERT_EQ(sandtable(folder, "render p.sandtable -o film.wav").exitCode, 0);
    EXPECT_NEAR(folder.read("film.wav").size(), 27 * 1470 * 4, 100);
}

TEST_F(Render, BlursWhatIsOutOfFocusOrMoving) {
    const QRect crowd(0, 72, 100, 8);
    const QRect man(150, 90, 60, 20);
    const QImage plain = picture("--frames 2");
    const QImage shallow = picture("--frames 2 --set camera/A/depthOfField=5");
    EXPECT_LT(sharpnessOf(shallow, crowd), sharpnessOf(plain, crowd) / 2);
    EXPECT_GT(sharpnessOf(shallow, man), sharpnessOf(plain, man) * 0.8);
    const QImage streaked = picture("--frames 2 --set camera/A/motionBlur=1");
    EXPECT_GT(meanDifference(streaked.copy(man), plain.copy(man)), 3);
    EXPECT_LT(meanDifference(streaked.copy(crowd), plain.copy(crowd)), 0.5);
}

TEST_F(Render, ADraftShowsTheSameSceneAndHiddenArmiesToo) {
    const QImage best = picture("--frames 2");
    const QImage draft = picture("--frames 2 --draft --set placement/Man/hidden=true");
    EXPECT_NE(draft, best);
    EXPECT_NEAR(countPixels(draft, isRed), countPixels(best, isRed),
                countPixels(best, isRed) / 2.0);
}

#ifdef Q_OS_LINUX
TEST_F(Render, AnFfmpegWithoutH264IsNamedAsTheCause) {
    QFile::setPermissions(
        folder.write("bin/ffmpeg", "#!/bin/sh\necho ' V..... mpeg4  MPEG-4 part 2'\n"),
        QFile::ReadOwner | QFile::ExeOwner);
    const ProcessResult ran =
        sandtableWith({"PATH=" + folder.path("bin:") + qEnvironmentVariable("PATH")}, folder,
                      "render p.sandtable -o film.mp4");
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(ran.out + ran.err, testing::HasSubstr("has no H.264 encoder"));
    EXPECT_FALSE(QFileInfo::exists(folder.path("film.mp4")));
}
#endif

} // namespace
} // namespace sandtable
