#pragma once

#include "model/battle/frame.h"

#include <QByteArray>

// The battle as a table: one CSV row per unit and frame.
namespace sandtable {

QByteArray tracksHeader();

/// The frame's rows in unit order. Each number is the shortest text that reads back exactly.
QByteArray trackRows(const Battle& battle, const Frame& frame);

/// The first 16 hexadecimal digits of the SHA-256 of `trackRows`.
QString frameHash(const Battle& battle, const Frame& frame);

} // namespace sandtable
