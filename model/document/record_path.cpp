#include "model/document/record_path.h"

#include "model/core/record_index.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

#include <QStringList>
#include <QUrl>
#include <algorithm>

namespace sandtable {
namespace {

QString encodeName(QString name) {
    return name.replace('%', "%25").replace('/', "%2F").replace('#', "%23").replace('=', "%3D");
}

const Record* childNamed(const Record& parent, const RecordType& type, const QString& segment) {
    if (!segment.startsWith('#')) {
        return parent.child(type, QUrl::fromPercentEncoding(segment.toUtf8()));
    }
    bool isNumber = false;
    const qsizetype number = segment.mid(1).toLongLong(&isNumber);
    const std::vector<const Record*> siblings = parent.all(type);
    return isNumber && number >= 0 && number < std::ssize(siblings) ? siblings[number] : nullptr;
}

QString nameSegment(const Record& parent, const Record& child) {
    if (!child.name.isEmpty() && parent.child(child.type(), child.name) == &child) {
        return encodeName(child.name);
    }
    if (const RecordIndex* index = parent.index.get()) {
        return '#' + QString::number(index->numberInType[index->childHolding.at(child.id)]);
    }
    const std::vector<const Record*> siblings = parent.all(child.type());
    return '#' + QString::number(std::ranges::find(siblings, &child) - siblings.begin());
}

QString keysOf(const RecordType& type) {
    QStringList keys;
    for (const Field& field : type.fields) {
        keys << field.key;
    }
    for (const RecordType* child : type.childTypes) {
        keys << child->element;
    }
    return keys.join(", ");
}

} // namespace

Result<PathTarget> resolvePath(const Project& project, const QString& path) {
    const Record* record = &project;
    QStringList rest = path.split('/');
    while (!rest.isEmpty()) {
        const QString key = rest.takeFirst();
        if (const Field* field = record->type().field(key); field && rest.isEmpty()) {
            return PathTarget{record, field};
        }
        const RecordType* type = record->type().childType(key);
        if (!type) {
            return failure(Text::tr("the path \"%1\" is unknown: in place of \"%2\" use one of %3")
                               .arg(path, key, keysOf(record->type())));
        }
        const QString name = type->single ? "#0" : rest.isEmpty() ? QString() : rest.takeFirst();
        record = name.isEmpty() ? nullptr : childNamed(*record, *type, name);
        if (!record) {
            return failure(Text::tr("the path \"%1\" is unknown: there is no %2 named \"%3\"")
                               .arg(path, key, name));
        }
    }
    return PathTarget{record};
}

QString pathOf(const Project& project, RecordId id) {
    const std::vector<const Record*> route = routeTo(project, id);
    QStringList segments;
    for (std::size_t depth = 1; depth < route.size(); ++depth) {
        const RecordType& type = route[depth]->type();
        if (&type == &ForeignXml::recordType()) {
            break;
        }
        segments << type.element;
        if (!type.single) {
            segments << nameSegment(*route[depth - 1], *route[depth]);
        }
    }
    return segments.join('/');
}

} // namespace sandtable
