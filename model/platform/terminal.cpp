#include "model/platform/terminal.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>

#include <cstdio>
#else
#include <unistd.h>
#endif

namespace sandtable {

QStringList programArguments([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef Q_OS_WIN
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int word = 0; word < count; ++word) {
        arguments << QString::fromWCharArray(words[word]);
    }
    LocalFree(words);
    return arguments;
#else
    return {argv, argv + argc};
#endif
}

void useUtf8Output() {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    static const UINT usualPage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usualPage); });
#endif
}

bool isStandardErrorATerminal() {
    return isatty(2) != 0;
}

} // namespace sandtable
