#pragma once

#include "app/cli/command.h"
#include "model/document/project_file.h"

// Options that several commands share. A bad one stops the command.
namespace sandtable::app::cli {

QCommandLineOption setOption();
QCommandLineOption jsonOption();
QCommandLineOption framesOption();
QCommandLineOption forceOption();
QCommandLineOption outputOption(const QString& help);

QString requiredValue(const Invocation& call, const QString& option);

/// None if the option is absent.
std::optional<qint64> integerValue(const Invocation& call, const QString& option, Range range);

/// `A-B`, or `A` alone.
std::pair<qint64, qint64> rangeValue(const Invocation& call, const QString& option);

/// `--frames A-B` or `--frames A`, and otherwise all of the project's.
FrameRange frameRange(const Invocation& call, const Project& project);

/// Splits `KEY=VALUE`, as given to the option.
std::pair<QString, QString> keyAndValue(const QString& option, const QString& text);

/// The format of that name, which must have the ability that `isAble` tests.
const Format& formatNamed(const Invocation& call, const QString& name,
                          const std::function<bool(const Format&)>& isAble);

QCommandLineOption formatOption();

/// As each `--option` sets them. Null for a format that has none.
RecordPtr optionsFor(const Invocation& call, const Format& format);

/// Applies each `--set` in turn.
void applySettings(const Invocation& call, OpenedProject& opened);

/// The project that the command names, with `--set` applied.
OpenedProject projectOf(const Invocation& call);

/// The battle with its assets loaded, and its problems located in the file.
std::pair<BattlePtr, Diagnostics> prepare(const Invocation& call, const OpenedProject& opened);

/// The errors that count only as warnings.
enum class DowngradedErrors { None, WithStandIns, All };

/// The same for a command that goes on to fight it: problems are printed, and errors stop it.
BattlePtr battleOf(const Invocation& call, const OpenedProject& opened,
                   DowngradedErrors downgraded);

/// Tells of `--force`, if the failure is a refusal to replace a file.
Diagnostic withForceHint(Diagnostic failure);

} // namespace sandtable::app::cli
