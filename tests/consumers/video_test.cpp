#include "tests/support/exports.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

class Video : public testing::Test {
protected:
    Video() { sandtable(folder, "new p.sandtable --example skirmish"); }

    /// A line of the manual, with the program on the path.
    [[nodiscard]] ProcessResult shell(const QString& line) const {
        return run("sh", folder,
                   {"-c", "PATH=\"$0:$PATH\"; " + line, QCoreApplication::applicationDirPath()});
    }

    Scratch folder;
};

TEST_F(Video, FfmpegPlaysAnMp4WhateverItIsNamed) {
    const QString name = "-i \"Бой\" concat:a|b %d.mp4";
    ASSERT_EQ(run(QCoreApplication::applicationDirPath() + "/sandtable", folder,
                  {"render", "p.sandtable", "--output=" + name, "--frames", "100-111", "--size",
                   "481x270"})
                  .exitCode,
              0);
    ASSERT_TRUE(QFile::rename(folder.path(name), folder.path("film.mp4")));
    EXPECT_EQ(shell("ffprobe -v error -count_frames -of csv=p=0 -show_entries "
                    "stream=codec_name,width,height,r_frame_rate,nb_read_frames film.mp4")
                  .out,
              "h264,482,270,30/1,12\n");
    ASSERT_EQ(shell("ffmpeg -v error -i film.mp4 %d.png && sandtable render p.sandtable -o "
                    "last.png --frames 111 --size 481x270")
                  .exitCode,
              0);
    const QImage last(folder.path("last.png"));
    EXPECT_LT(meanDifference(last, QImage(folder.path("12.png"))), 3);
    EXPECT_LT(meanDifference(last, QImage(folder.path("12.png"))),
              meanDifference(last, QImage(folder.path("1.png"))));
}

TEST_F(Video, GnuParallelSplitsARenderAndChangesNoPixel) {
    ASSERT_EQ(
        shell("sandtable render p.sandtable -o whole/####.png --size 320x180 --frames 200-211")
            .exitCode,
        0);
    const ProcessResult ran =
        shell("seq 200 4 211 | parallel sandtable render p.sandtable -o split/####.png "
              "--size 320x180 --frames '{}-{= $_ += 3 =}'");
    ASSERT_EQ(ran.exitCode, 0) << ran.err;
    EXPECT_EQ(filesUnder(folder.path("split")).size(), 12U);
    EXPECT_TRUE(filesUnder(folder.path("split")) == filesUnder(folder.path("whole")));
}

TEST_F(Video, GnuParallelSplitsASweepOfSeeds) {
    const ProcessResult whole = sandtable(folder, "simulate p.sandtable --seeds 1-6");
    EXPECT_EQ(std::ranges::count(whole.out, '\n'), 7);
    EXPECT_EQ(shell("seq 1 2 6 | parallel --keep-order sandtable simulate p.sandtable --threads 1 "
                    "--seeds '{}-{= $_ += 1 =}' | awk 'NR == 1 || !/^seed,/'")
                  .out,
              whole.out);
}

} // namespace
} // namespace sandtable
