#pragma once

#include <QByteArray>
#include <QMap>
#include <optional>

namespace sandtable::models::gltf {

/// The unparsed text of each member of a JSON object, by its key. It lets a few members of a large
/// file be taken out or changed, without the cost of parsing the others twice.
using JsonMembers = QMap<QByteArray, QByteArray>;

/// Returns none unless the text holds a whole object, within the limit on nesting.
std::optional<JsonMembers> membersOf(const QByteArray& json);

QByteArray joined(const JsonMembers& members);

} // namespace sandtable::models::gltf
