#pragma once

#include "model/formats/format_registry.h"

#include <QCommandLineParser>

namespace sandtable::app::cli {

enum class ExitCode { Success = 0, BadInput = 1, WrongUsage = 2 };

/// Ends a command early. The command line is the one place where failures are thrown: every one
/// of them means "print this and exit", which `run` does.
struct Stop {
    ExitCode code;
    Diagnostic cause;
};

[[noreturn]] inline void wrongUsage(const QString& message) {
    throw Stop{ExitCode::WrongUsage, {.message = message}};
}

[[noreturn]] inline void badInput(const QString& message, const QString& file = {}) {
    throw Stop{ExitCode::BadInput, {.message = message, .file = file}};
}

/// The result's value; a failure stops the command.
template <class T> T require(Result<T> result, ExitCode code = ExitCode::BadInput) {
    if (!result) {
        throw Stop{code, result.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// What a command is run with.
struct Invocation {
    const QCommandLineParser& options;
    QString operand; ///< The file that it works on; empty if it takes none.
    const FormatRegistry& formats;
};

/// What a command needs from Qt.
enum class Needs { Nothing, AnyDisplay, Desktop };

struct Command {
    QString name;
    QString synopsis; ///< What follows the name.
    QString summary;
    QList<QCommandLineOption> options{};
    Range operands{1, 1};
    Needs needs = Needs::Nothing;
    std::function<ExitCode(const Invocation&)> run{};
};

Command editCommand();
Command newCommand();
Command importCommand();
Command collectCommand();
Command exportCommand();
Command installCommand();
Command revertCommand();
Command simulateCommand();
Command renderCommand();
Command checkCommand();
Command infoCommand();
Command probeCommand();
Command formatsCommand();

} // namespace sandtable::app::cli
