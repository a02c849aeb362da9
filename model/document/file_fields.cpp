#include "model/document/file_fields.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"

namespace sandtable {
namespace {

/// Returns the path in the field, or an empty string if it is not a file field or is unset.
QString pathIn(const Record& record, const Field& field) {
    return field.kind == FieldKind::File ? fieldText(field.get(record).value_or(QString()))
                                         : QString();
}

} // namespace

void forEachFileField(const Record& root, const FileFieldVisit& visit) {
    forEachRecord(root, [&](const Record& record) {
        for (const Field& field : record.type().fields) {
            if (const QString path = pathIn(record, field); !path.isEmpty()) {
                visit(record, field, path);
            }
        }
    });
}

RecordPtr PathReplacer::replaced(const RecordPtr& record) {
    if (m_moved.empty()) {
        return record;
    }
    if (const auto known = m_results.find(record); known != m_results.end()) {
        return known->second;
    }
    const std::shared_ptr<Record> copy = record->clone();
    bool hasMovedFile = false;
    for (const Field& field : record->type().fields) {
        if (const auto moved = m_moved.find(pathIn(*record, field)); moved != m_moved.end()) {
            field.set(*copy, moved->second);
            hasMovedFile = true;
        }
    }
    for (RecordPtr& child : copy->children) {
        child = replaced(child);
    }
    return m_results[record] = hasMovedFile || copy->children != record->children ? copy : record;
}

} // namespace sandtable
