#include "model/platform/processes.h"

#include <gtest/gtest.h>

#include <QProcess>

#ifdef Q_OS_WIN
#include <windows.h>

namespace sandtable {
namespace {

/// Starts a child that never ends by itself, and stops dead with the child's id as the exit code.
void crashWithAChild() {
    QProcess child;
    endWithParent(child, ChildEnding::Killed);
    child.start("cmd", {"/c", "for /l %i in (1,0,2) do @rem"});
    child.waitForStarted();
    TerminateProcess(GetCurrentProcess(), child.waitForFinished(500) ? 0 : child.processId());
}

TEST(Processes, AChildEndsWithAParentThatCrashes) {
    int child = 0;
    ASSERT_EXIT(
        crashWithAChild(), [&](int code) { return (child = code) != 0; }, "");
    const HANDLE process = OpenProcess(SYNCHRONIZE | PROCESS_TERMINATE, FALSE, child);
    EXPECT_TRUE(!process || WaitForSingleObject(process, 10'000) == WAIT_OBJECT_0);
    TerminateProcess(process, 1);
}

} // namespace
} // namespace sandtable
#endif
