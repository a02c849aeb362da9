#pragma once

#include "model/core/record_type.h"

namespace sandtable::perimeter {

/// Returns the identifiers that the game knows for a field; see `Format::vocabulary`. The lists are
/// closed: a mod cannot add to them.
QStringList vocabulary(const RecordType& type, const QString& key);

/// The game's factions, without `belligerentPrefix`.
const QStringList& belligerents();
/// The game's unit ids, without `unitPrefix`.
const QStringList& units();
/// The game's races. Each is also the name of the folder of that race's textures.
const QStringList& races();

/// The placeholder name of a node that emits a particle effect, until the effect is chosen.
constexpr const char* blankEffect = "effect: LIBRARY EFFECT";

} // namespace sandtable::perimeter
