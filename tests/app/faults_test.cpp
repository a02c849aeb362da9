#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;
using Files = std::map<QString, QByteArray>;

/// A command that writes, and one that leaves it files to replace.
struct Writer {
    const char* name;
    QString command;
    QString earlier{};
};

void PrintTo(const Writer& writer, std::ostream* stream) {
    *stream << writer.name;
}

const QString exporting = "export job/p.sandtable --option terrain=false --format ";
const QString installing = "install job/v.sandtable --format rrs-addon --game . ";
const QString retuned = "--set curveSet/v/curve/needle/signal=7 --set curveSet/v/vehicle=w";

Writer exporter(const char* format, const char* target) {
    const QString command = exporting + format + " -o " + target;
    return {format, command + " --frames 0-2", command + " --frames 0-1"};
}

class Faults : public testing::TestWithParam<Writer> {
protected:
    Faults() {
        folder.copyData("cases/games/rrs-livery");
        folder.write("job/p.sandtable", projectText("<team name='Red'/>" + soldier("Red", 0, 0) +
                                                    walledTerrain(20, {{5, 5}, {8, 8}})));
        sandtable(folder, "import cfg/vehicles/v/v.xml --into job/v.sandtable");
        folder.copyData("cases/games/gem-empty-variant");
        mockPerimeter(folder);
        folder.write("job/hull.gltf", crudeTank());
        folder.write("job/m.sandtable",
                     projectText("<model name='m' file='hull.gltf'/><chainSet name='SOLDIER'/>"));
        sandtable(folder, "import resource/entity/shed/shed.def --into job/v.sandtable");
        if (!GetParam().earlier.isEmpty()) {
            EXPECT_EQ(
                sandtableWith({"XDG_DATA_HOME=" + userData.path()}, folder, GetParam().earlier)
                    .exitCode,
                0);
        }
        before = filesUnder(folder.path());
        userDataBefore = filesUnder(userData.path());
        EXPECT_EQ(runWith("none 0").exitCode, 0);
        after = filesUnder(folder.path());
        EXPECT_TRUE(after != before);
    }

    static void restore(const Scratch& place, const Files& files) {
        QDir(place.path()).removeRecursively();
        for (const auto& [name, bytes] : files) {
            QDir().mkpath(QFileInfo(place.path(name)).path());
            QFile file(place.path(name));
            EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        }
    }

    /// Runs the command on the files as they were before.
    ProcessResult runWith(const QString& fault) {
        restore(folder, before);
        restore(userData, userDataBefore);
        return sandtableWith({"LD_PRELOAD=" SANDTABLE_FAULTS, "SANDTABLE_FAULT=" + fault,
                              "XDG_DATA_HOME=" + userData.path()},
                             folder, GetParam().command);
    }

    /// Has the fault strike at each call in turn, and returns how many calls there are.
    int atEveryCall(const QString& kind, const std::function<void(const ProcessResult&)>& check) {
        for (int call = 1;; ++call) {
            const QString fault = kind + ' ' + QString::number(call);
            SCOPED_TRACE(fault.toStdString());
            const ProcessResult ran = runWith(fault);
            if (ran.err.find("the fault struck") == std::string::npos || HasFailure()) {
                return call - 1;
            }
            check(ran);
        }
    }

    /// A side file that no saved project names yet may stay.
    [[nodiscard]] bool isAsBefore() const {
        Files now = filesUnder(folder.path());
        std::erase_if(now, [this](const auto& file) {
            return file.first.contains(".data/") && !before.contains(file.first) &&
                   after.contains(file.first) && after.at(file.first) == file.second;
        });
        return now == before;
    }

    [[nodiscard]] bool isAsAfter() const { return filesUnder(folder.path()) == after; }

    Scratch folder;
    Scratch userData;
    Files userDataBefore;
    Files before;
    Files after;
};

TEST_P(Faults, AWriteThatIsShortOrFailsGivesWholeFilesOrAnErrorAndTheOldOnes) {
    for (const auto& fault : {std::pair("full", "the disk is full"),
                              {"failing", "Input/output error"},
                              {"short", "cannot write"}}) {
        int failures = 0;
        const int calls = atEveryCall(fault.first, [&](const ProcessResult& ran) {
            if (ran.exitCode == 0) {
                EXPECT_TRUE(isAsAfter());
                return;
            }
            ++failures;
            EXPECT_EQ(ran.exitCode, 1);
            EXPECT_THAT(ran.err, HasSubstr(fault.second));
            EXPECT_TRUE(isAsBefore());
        });
        EXPECT_GT(fault.first == std::string("short") ? calls : failures, 0);
    }
}

