#include "model/core/record_tree.h"

#include "model/core/record_type.h"

#include <algorithm>
#include <span>
#include <utility>

namespace sandtable {
namespace {

bool descend(const Record& record, RecordId id, std::vector<const Record*>& route) {
    route.push_back(&record);
    if (record.id == id || std::ranges::any_of(record.children, [&](const RecordPtr& child) {
            return descend(*child, id, route);
        })) {
        return true;
    }
    route.pop_back();
    return false;
}

} // namespace

std::vector<const Record*> routeTo(const Record& root, RecordId id) {
    // Most searches are for a top-level record, so try those before descending.
    if (const auto top = std::ranges::find(root.children, id, &Record::id);
        top != root.children.end()) {
        return {&root, top->get()};
    }
    std::vector<const Record*> route;
    if (id != RecordId::None) {
        descend(root, id, route);
    }
    return route;
}

const Record* findRecord(const Record& root, RecordId id) {
    const std::vector<const Record*> route = routeTo(root, id);
    return route.empty() ? nullptr : route.back();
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
