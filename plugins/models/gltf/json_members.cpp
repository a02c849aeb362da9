#include "plugins/models/gltf/json_members.h"

#include "model/core/limits.h"

#include <QByteArrayList>

namespace sandtable::models::gltf {
namespace {

/// Returns the place of the quote that closes the string which opens at `at`.
qsizetype endOfString(const QByteArray& json, qsizetype at) {
    for (++at; at < json.size() && json[at] != '"';) {
        at += json[at] == '\\' ? 2 : 1;
    }
    return at;
}

} // namespace

std::optional<JsonMembers> membersOf(const QByteArray& json) {
    JsonMembers members;
    int depth = 0;
    qsizetype start = 0;
    qsizetype colon = 0;
    for (qsizetype at = 0; at < json.size() && depth <= limits::nesting; ++at) {
        const char mark = json[at];
        if (mark == '"') {
            at = endOfString(json, at);
        } else if (mark == '{' || mark == '[') {
            start = ++depth == 1 ? at + 1 : start;
        } else if (depth == 1 && mark == ':') {
            colon = at;
        } else if (depth == 1 && (mark == ',' || mark == '}')) {
            members[json.mid(start, std::max<qsizetype>(0, colon - start))
                        .trimmed()
                        .replace('"', "")] = json.mid(colon + 1, at - colon - 1);
            start = at + 1;
            if (mark == '}') {
                return members;
            }
        } else if (mark == '}' || mark == ']') {
            --depth;
        }
    }
    return std::nullopt;
}

QByteArray joined(const JsonMembers& members) {
    QByteArrayList parts;
    for (const auto& [key, text] : members.asKeyValueRange()) {
        parts << '"' + key + "\":" + text;
    }
    return '{' + parts.join(',') + '}';
}

} // namespace sandtable::models::gltf
