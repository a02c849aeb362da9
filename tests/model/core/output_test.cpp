#include "model/core/output_files.h"
#include "model/core/rename_journal.h"
#include "tests/support/exports.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <csignal>
#include <thread>

#ifdef Q_OS_LINUX
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace sandtable {
namespace {

using testing::AnyOf;
using Files = std::map<QString, QByteArray>;

TEST(OutputFiles, LeaveNothingBehindUntilCommitted) {
    const Scratch folder;
    folder.write("a", "old");
    {
        OutputFiles output;
        ASSERT_TRUE(output.write(folder.path("a"), "new"));
        ASSERT_TRUE(output.write(folder.path("b"), "new"));
    }
    EXPECT_EQ(folder.files(), QStringList{"a"});
    EXPECT_EQ(folder.read("a"), "old");
}

/// An earlier export, and a file of the user's beside it.
const Files earlier{{"a", "old a"}, {"data/b", "old b"}, {"data/mine", "mine"}};
const Files written{{"a", "new a"}, {"data/b", "new b"}, {"more/deep/c", "new c"}};
const Files later{
    {"a", "new a"}, {"data/b", "new b"}, {"data/mine", "mine"}, {"more/deep/c", "new c"}};

Status writeAll(const Scratch& folder, const Files& files) {
    OutputFiles output;
    for (const auto& [name, bytes] : files) {
        std::ignore = output.write(folder.path(name), bytes);
    }
    return output.commit();
}

Files readBack(const Scratch& folder) {
    Files found;
    for (const auto& [name, bytes] : later) {
        if (const Result<QByteArray> read = readFile(folder.path(name))) {
            found[name] = *read;
        }
    }
    return found;
}

#ifdef Q_OS_LINUX
enum class Outcome { Killed, Finished, Untraceable };

/// Has a copy of this process do the work, and kills it as it makes one more system call than that.
Outcome killAfter(int calls, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0) {
            raise(SIGSTOP);
            work();
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (!WIFSTOPPED(status)) {
        return Outcome::Untraceable;
    }
    // It stops on the way into each call, and on the way out.
    for (int stop = 0; stop < 2 * calls && WIFSTOPPED(status); ++stop) {
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        waitpid(child, &status, 0);
    }
    if (!WIFSTOPPED(status)) {
        return Outcome::Finished;
    }
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    return Outcome::Killed;
}

TEST(OutputFiles, AKillAtAnySystemCallLeavesWholeFilesAndTheNextRunAllOldOrAllNew) {
    std::set<Files> seen;
    Outcome outcome = Outcome::Killed;
    for (int calls = 0; outcome == Outcome::Killed; ++calls) {
        const Scratch folder;
        for (const auto& [name, bytes] : earlier) {
            folder.write(name, bytes);
        }
        outcome = killAfter(calls, [&] { std::ignore = writeAll(folder, written); });
        if (outcome == Outcome::Untraceable) {
            GTEST_SKIP() << "this system does not let a test trace its child";
        }
        for (const auto& [name, bytes] : readBack(folder)) {
            ASSERT_FALSE(QFileInfo(folder.path(name)).isSymLink()) << calls;
            ASSERT_TRUE(bytes == later.at(name) || bytes == earlier.at(name)) << calls;
        }
        finishInterruptedWrites();
        const Files left = filesUnder(folder.path());
        ASSERT_THAT(left, AnyOf(earlier, later)) << calls;
        seen.insert(left);
    }
    EXPECT_EQ(seen.size(), 2U);
}

/// Has a copy of this process do the work while that system call fails. None if that cannot be
/// arranged.
std::optional<bool> succeedsWhileFailing(int call, int error, const std::function<Status()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        std::array<sock_filter, 4> rules{
            {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
             BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<unsigned>(call), 0, 1),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
        const sock_fprog filter{rules.size(), rules.data()};
        const bool isArranged = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                                prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
        _exit(!isArranged ? 2 : work() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WEXITSTATUS(status) == 2 ? std::nullopt : std::optional(status == 0);
}

TEST(OutputFiles, ChangeNothingIfTheDiskFailsToTakeTheirBytes) {
    const Scratch folder;
    for (const auto& [name, bytes] : earlier) {
        folder.write(name, bytes);
    }
    const std::optional<bool> succeeds =
        succeedsWhileFailing(SYS_fsync, ENOSPC, [&] { return writeAll(folder, written); });
    if (!succeeds) {
        GTEST_SKIP() << "this system does not let a test make its child's calls fail";
    }
    EXPECT_FALSE(*succeeds);
    EXPECT_EQ(filesUnder(folder.path()), earlier);
}

TEST(OutputFiles, KeepTheUsersLinksAndPermissions) {
    const Scratch folder;
    const QFile::Permissions permissions =
        QFile::permissions(folder.write("a", "old")) | QFile::ExeOwner | QFile::ExeUser;
    ASSERT_TRUE(QFile::setPermissions(folder.path("a"), permissions));
    ASSERT_TRUE(QFile::link(folder.write("elsewhere/b", "old"), folder.path("b")));
    ASSERT_TRUE(writeAll(folder, {{"a", "new a"}, {"b", "new b"}}));
    EXPECT_EQ(QFile::permissions(folder.path("a")), permissions);
    EXPECT_TRUE(QFileInfo(folder.path("b")).isSymLink());
    EXPECT_EQ(folder.read("elsewhere/b"), "new b");
}

TEST(OutputFiles, AreWrittenThroughALinkThatLeadsNowhereYet) {
    const Scratch folder;
    ASSERT_TRUE(QFile::link(folder.path("notYet"), folder.path("a")));
    ASSERT_TRUE(writeAll(folder, {{"a", "new a"}, {"b", "new b"}}));
    EXPECT_EQ(filesUnder(folder.path()),
              (Files{{"a", "new a"}, {"b", "new b"}, {"notYet", "new a"}}));
}
#endif

TEST(OutputFiles, TakeLongPathsWithSpacesAndCyrillic) {
    const Scratch folder;
    const QString path = folder.path(QString("Мои бои и прочее/").repeated(20) + "бой 1.txt");
    ASSERT_TRUE(writeFile(path, "old"));
    ASSERT_TRUE(writeFile(path, "new"));
    EXPECT_EQ(readFile(path).value(), "new");
}

TEST(OutputFiles, ReplaceAFileThatAnotherProgramHasOpenForAMoment) {
    const Scratch folder;
    QFile held(folder.write("a", "old"));
    ASSERT_TRUE(held.open(QIODevice::ReadOnly));
    const std::jthread closer([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        held.close();
    });
    ASSERT_TRUE(writeFile(folder.path("a"), "new"));
    EXPECT_EQ(folder.read("a"), "new");
}

#ifdef Q_OS_WIN
TEST(OutputFiles, LeaveAFileThatStaysOpenWholeAndSayWhy) {
    const Scratch folder;
    QFile held(folder.write("a", "old"));
    ASSERT_TRUE(held.open(QIODevice::ReadOnly));
    EXPECT_THAT(writeFile(folder.path("a"), "new").error().message.toStdString(),
                testing::HasSubstr("Another program has it open"));
    EXPECT_EQ(filesUnder(folder.path()), Files({{"a", "old"}}));
}

TEST(OutputFiles, ReplaceNoneWhileALaterOneStaysOpen) {
    const Scratch folder;
    folder.write("a", "old");
    QFile held(folder.write("b", "old"));
    ASSERT_TRUE(held.open(QIODevice::ReadOnly));
    OutputFiles output;
    ASSERT_TRUE(output.write(folder.path("a"), "new") && output.write(folder.path("b"), "new"));
    EXPECT_FALSE(output.commit());
    EXPECT_EQ(folder.read("a"), "old");
}
#endif

TEST(OutputFiles, AreNotCommittedOnceASpoolHasFailed) {
    const Scratch folder;
    OutputFiles output;
    ASSERT_TRUE(output.write(folder.path("a"), "new"));
    output.spoolBeside(folder.path("missing/a")).append("lost");
    EXPECT_THAT(output.commit().error().message.toStdString(), testing::HasSubstr("cannot write"));
    EXPECT_FALSE(QFileInfo::exists(folder.path("a")));
}

RC_GTEST_PROP(Spool, ListsThatGrowSideBySideReadBackWhole,
              (const std::vector<std::uint8_t>& turns)) {
    const Scratch folder;
    Spool spool(folder.path("out"));
    std::vector lists(3, SpooledList<int>(spool));
    std::vector<std::vector<int>> expected(lists.size());
    int number = 0;
    for (const std::uint8_t turn : turns) {
        for (int count = 0; count < turn; ++count) {
            lists[turn % 3].append(++number);
            expected[turn % 3].push_back(number);
        }
        RC_ASSERT(lists[turn % 3].all() == expected[turn % 3]);
    }
    // All but the latest have left the memory.
    RC_ASSERT(spool.size() >= number * 4 - 3 * 512);
    RC_ASSERT(spool.status().has_value());
}

} // namespace
} // namespace sandtable
