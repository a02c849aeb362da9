#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"

#include <functional>
#include <unordered_set>

namespace sandtable {

using RecordIds = std::unordered_set<RecordId>;

/// Returns the records from `root` down to the record with the id. Empty if no record has the id.
SANDTABLE_API std::vector<const Record*> routeTo(const Record& root, RecordId id);

/// Returns the record with the id in the tree at `root`, or null.
SANDTABLE_API const Record* findRecord(const Record& root, RecordId id);

template <class R> const R* findRecord(const Record& root, RecordId id) {
    return dynamic_cast<const R*>(findRecord(root, id));
}

/// Returns the parent of the record with the id. Null for the root and for an unknown id.
SANDTABLE_API const Record* parentOf(const Record& root, RecordId id);

/// Visits `root`, then everything under it in file order.
SANDTABLE_API void forEachRecord(const Record& root,
                                 const std::function<void(const Record&)>& visit);

/// Like `forEachRecord`, but passes over what lies under a record that `isSelfContained`.
SANDTABLE_API void forEachOwnRecord(const Record& root,
                                    const std::function<void(const Record&)>& visit);

/// Replaces one record by a changed copy, and its ancestors by copies. All other records stay
/// shared. Does nothing if no record has the id.
SANDTABLE_API void changeRecord(Record& root, RecordId id,
                                const std::function<void(Record&)>& change);

/// Does what `changeRecord` does to each of the records, in one pass and children first.
SANDTABLE_API void changeRecords(Record& root, const RecordIds& ids,
                                 const std::function<void(Record&)>& change);

/// Changes the parent's child of type `R` with the given name, first adding it if it is missing.
/// Returns the child's id.
template <class R, class Change>
RecordId changeChild(Record& parent, const QString& name, Change change) {
    if (!parent.child(R::recordType(), name)) {
        const auto added = std::make_shared<R>();
        added->name = name;
        parent.children.push_back(added);
    }
    const RecordId id = parent.child(R::recordType(), name)->id;
    changeRecord(parent, id, [&](Record& child) { change(static_cast<R&>(child)); });
    return id;
}

/// Whether two trees would be saved identically. Ids are not compared.
SANDTABLE_API bool sameContent(const Record& a, const Record& b);

/// Returns a deep copy in which every record has a new id.
SANDTABLE_API std::shared_ptr<Record> copyAsNew(const Record& record);

/// Moves a child by `places` among its siblings of the same type, stopping at either end.
SANDTABLE_API void reorder(Record& parent, RecordId id, int places);

} // namespace sandtable
