#pragma once

#include "model/core/record_type.h"

namespace sandtable::perimeter {

/// See `Format::vocabulary`. The lists are closed: a mod cannot add to them.
QStringList vocabulary(const RecordType& type, const QString& key);

const QStringList& belligerents();
const QStringList& units();

} // namespace sandtable::perimeter
