#include "model/core/record.h"

#include "model/core/record_index.h"

#include <algorithm>

namespace sandtable {

std::vector<const Record*> Record::all(const RecordType& childType) const {
    std::vector<const Record*> found;
    for (const RecordPtr& each : children) {
        if (&each->type() == &childType) {
            found.push_back(each.get());
        }
    }
    return found;
}

const Record* Record::child(const RecordType& childType, const QString& childName) const {
    if (const RecordIndex* tables = index.get()) {
        for (const int position : tables->childrenNamed.value(childName)) {
            if (&children[position]->type() == &childType) {
                return children[position].get();
            }
        }
        return nullptr;
    }
    const auto found = std::ranges::find_if(children, [&](const RecordPtr& each) {
        return each->name == childName && &each->type() == &childType;
    });
    return found == children.end() || childName.isEmpty() ? nullptr : found->get();
}

const RawAttribute* Record::unreadAttribute(const QString& key) const {
    const auto found = std::ranges::find(unread, key, &RawAttribute::key);
    return found == unread.end() ? nullptr : &*found;
}

} // namespace sandtable
