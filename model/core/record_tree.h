#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"

#include <functional>

namespace sandtable {

/// The records from `root` down to the one with that id; empty if it is not there.
SANDTABLE_API std::vector<const Record*> routeTo(const Record& root, RecordId id);

/// Null if it is not there.
SANDTABLE_API const Record* findRecord(const Record& root, RecordId id);

template <class R> const R* findRecord(const Record& root, RecordId id) {
    return dynamic_cast<const R*>(findRecord(root, id));
}

/// Null for the root, and for a record that is not there.
SANDTABLE_API const Record* parentOf(const Record& root, RecordId id);

/// Visits `root`, then everything under it in file order.
SANDTABLE_API void forEachRecord(const Record& root,
                                 const std::function<void(const Record&)>& visit);

/// Changes a copy of one record, and copies the records above it; all others stay shared.
/// Does nothing if the record is not there.
SANDTABLE_API void changeRecord(Record& root, RecordId id,
                                const std::function<void(Record&)>& change);

/// The same for the parent's child of that type and name, which it first adds if need be. Returns
/// its id.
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

/// Whether two trees would be saved alike. Ids are not compared.
SANDTABLE_API bool sameContent(const Record& a, const Record& b);

/// A deep copy in which every record has a new id.
SANDTABLE_API std::shared_ptr<Record> copyAsNew(const Record& record);

/// Moves a record that many places among those of its kind in its parent, as far as there is room.
SANDTABLE_API void reorder(Record& parent, RecordId id, int places);

} // namespace sandtable
