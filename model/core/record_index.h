#pragma once

#include "model/core/record.h"

#include <QHash>
#include <mutex>
#include <unordered_map>

namespace sandtable {

/// Tables that make look-ups in a record with many children take constant time.
struct RecordIndex {
    explicit RecordIndex(const Record& record);

    /// For each descendant, the position in `children` of the child that it is or lies under.
    std::unordered_map<RecordId, int> childHolding;
    QHash<QString, QList<int>> childrenNamed;
    std::vector<int> numberInType; ///< For each child, how many of its type come before it.

    /// For each child that is a base, what it supplies. See `suppliersOf`.
    mutable std::unordered_map<const Record*, std::vector<const Record*>> suppliers;
    mutable std::mutex suppliersMutex;
};

/// Gives an index to each record of the tree that has many children. Nothing in the tree may be
/// changed afterwards, as is so for a snapshot. Any thread may call it.
SANDTABLE_API void indexRecords(const Record& root);

} // namespace sandtable
