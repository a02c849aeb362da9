#pragma once

#include "model/structures/part_models.h"
#include "model/structures/supports.h"
#include "tests/support/fixtures.h"

namespace sandtable {

constexpr const char* ownHouse = ":/examples/house.glb";

/// A structure `S` with a slot and a part for each entry: "NAME X Y Z", then any of the part's
/// children. Each part is a contact cube of 1 m that stands on its slot.
QByteArray cubesOf(const QByteArrayList& entries);
/// Returns the supports of the project's first structure.
Supports supportsOf(const Project& project);
/// Returns the support groups of each slot that has any, in the form "top: a | b c".
QStringList rulesOf(const Supports& supports);
/// Returns the names of the other slots that fall when the `destroyed` ones are knocked out.
std::string fallenAfter(const Supports& supports, const QStringList& destroyed);

PartModel partModelOf(const Solid& solid);
/// Returns a closed torus of 2 × `segments`² triangles.
Solid torusOf(int segments);

/// A path among the GEM samples beside the project, or empty when they are absent.
QString sampleGem(const QString& relative);

} // namespace sandtable
