#include "model/core/record_type.h"

#include "model/core/record_index.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace sandtable {
namespace {

const Record* baseOf(const Record& record, const Record& project) {
    const Field* reference = record.type().field(record.type().baseField);
    const std::optional<FieldValue> name = reference ? reference->get(record) : std::nullopt;
    return name ? project.child(reference->target(), fieldText(*name)) : nullptr;
}

using Bases = std::vector<const Record*>;

/// Leaves out the bases that supply nothing new, as `suppliersOf` describes. All are of one type.
Bases supplyingBases(const Bases& bases) {
    std::vector<bool> isNeeded(bases.size());
    isNeeded.back() = true;
    for (const Field& field : bases.front()->type().fields) {
        std::optional<FieldValue> nearest;
        for (std::size_t base = 0; field.inherited && base < bases.size(); ++base) {
            if (const std::optional<FieldValue> value = field.get(*bases[base]);
                value && value != nearest) {
                isNeeded[base] = true;
                if (std::exchange(nearest, value)) {
                    break;
                }
            }
        }
    }
    std::set<const RecordType*> childTypes;
    Bases needed;
    for (std::size_t base = 0; base < bases.size(); ++base) {
        for (const RecordPtr& child : bases[base]->children) {
            isNeeded[base] = childTypes.insert(&child->type()).second || isNeeded[base];
        }
        needed.insert(needed.end(), isNeeded[base] ? 1 : 0, bases[base]);
    }
    return needed;
}

/// Works out the suppliers of each base from those of the next, and keeps them in the index.
Bases suppliersFrom(const Record& first, const Record& project, const RecordIndex& index) {
    const std::scoped_lock lock(index.suppliersMutex);
    Bases unknown;
    std::unordered_set<const Record*> seen;
    const Record* next = &first;
    for (; next && !index.suppliers.contains(next) && seen.insert(next).second;
         next = baseOf(*next, project)) {
        unknown.push_back(next);
    }
    if (next && !index.suppliers.contains(next)) {
        // The bases from `next` on form a cycle, in which each has a lineage of its own.
        for (const Record* last = nullptr; last != next; unknown.pop_back()) {
            last = unknown.back();
            index.suppliers[last] = supplyingBases(lineage(*last, project));
        }
    }
    for (; !unknown.empty(); unknown.pop_back()) {
        Bases bases = next ? index.suppliers.at(next) : Bases();
        next = unknown.back();
        bases.insert(bases.begin(), next);
        index.suppliers[next] = supplyingBases(bases);
    }
    return index.suppliers.at(&first);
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
    std::unordered_set<RecordId> seen;
    for (const Record* next = &record; next && seen.insert(next->id).second;
         next = baseOf(*next, project)) {
        records.push_back(next);
    }
    return records;
}

std::vector<const Record*> suppliersOf(const Record& record, const Record& project) {
    const Record* base = baseOf(record, project);
    const RecordIndex* index = project.index.get();
    Bases records = !base   ? Bases()
                    : index ? suppliersFrom(*base, project, *index)
                            : lineage(*base, project);
    records.insert(records.begin(), &record);
    return records;
}

std::optional<FieldValue> inheritedValue(const std::vector<const Record*>& records,
                                         const Field& field) {
    const Field* inBases =
        field.inherited && records.size() > 1 ? records[1]->type().field(field.key) : nullptr;
    for (std::size_t base = 1; inBases && base < records.size(); ++base) {
        if (auto value = inBases->get(*records[base])) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace sandtable
