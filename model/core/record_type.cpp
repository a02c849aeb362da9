#include "model/core/record_type.h"

#include <algorithm>

namespace sandtable {
namespace {

const Record* baseOf(const Record& record, const Record& project) {
    const Field* reference = record.type().field(record.type().baseField);
    const std::optional<FieldValue> name = reference ? reference->get(record) : std::nullopt;
    return name ? project.child(reference->target(), fieldText(*name)) : nullptr;
}

} // namespace

const Field* RecordType::field(const QString& key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const RecordType* RecordType::childType(const QString& childElement) const {
    const auto found = std::ranges::find(childTypes, childElement, &RecordType::element);
    return found == childTypes.end() ? nullptr : *found;
}

std::vector<const Record*> lineage(const Record& record, const Record& project) {
    std::vector<const Record*> records;
    for (const Record* next = &record;
         next && std::ranges::find(records, next->id, &Record::id) == records.end();
         next = baseOf(*next, project)) {
        records.push_back(next);
    }
    return records;
}

std::optional<FieldValue> inheritedValue(const std::vector<const Record*>& records,
                                         const Field& field) {
    for (std::size_t base = 1; field.inherited && base < records.size(); ++base) {
        if (auto value = records[base]->type().field(field.key)->get(*records[base])) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace sandtable
