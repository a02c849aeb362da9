#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

#include <QByteArray>

// The battle as a table: one CSV row per unit and frame.
namespace sandtable {

SANDTABLE_API QByteArray tracksHeader();

/// The frame's rows in unit order. Each number is the shortest text that reads back exactly.
SANDTABLE_API QByteArray trackRows(const Battle& battle, const Frame& frame);

/// The first 16 hexadecimal digits of the SHA-256 of `trackRows`.
SANDTABLE_API QString frameHash(const Battle& battle, const Frame& frame);

} // namespace sandtable
