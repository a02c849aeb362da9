#include "plugins/models/fbx/objects.h"

#include <unordered_map>

namespace sandtable::models::fbx {

QString Object::name() const {
    // Text files have "Class::name", and binary files have "name\0\1Class".
    const QByteArray text = element->text(1);
    const qsizetype end = text.indexOf('\0');
    const qsizetype colons = text.indexOf("::");
    return QString::fromUtf8(end >= 0      ? text.first(end)
                             : colons >= 0 ? text.sliced(colons + 2)
                                           : text);
}

std::vector<const Object*> Object::sources(const char* type, const char* subtype) const {
    std::vector<const Object*> found;
    for (const Link& link : links) {
        if (link.property.isEmpty() && link.source->element->name == type &&
            (!subtype || link.source->subtype() == subtype)) {
            found.push_back(link.source);
        }
    }
    return found;
}

const Element* Object::property(const QByteArray& key) const {
    for (const Element* owner : {element, defaults ? defaults : element}) {
        const std::vector<Element>& records = (*owner)["Properties70"].children;
        const auto found = std::ranges::find_if(
            records, [&](const Element& record) { return record.text() == key; });
        if (found != records.end()) {
            return &*found;
        }
    }
    return nullptr;
}

double Object::number(const QByteArray& key, double otherwise) const {
    const Element* record = property(key);
    return record ? record->number(firstValue) : otherwise;
}

glm::dvec3 Object::vector(const QByteArray& key, glm::dvec3 otherwise) const {
    const Element* record = property(key);
    return record ? glm::dvec3(record->number(firstValue), record->number(firstValue + 1),
                               record->number(firstValue + 2))
                  : otherwise;
}

Objects::Objects(const Element& root) : scene{&root["GlobalSettings"]} {
    const Element& header = root["FBXHeaderExtension"];
    const Element& timeCode = header["OtherFlags"]["TCDefinition"];
    constexpr int olderTimeCode = 127;
    if (header["FBXHeaderVersion"].integer() >= 1004 && !timeCode.values.empty() &&
        timeCode.integer() != olderTimeCode) {
        ticksPerSecond = 141'120'000;
    }
    std::map<QByteArray, const Element*> templates;
    for (const Element& type : root["Definitions"].children) {
        templates[type.text()] = &type["PropertyTemplate"];
    }
    std::unordered_map<qint64, Object*> byId{{0, &scene}};
    m_objects.reserve(root["Objects"].children.size());
    for (const Element& element : root["Objects"].children) {
        m_objects.push_back({&element, templates[element.name.toByteArray()]});
        if (element.integer() != 0) {
            byId[element.integer()] = &m_objects.back();
        }
    }
    for (const Element& connection : root["Connections"].children) {
        const auto source = byId.find(connection.integer(1));
        const auto target = byId.find(connection.integer(2));
        if (source != byId.end() && target != byId.end() && connection.text().startsWith('O')) {
            target->second->links.push_back({source->second, connection.text(3)});
        }
    }
}

std::vector<const Object*> Objects::all(const char* type) const {
    std::vector<const Object*> found;
    for (const Object& object : m_objects) {
        if (object.element->name == type) {
            found.push_back(&object);
        }
    }
    return found;
}

} // namespace sandtable::models::fbx
