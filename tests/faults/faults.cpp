// A library that tests preload into the program, to make the system fail it at a chosen call.
// SANDTABLE_FAULT is a kind and the number of the call, from 1:
//
//   full N       The Nth write to a file takes half of its bytes, and the disk is then full.
//   short N      The Nth write takes half of its bytes, and the others succeed.
//   failing N    The Nth write fails, and the others succeed.
//   kill N       SIGKILL comes before the Nth rename.
//   interrupt N  SIGINT does.
//
// When the fault strikes, the library says so on standard error.

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

namespace {

struct Fault {
    Fault() {
        const char* text = std::getenv("SANDTABLE_FAULT");
        std::istringstream(text ? text : "") >> kind >> call;
        unsetenv("SANDTABLE_FAULT"); // The program's children are left in peace.
    }

    /// Counts a call, and returns whether it is the chosen one.
    bool strikes() {
        const bool isChosen = ++calls == call;
        if (isChosen) {
            std::fputs("the fault struck\n", stderr);
        }
        return isChosen;
    }

    [[nodiscard]] bool isSignal() const { return kind == "kill" || kind == "interrupt"; }

    std::string kind;
    int call = 0;
    std::atomic<int> calls = 0;
} fault;

template <class Function> Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

bool isFile(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

void noteRename() {
    if (fault.isSignal() && fault.strikes()) {
        kill(getpid(), fault.kind == "kill" ? SIGKILL : SIGINT);
    }
}

} // namespace

// The labels give these the C library's names, without declaring its functions a second time.
extern "C" {
ssize_t faultyWrite(int descriptor, const void* bytes, size_t size) asm("write");
int faultyRename(const char* from, const char* to) asm("rename");
}

ssize_t faultyWrite(int descriptor, const void* bytes, size_t size) {
    static auto* const usual = real<decltype(faultyWrite)>("write");
    if (fault.call == 0 || fault.isSignal() || !isFile(descriptor)) {
        return usual(descriptor, bytes, size);
    }
    const bool strikes = fault.strikes();
    const bool isFull = fault.kind == "full" && fault.calls >= fault.call;
    if (strikes && fault.kind != "failing" && size > 1) {
        return usual(descriptor, bytes, size / 2);
    }
    if (isFull || (strikes && fault.kind == "failing")) {
        errno = isFull ? ENOSPC : EIO;
        return -1;
    }
    return usual(descriptor, bytes, size);
}

int faultyRename(const char* from, const char* to) {
    noteRename();
    return real<decltype(faultyRename)>("rename")(from, to);
}
