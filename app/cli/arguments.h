#pragma once

#include "app/cli/command.h"
#include "model/document/project_file.h"

// Options that several commands share. An invalid value stops the command.
namespace sandtable::app::cli {

QCommandLineOption setOption();
QCommandLineOption jsonOption();
QCommandLineOption framesOption();
QCommandLineOption forceOption();
QCommandLineOption outputOption(const QString& help);

QString requiredValue(const Invocation& call, const QString& option);

/// Returns the option's value, which must be in range, or none if the option is absent.
std::optional<qint64> integerValue(const Invocation& call, const QString& option, Range range);

/// Parses the option's value as `A-B`, or as `A` alone.
std::pair<qint64, qint64> rangeValue(const Invocation& call, const QString& option);

/// Returns the range of `--frames A-B` or `--frames A`, or else all of the project's frames.
FrameRange frameRange(const Invocation& call, const Project& project);

/// Splits `KEY=VALUE`, as given to the option.
std::pair<QString, QString> keyAndValue(const QString& option, const QString& text);

/// Returns the format of that name, which must satisfy `isAble`.
const Format& formatNamed(const Invocation& call, const QString& name,
                          const std::function<bool(const Format&)>& isAble);

QCommandLineOption formatOption();

/// Returns the format's options with each `--option` applied, or null if the format has none.
RecordPtr optionsFor(const Invocation& call, const Format& format);

/// Applies each `--set` in turn.
void applySettings(const Invocation& call, OpenedProject& opened);

/// Opens the project that the command names, or imports any other supported file into an empty
/// project, and applies `--set`.
OpenedProject projectOf(const Invocation& call);

/// Prepares the battle with its assets loaded. Returns it with its problems, each located in its
/// file.
std::pair<BattlePtr, Diagnostics> prepare(const Invocation& call, const OpenedProject& opened);

/// Which errors count only as warnings. `WithStandIns` means those that a placeholder covers.
enum class DowngradedErrors { None, WithStandIns, All };

/// Prepares the battle for a command that goes on to use it. Problems are printed, and errors stop
/// the command.
BattlePtr battleOf(const Invocation& call, const OpenedProject& opened,
                   DowngradedErrors downgraded);

/// Appends a hint about `--force` if the failure is a refusal to replace a file.
Diagnostic withForceHint(Diagnostic failure);

} // namespace sandtable::app::cli
