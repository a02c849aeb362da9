#pragma once

#include "model/formats/export.h"

#include <QJsonObject>

// Results go to standard output; diagnostics and progress to standard error. Both are UTF-8.
namespace sandtable::app::cli {

/// Prints the text and a line break. A failure to write stops the command.
void print(const QString& text);
void print(const QJsonObject& object);

/// Returns the shortest JSON number that identifies the float: 0.1, not 0.10000000149.
QJsonValue shortest(float value);

void report(const Diagnostics& diagnostics);

/// Prints a remark that is no problem to standard error.
void note(const QString& text);

/// Returns a callback that shows a percentage on one line of standard error, if that is a terminal
/// or `isAskedFor` is set.
Progress progressLine(const QString& label, bool isAskedFor = false);

} // namespace sandtable::app::cli
