#include "model/core/record_tree.h"
#include "tests/support/exports.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QJsonDocument>

// Everything under `tests/data/release-0.1` is as that release wrote or printed it.
namespace sandtable {
namespace {

using testing::IsEmpty;

QJsonObject pinned(const QString& name) {
    return QJsonDocument::fromJson(readFile(sourcePath("tests/data/release-0.1/" + name)).value())
        .object();
}

TEST(FirstRelease, ItsExamplesOpenWholeAndSaveTheSame) {
    const Scratch folder;
    folder.copyData("release-0.1/examples");
    const auto saved = filesUnder(folder.path());
    const QJsonObject records = pinned("records.json");
    ASSERT_EQ(records.size(), 7);
    for (const QString& name : records.keys()) {
        EXPECT_EQ(sandtable(folder, "info --json " + name).json(), records[name].toObject());
        const OpenedProject opened = openProject(folder.path(name)).value();
        forEachRecord(opened.project,
                      [](const Record& record) { EXPECT_THAT(record.unread, IsEmpty()); });
        EXPECT_THAT(problemLines(opened), IsEmpty());
        ASSERT_TRUE(saveProject(opened.project, folder.path(name)));
    }
    EXPECT_TRUE(filesUnder(folder.path()) == saved);
}

TEST(FirstRelease, ItsBattlesOnFlatGroundPlayTheSame) {
    const Scratch folder;
    folder.copyData("release-0.1/examples");
    const QJsonObject hashes = pinned("hashes.json");
    ASSERT_FALSE(hashes.isEmpty());
    for (const QString& battle : hashes.keys()) {
        EXPECT_EQ(sandtable(folder, "simulate --json " + battle).json()["hash"].toString(),
                  hashes[battle].toString())
            << battle.toStdString();
    }
}

// Its game is the case `rrs-livery`, with one curve changed and a clone added.
TEST(FirstRelease, ItsInstallIsReverted) {
    const Scratch folder;
    folder.copyData("release-0.1/installed");
    const auto original = filesUnder(sourcePath("tests/data/cases/games/rrs-livery"));
    ASSERT_NE(filesUnder(folder.path()), original);
    EXPECT_EQ(sandtable(folder, "revert .").exitCode, 0);
    EXPECT_EQ(sandtable(folder, "revert .").exitCode, 0);
    EXPECT_EQ(filesUnder(folder.path()), original);
}

// The page of `vat` is cut off before its first script.
TEST(FirstRelease, ItsExportsAreReplacedWithoutAFlag) {
    const Scratch folder;
    folder.copyData("release-0.1/examples");
    folder.copyData("release-0.1/exports");
    const QString battle = "p.sandtable --frames 3-4 --set team/Red/color=#336699 --format ";
    for (const auto& [target, arguments] :
         std::map<QString, QString>{{"vat", battle + "vat -o vat"},
                                    {"usd", battle + "usd -o usd/b.usda"},
                                    {"maya", battle + "maya -o maya"},
                                    {"rrs", "locomotive.sandtable --format rrs -o rrs --set "
                                            "curveSet/#0/curve/Door/signal=9"}}) {
        const auto before = filesUnder(folder.path(target));
        ASSERT_GT(before.size(), 0U);
        const ProcessResult ran = sandtable(folder, "export " + arguments);
        EXPECT_EQ(ran.exitCode, 0) << ran.err;
        EXPECT_FALSE(std::ranges::includes(filesUnder(folder.path(target)), before));
    }
}

} // namespace
} // namespace sandtable
