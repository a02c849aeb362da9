#include "model/core/record_tree.h"
#include "model/core/rename_journal.h"
#include "model/document/backups.h"
#include "model/document/document.h"
#include "model/document/recovery.h"
#include "tests/support/exports.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QElapsedTimer>
#include <csignal>
#include <random>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A project whose every side file differs from those of another size.
Project withSideFiles(float size) {
    return projectOf(walledTerrain(size, {{0, 0}, {size / 4, 9}}) + "<team name='Red'/>" +
                     soldier("Red", size / 8, 0).repeated(50));
}

#ifdef Q_OS_LINUX
/// Has a copy of this process do the work over and over, and kills it at a random point.
void killDuring(const std::function<void()>& work, std::mt19937& rng) {
    std::array<int, 2> rounds{};
    ASSERT_EQ(pipe(rounds.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    for (QElapsedTimer timer; child == 0;) {
        timer.start();
        work();
        const qint64 microseconds = timer.nsecsElapsed() / 1000;
        std::ignore = write(rounds[1], &microseconds, sizeof microseconds);
    }
    close(rounds[1]);
    qint64 round = 0;
    EXPECT_EQ(read(rounds[0], &round, sizeof round), sizeof round);
    usleep(std::uniform_int_distribution<qint64>(0, round)(rng));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    close(rounds[0]);
}

TEST(Killed, WhileSavingLeavesTheOldProjectOrTheNew) {
    const std::array projects{withSideFiles(100), withSideFiles(140)};
    std::mt19937 rng(1);
    for (int trial = 0; trial < 100; ++trial) {
        const Scratch folder;
        const QString path = folder.path("p.sandtable");
        killDuring(
            [&] {
                for (const Project& project : projects) {
                    // Side files are written only when new, so those of this one go first.
                    const QByteArray current = folder.read("p.sandtable");
                    for (const QFileInfo& file :
                         QDir(folder.path("p.data")).entryInfoList(QDir::Files)) {
                        if (!current.contains(file.fileName().toUtf8())) {
                            QFile::remove(file.filePath());
                        }
                    }
                    std::ignore = saveProject(project, path);
                }
            },
            rng);
        const Project opened = openProject(path).value().project;
        ASSERT_TRUE(sameContent(opened, projects[0]) || sameContent(opened, projects[1])) << trial;
    }
}

TEST(Killed, WhileExportingLeavesTheOldFilesOrTheNew) {
    const BattlePtr battle = battleOf(soldier("Red", 0, 0) + soldier("Blue", 0, 30));
    std::mt19937 rng(1);
    for (const auto& kind : {std::pair("gltf", "/b.glb"), {"vat", ""}}) {
        const Scratch folder;
        const auto exportTo = [&](const QString& name, int last) {
            std::ignore =
                Export(kind.first, folder.path(name + kind.second), battle, {0, last}).run();
        };
        // In a child too, since a process that has started threads cannot be copied safely.
        for (const auto& whole : {std::pair("short", 3), {"long", 9}}) {
            if (fork() == 0) {
                exportTo(whole.first, whole.second);
                _exit(0);
            }
            wait(nullptr);
        }
        const std::array wholes{filesUnder(folder.path("short")), filesUnder(folder.path("long"))};
        ASSERT_NE(wholes[0], wholes[1]);
        for (int trial = 0; trial < 100; ++trial) {
            killDuring(
                [&] {
                    exportTo("out", 3);
                    exportTo("out", 9);
                },
                rng);
            finishInterruptedWrites();
            const auto left = filesUnder(folder.path("out"));
            ASSERT_TRUE(std::ranges::includes(left, wholes[0]) ||
                        std::ranges::includes(left, wholes[1]))
                << kind.first << trial;
        }
    }
}

TEST(Saving, OnAFullDiskLeavesEveryFileAndTheDocumentModified) {
    const Scratch folder;
    Document document;
    document.reset({withSideFiles(100), {}});
    ASSERT_TRUE(document.saveAs(folder.path("p.sandtable")));
    const auto before = filesUnder(folder.path());
    document.transact("Grow", [](Project& project) { project = withSideFiles(140); });

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{600, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const Status saved = document.saveAs(document.path());
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_FALSE(saved);
    EXPECT_TRUE(document.isModified());
    EXPECT_EQ(filesUnder(folder.path()), before);
}
#endif

TEST(Saving, UnderAnotherNameMovesTheOpenProjectAndItsHistoryToTheNewDataFolder) {
    const Scratch folder;
    ASSERT_EQ(sandtable(folder, "new old/p.sandtable --example skirmish").exitCode, 0);
    Document document;
    document.reset(openProject(folder.path("old/p.sandtable")).value());
    document.transact("Shorten", [](Project& project) { project.frames.set(5); });
    ASSERT_TRUE(document.saveAs(folder.path("new/q.sandtable")));
    ASSERT_TRUE(QDir(folder.path("old")).removeRecursively());
    EXPECT_FALSE(document.isModified());
    document.undo();
    ASSERT_TRUE(document.saveAs(document.path()));
    EXPECT_FALSE(folder.read("new/q.sandtable").contains("old/"));
    EXPECT_THAT(problemLines(openProject(document.path()).value()), IsEmpty());
}

#ifdef Q_OS_LINUX
TEST(Backups, AreNoEasierToReadThanTheirProject) {
    const Scratch folder;
    const QString path = folder.write("p.sandtable", "secret");
    ASSERT_TRUE(keepBackup(path, "older", 2));
    ASSERT_TRUE(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
    ASSERT_TRUE(keepBackup(path, "old", 2));
    EXPECT_EQ(QFile::permissions(path + '1'), QFile::permissions(path));
    EXPECT_EQ(QFile::permissions(path + '2'), QFile::permissions(path));
}
#endif

TEST(Backups, RotateAndDropTheOldest) {
    const Scratch folder;
    for (const char* text : {"first", "second", "third"}) {
        ASSERT_TRUE(keepBackup(folder.path("p.sandtable"), text, 2));
    }
    EXPECT_THAT(folder.files(), ElementsAre("p.sandtable1", "p.sandtable2"));
    EXPECT_EQ(folder.read("p.sandtable1"), "third");
    EXPECT_EQ(folder.read("p.sandtable2"), "second");
}

#ifdef Q_OS_LINUX
TEST(Recovery, IsOfferedOnlyOnceItsEditorHasDied) {
    const Scratch root;
    const Project project = withSideFiles(140);
    {
        Recovery living(root.path());
        ASSERT_TRUE(living.keep(project, {}));
        EXPECT_THAT(Recovery::claimAbandoned(root.path()), IsEmpty());
        living.clear();
    }
    EXPECT_THAT(filesUnder(root.path()), IsEmpty());

    if (fork() == 0) {
        Recovery dying(root.path());
        std::ignore = dying.keep(withSideFiles(100), {});
        std::ignore = dying.keep(project, "/Мои бои/p.sandtable");
        raise(SIGKILL);
    }
    wait(nullptr);
    const auto left = Recovery::claimAbandoned(root.path());
    ASSERT_EQ(left.size(), 1U);
    const OpenedProject opened = left.front()->open().value();
    EXPECT_TRUE(sameContent(opened.project, project));
    EXPECT_EQ(opened.source.file, "/Мои бои/p.sandtable");
    EXPECT_EQ(std::ranges::count_if(filesUnder(root.path()),
                                    [](const auto& file) { return file.first.endsWith(".bin"); }),
              1);
}
#endif

void addTypesUnder(const RecordType& type, std::set<const RecordType*>& types) {
    types.insert(&type);
    for (const RecordType* child : type.childTypes) {
        addTypesUnder(*child, types);
    }
}

// The files are as version 1 saved them, and are never to be made again. A new kind of record gets
// a further file.
TEST(VersionOne, OpensWholeAndSavesTheSame) {
    const Scratch folder;
    const auto saved = filesUnder(sourcePath("tests/data/version-1"));
    for (const auto& [name, bytes] : saved) {
        folder.write(name, bytes);
    }
    std::set<const RecordType*> unseen;
    addTypesUnder(Project::recordType(), unseen);
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList({"*.sandtable"})) {
        const Project project = openProject(file.filePath()).value().project;
        forEachRecord(project, [&](const Record& record) {
            unseen.erase(&record.type());
            EXPECT_THAT(record.unread, IsEmpty());
            EXPECT_EQ(dynamic_cast<const ForeignXml*>(&record), nullptr);
        });
        QDir(file.dir().filePath(file.baseName() + ".data")).removeRecursively();
        ASSERT_TRUE(saveProject(project, file.filePath()));
    }
    EXPECT_THAT(unseen, IsEmpty());
    const auto again = filesUnder(folder.path());
    ASSERT_EQ(again.size(), saved.size());
    for (const auto& [name, bytes] : saved) {
        EXPECT_EQ(again.at(name).toStdString(), bytes.toStdString());
    }
}

} // namespace
} // namespace sandtable
