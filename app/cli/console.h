#pragma once

#include "model/formats/export.h"

#include <QJsonObject>

// Results go to standard output; diagnostics and progress to standard error. Both are UTF-8.
namespace sandtable::app::cli {

/// Adds a line break. A failure to write stops the command.
void print(const QString& text);
void print(const QJsonObject& object);

/// With the digits of the float alone: 0.1, and not 0.10000000149.
QJsonValue shortest(float value);

void report(const Diagnostics& diagnostics);

/// Shows a percentage that overwrites itself, if standard error is a terminal or it is asked for.
Progress progressLine(const QString& label, bool isAskedFor = false);

} // namespace sandtable::app::cli
