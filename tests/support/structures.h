#pragma once

#include "model/structures/part_models.h"
#include "model/structures/supports.h"
#include "tests/support/fixtures.h"

namespace sandtable {

constexpr const char* ownHouse = ":/examples/house.glb";

/// A structure `S` with a slot and a part for each entry: "NAME X Y Z", then any of the part's
/// children. Each part is a contact cube of 1 m that stands on its slot.
QByteArray cubesOf(const QByteArrayList& entries);
/// Those of the project's first structure.
Supports supportsOf(const Project& project);
/// Each slot's groups, such as "top: a | b c", for those that have any.
QStringList rulesOf(const Supports& supports);
/// The slots that fall, besides those named.
std::string fallenAfter(const Supports& supports, const QStringList& destroyed);

PartModel partModelOf(const Solid& solid);
/// A closed ring of that many segments squared, times two, triangles.
Solid torusOf(int segments);

/// A path among the GEM samples beside the project, or empty when they are absent.
QString sampleGem(const QString& relative);

} // namespace sandtable
