#pragma once

#include "model/chains/chain.h"
#include "model/platform/export.h"

#include <QPoint>
#include <map>

namespace sandtable {

/// Returns a column and a row for each of the group's nodes, on a grid a little wider than it is
/// high. Where possible, neighbours are adjacent, and chains cross neither nodes nor each other.
SANDTABLE_API std::map<QString, QPoint> gridLayoutOf(const ChainGroup& group);

} // namespace sandtable
