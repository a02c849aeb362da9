#pragma once

#include "model/core/record_type.h"

namespace sandtable::perimeter {

/// See `Format::vocabulary`. The lists are closed: a mod cannot add to them.
QStringList vocabulary(const RecordType& type, const QString& key);

const QStringList& belligerents();
const QStringList& units();
/// The folders of their textures.
const QStringList& races();

/// What a node that emits a particle effect is called, until it has been given one.
constexpr const char* blankEffect = "effect: LIBRARY EFFECT";

} // namespace sandtable::perimeter
