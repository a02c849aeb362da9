#include "model/core/record_tree.h"

#include "model/core/record_index.h"
#include "model/core/record_type.h"

#include <algorithm>
#include <span>
#include <utility>

namespace sandtable {
namespace {

/// Returns the children that may be or hold the record with the id.
std::span<const RecordPtr> candidatesFor(const Record& record, RecordId id) {
    const std::span<const RecordPtr> all = record.children;
    if (const RecordIndex* index = record.index.get()) {
        const auto found = index->childHolding.find(id);
        return found == index->childHolding.end() ? all.first(0) : all.subspan(found->second, 1);
    }
    // Most searches are for a child, so those are tried before descending.
    const auto child = std::ranges::find(all, id, &Record::id);
    return child == all.end() ? all : std::span(child, 1);
}

bool descend(const Record& record, RecordId id, std::vector<const Record*>& route) {
    route.push_back(&record);
    if (record.id == id ||
        std::ranges::any_of(candidatesFor(record, id),
                            [&](const RecordPtr& child) { return descend(*child, id, route); })) {
        return true;
    }
    route.pop_back();
    return false;
}

/// Returns a changed copy of the record, or null if none of the ids is at or under it.
std::shared_ptr<Record> changedCopy(const Record& record, const RecordIds& ids,
                                    const std::function<void(Record&)>& change) {
    std::shared_ptr<Record> copy = ids.contains(record.id) ? record.clone() : nullptr;
    for (std::size_t position = 0; position < record.children.size(); ++position) {
        if (RecordPtr child = changedCopy(*record.children[position], ids, change)) {
            copy = copy ? copy : record.clone();
            copy->children[position] = std::move(child);
        }
    }
    if (ids.contains(record.id)) {
        change(*copy);
    }
    return copy;
}

} // namespace

std::vector<const Record*> routeTo(const Record& root, RecordId id) {
    std::vector<const Record*> route;
    if (id != RecordId::None) {
        route.reserve(4);
        descend(root, id, route);
    }
    return route;
}

const Record* findRecord(const Record& root, RecordId id) {
    if (root.id == id || id == RecordId::None) {
        return id == RecordId::None ? nullptr : &root;
    }
    for (const RecordPtr& child : candidatesFor(root, id)) {
        if (const Record* found = findRecord(*child, id)) {
            return found;
        }
    }
    return nullptr;
}

const Record* parentOf(const Record& root, RecordId id) {
    const std::vector<const Record*> route = routeTo(root, id);
    return route.size() < 2 ? nullptr : route[route.size() - 2];
}

void forEachRecord(const Record& root, const std::function<void(const Record&)>& visit) {
    visit(root);
    for (const RecordPtr& child : root.children) {
        forEachRecord(*child, visit);
    }
}

void forEachOwnRecord(const Record& root, const std::function<void(const Record&)>& visit) {
    visit(root);
    for (const RecordPtr& child :
         root.type().isSelfContained ? std::span<const RecordPtr>() : root.children) {
        forEachOwnRecord(*child, visit);
    }
}

void changeRecord(Record& root, RecordId id, const std::function<void(Record&)>& change) {
    const std::vector<const Record*> route = routeTo(root, id);
    if (route.empty()) {
        return;
    }
    Record* current = &root;
    for (const Record* step : std::span(route).subspan(1)) {
        RecordPtr& slot = *std::ranges::find(current->children, step, &RecordPtr::get);
        std::shared_ptr<Record> copy = slot->clone();
        current = copy.get();
        slot = std::move(copy);
    }
    change(*current);
}

void changeRecords(Record& root, const RecordIds& ids, const std::function<void(Record&)>& change) {
    for (RecordPtr& child : root.children) {
        if (RecordPtr copy = changedCopy(*child, ids, change)) {
            child = std::move(copy);
        }
    }
    if (ids.contains(root.id)) {
        change(root);
    }
}

bool sameContent(const Record& a, const Record& b) {
    if (&a == &b) {
        return true;
    }
    const auto sameField = [&](const Field& field) { return field.get(a) == field.get(b); };
    const auto sameChild = [](const RecordPtr& x, const RecordPtr& y) {
        return sameContent(*x, *y);
    };
    return &a.type() == &b.type() && a.name == b.name && a.unread == b.unread &&
           std::ranges::all_of(a.type().fields, sameField) &&
           std::ranges::equal(a.children, b.children, sameChild);
}

std::shared_ptr<Record> copyAsNew(const Record& record) {
    std::shared_ptr<Record> copy = record.clone();
    copy->id = freshRecordId();
    for (RecordPtr& child : copy->children) {
        child = copyAsNew(*child);
    }
    return copy;
}

void reorder(Record& parent, RecordId id, int places) {
    std::vector<RecordPtr>& children = parent.children;
    auto at = std::ranges::find(children, id, &Record::id) - children.begin();
    const int direction = places < 0 ? -1 : 1;
    for (auto next = at + direction;
         places != 0 && at < std::ssize(children) && next >= 0 && next < std::ssize(children);
         next += direction) {
        if (&children[next]->type() == &children[at]->type()) {
            std::swap(children[std::exchange(at, next)], children[next]);
            places -= direction;
        }
    }
}

} // namespace sandtable