TEST_P(Faults, CtrlCWaitsUntilAllFilesAreInPlace) {
    const int calls = atEveryCall("interrupt", [&](const ProcessResult& ran) {
        EXPECT_EQ(ran.exitCode, -1);
        EXPECT_TRUE(isAsAfter() || isAsBefore());
    });
    EXPECT_GT(calls, 0);
}

TEST_P(Faults, AKillLeavesPlainWholeFilesAndTheNextRunFinishes) {
    const int calls = atEveryCall("kill", [&](const ProcessResult& /*ran*/) {
        for (const auto& [name, bytes] : filesUnder(folder.path())) {
            EXPECT_FALSE(QFileInfo(folder.path(name)).isSymLink());
            EXPECT_TRUE(name.contains(".sandtable-") ||
                        (after.contains(name) && after.at(name) == bytes) ||
                        (before.contains(name) && before.at(name) == bytes))
                << name.toStdString();
        }
        sandtableWith({"XDG_DATA_HOME=" + userData.path()}, folder, "formats");
        EXPECT_TRUE(isAsAfter() || isAsBefore());
    });
    EXPECT_GT(calls, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Commands, Faults,
    testing::Values(
        Writer{"new", "new job/n.sandtable"},
        Writer{"import", "import cfg/vehicles/v/v.xml --into job/p.sandtable"},
        Writer{"collect", "collect job/v.sandtable"},
        Writer{"tracks", "simulate job/p.sandtable --frames 2 --tracks t.csv",
               "simulate job/p.sandtable --frames 1 --tracks t.csv"},
        exporter("gltf", "out/b.glb"), exporter("usd", "out/b.usda"), exporter("vat", "out"),
        exporter("maya", "out"),
        Writer{"addon", "export job/v.sandtable --format rrs-addon -o out " + retuned},
        Writer{"gem", "export job/v.sandtable --format gem -o out"},
        Writer{"mod", "export job/m.sandtable --format perimeter-mod -o game/mods/m"},
        Writer{"m3d", "export job/m.sandtable --format m3d --only model/m -o out/m.m3d"},
        Writer{"install", installing + retuned},
        Writer{"revert", "revert .", installing + "--set curveSet/v/curve/needle/signal=7"}));

TEST(Kills, AnExportThatTheNextRunFinishesIsNotTakenForAnEditByHand) {
    const Scratch folder;
    folder.copyData("cases/games/rrs-livery");
    sandtable(folder, "import data/animations/v --into p.sandtable");
    const QString command =
        "export p.sandtable --format rrs -o data/animations --set curveSet/v/curve/needle/signal=";
    const ProcessResult killed = sandtableWith(
        {"LD_PRELOAD=" SANDTABLE_FAULTS, "SANDTABLE_FAULT=kill 1"}, folder, command + '8');
    ASSERT_EQ(killed.exitCode, -1);
    const ProcessResult next = sandtable(folder, command + '9');
    EXPECT_THAT(next.err, HasSubstr("cut short"));
    EXPECT_EQ(next.exitCode, 0);
    EXPECT_TRUE(folder.read("data/animations/v/needle.xml").contains(">9<"));
}

TEST(FullDisk, ARenderKeepsTheEarlierPicture) {
    const Scratch folder;
    folder.write("p.sandtable", projectText(""));
    folder.write("a.png", "earlier");
    const ProcessResult ran =
        sandtableWith({"LD_PRELOAD=" SANDTABLE_FAULTS, "SANDTABLE_FAULT=full 1"}, folder,
                      "render p.sandtable -o a.png --frames 0");
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(ran.err, HasSubstr("a.png: error"));
    EXPECT_EQ(folder.read("a.png"), "earlier");
}

TEST(FullDisk, FailedStandardOutputExitsWithOne) {
    const Scratch folder;
    folder.write("p.sandtable", projectText(""));
    for (const char* command : {"info p.sandtable --json", "simulate p.sandtable", "formats",
                                "--help", "--version", "export --help"}) {
        const ProcessResult ran =
            run("sh", folder, {"-c", QString("\"$0\" %1 >/dev/full").arg(command), programPath()});
        EXPECT_EQ(ran.exitCode, 1) << command;
        EXPECT_THAT(ran.err, HasSubstr("the disk is full")) << command;
    }
}

} // namespace
} // namespace sandtable
