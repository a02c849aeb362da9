#pragma once

#include "model/formats/format_registry.h"

#include <QCommandLineParser>

namespace sandtable::app::cli {

/// The program's exit status.
enum class ExitCode { Success = 0, BadInput = 1, WrongUsage = 2 };

/// The exception that ends a command early. The command line is the one place where failures are
/// thrown: each means "print the cause and exit", which `run` does.
struct CommandFailure {
    ExitCode code;
    Diagnostic cause;
};

[[noreturn]] inline void wrongUsage(const QString& message) {
    throw CommandFailure{ExitCode::WrongUsage, {.message = message}};
}

[[noreturn]] inline void badInput(const QString& message, const QString& file = {}) {
    throw CommandFailure{ExitCode::BadInput, {.message = message, .file = file}};
}

/// Returns the result's value. A failure stops the command.
template <class T> T require(Result<T> result, ExitCode code = ExitCode::BadInput) {
    if (!result) {
        throw CommandFailure{code, result.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// What a command is run with.
struct Invocation {
    const QCommandLineParser& options;
    QString operand; ///< The file that the command works on; empty if it takes none.
    const FormatRegistry& formats;
};

/// The kind of display that a command needs. `AnyDisplay` may be a virtual one.
enum class Needs { Nothing, AnyDisplay, Desktop };

/// A subcommand of `sandtable`: its help text, its options and the function that runs it.
struct Command {
    QString name;
    QString synopsis; ///< The arguments, as the usage line shows them after the name.
    QString summary;
    QList<QCommandLineOption> options{};
    Range operands{1, 1}; ///< How many positional arguments it takes.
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
