#include "model/curves/recording.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

TEST(Recording, IsReadAsSpreadsheetsSaveIt) {
    const Scratch folder;
    Signal speed;
    speed.name = "Speed";
    for (const QByteArray& text :
         {QByteArray("t,other,speed\n10,0,1\n12,0,2.5\n"),
          QByteArray("\xef\xbb\xbfsep=;\r\nTrip, day "
                     "one\r\nt;other;\"SPEED\"\r\n\r\n10;0;1,000\r\n11;5;\r\n12;0; 2,5\r\n;;"),
          QByteArray("t,remarks,speed\n0,checked,1\n2,a bump,2.5"), QByteArray("0\t1\n2\t2.5")}) {
        const Track<float> track =
            readRecording(folder.write("r.csv", text)).value().trackFor(speed).value();
        EXPECT_FLOAT_EQ(track.at(1), 1.75) << text.toStdString();
    }
    EXPECT_EQ(readRecording(folder.write("r.csv", "t,a\n1,2\n0,3")).error().line, 3);
    EXPECT_EQ(readRecording(folder.write("r.csv", "t,a\n1,2\n2,x"))->trackFor(speed).error().line,
              3);
    EXPECT_FALSE(readRecording(folder.write("r.csv", "t,a\n")));
    EXPECT_EQ(readRecording(folder.write("r.csv", "t,a,\n1,2,\n")).value().columns.size(), 1U);
}

TEST(Recording, ASpoiltFirstRowIsNotTakenForHeadings) {
    const Scratch folder;
    for (const QByteArray time : {"NaN", "n/a", "", "#DIV/0!", "#N/A"}) {
        const Result<Recording> read =
            readRecording(folder.write("r.csv", "# Trip\nt,a\n" + time + ",2\n1,3"));
        ASSERT_FALSE(read) << time.toStdString();
        EXPECT_EQ(read.error().line, 3);
    }
}

Result<Track<float>> recordedTrack(const QString& path, const char* name = "Pressure") {
    Signal signal;
    signal.name = name;
    return readRecording(path).and_then(
        [&](const Recording& table) { return table.trackFor(signal); });
}

TEST(Recording, ARowOfUnitsOrAGapInAnotherColumnChangesNothing) {
    const QString folder = sourcePath("tests/data/cases/games/rrs-recordings") + '/';
    EXPECT_THAT(recordedTrack(folder + "units-row.csv").value().values, testing::ElementsAre(5, 6));
    EXPECT_THAT(recordedTrack(folder + "nan-elsewhere.csv").value().values,
                testing::ElementsAre(1, 2));
    EXPECT_EQ(recordedTrack(folder + "nan-elsewhere.csv", "Temp").error().line, 3);
}

TEST(Recording, CountsSecondsFromClockTimesAndOtherUnits) {
    const Scratch folder;
    for (const char* text :
         {"t,Pressure\n14:02:30,1\n14:04:00.5,2", "t;Pressure\n00:10;1\n01:40,5;2",
          "t,Pressure\n23:59:00,1\n00:00:30.5,2", "t,Pressure\n11:59:00 AM,1\n12:00:30.5 PM,2",
          "t,Pressure\n2024-02-29T23:59:00Z,1\n2024-03-01T00:00:30.5Z,2",
          "t;Pressure\n31.12.2023 23:59:00;1\n01.01.2024 00:00:30,5;2",
          "t,Pressure\n[ms],[bar]\n500,1\n91000,2", "Time (ms),Pressure\n0,1\n90500,2"}) {
        EXPECT_THAT(recordedTrack(folder.write("r.csv", text)).value().times,
                    testing::ElementsAre(0, 90.5))
            << text;
    }
    for (const char* text :
         {"t,Pressure\n2024-05-01 14:02,1\n2024-05-01 14:04,2",
          "t,Pressure\nhh:mm,bar\n14:02,1\n14:04,2", "Time (min),Pressure\n,bar\n1,1\n3,2"}) {
        EXPECT_THAT(recordedTrack(folder.write("r.csv", text)).value().times,
                    testing::ElementsAre(0, 120))
            << text;
    }
}

} // namespace
} // namespace sandtable
