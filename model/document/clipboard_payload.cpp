#include "model/document/clipboard_payload.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/document/usages.h"
#include "model/structures/structure.h"

#include <set>

namespace sandtable {
namespace {

/// Carries out one paste. Clashing records are renamed in `m_incoming` before they are added, so
/// that the references to them follow.
class Paster {
public:
    Paster(Project& project, const ClipboardPayload& payload)
        : m_project(project), m_incoming(static_cast<const Project&>(*copyAsNew(payload.project))) {
        for (const QString& path : payload.chosen) {
            const Result<PathTarget> chosen = resolvePath(m_incoming, path);
            if (chosen && isOptional(*chosen->record)) {
                m_chosen.push_back(chosen->record->id);
            }
        }
    }

    std::vector<RecordId> run(RecordId target) {
        std::vector<RecordId> pasted;
        for (const RecordId id : m_chosen) {
            const RecordType& parentType = parentOf(m_incoming, id)->type();
            const std::vector<const Record*> route = routeTo(m_project, target);
            const auto parent = std::ranges::find_if(
                route, [&](const Record* each) { return &each->type() == &parentType; });
            if (&parentType == &Project::recordType()) {
                addWithDependencies(id);
                pasted.push_back(id);
            } else if (parent != route.end()) {
                addRecord(m_project, *findRecord(m_incoming, id), (*parent)->id);
                pasted.push_back(id);
            }
        }
        return pasted;
    }

private:
    /// Adds a top-level record, after the records that it needs.
    void addWithDependencies(RecordId id) {
        if (!m_seen.insert(id).second) {
            return;
        }
        std::vector<RecordId> needs;
        for (const Record* needed : neededBy(*findRecord(m_incoming, id), m_incoming)) {
            needs.push_back(needed->id);
        }
        std::ranges::for_each(needs, [this](RecordId needed) { addWithDependencies(needed); });

        const Record& record = *findRecord(m_incoming, id);
        const Record* namesake = m_project.child(record.type(), record.name);
        if (namesake && std::ranges::count(m_chosen, id) == 0 &&
            (record.type().isIdentifiedByName || sameContent(*namesake, record))) {
            return;
        }
        if (namesake) {
            Project both = m_project;
            std::ranges::copy(m_incoming.children, std::back_inserter(both.children));
            std::ignore =
                renameRecord(m_incoming, id, uniqueName(both, record.type(), record.name));
        }
        const std::shared_ptr<Record> added = findRecord(m_incoming, id)->clone();
        if (namesake && added->type().adjustDuplicate) {
            added->type().adjustDuplicate(*added, m_project);
        }
        addRecord(m_project, *added);
    }

    Project& m_project;
    Project m_incoming;
    std::vector<RecordId> m_chosen;
    std::set<RecordId> m_seen;
};

} // namespace

ClipboardPayload copyRecords(const Project& project, const std::vector<RecordId>& ids) {
    std::set<const Record*> carried;
    std::vector<RecordId> chosen;
    for (const RecordId id : ids) {
        const std::vector<const Record*> route = routeTo(project, id);
        const bool goesWithParent = route.size() > 2 && std::ranges::count(ids, route[1]->id) > 0;
        if (route.size() > 1 && isOptional(*route[1]) && !goesWithParent) {
            chosen.push_back(id);
            carried.insert(route[1]);
            std::ranges::copy(neededBy(*route[1], project), std::inserter(carried, carried.end()));
        }
    }
    ClipboardPayload payload;
    std::ranges::copy_if(project.children, std::back_inserter(payload.project.children),
                         [&](const RecordPtr& child) { return carried.contains(child.get()); });
    for (const RecordId id : chosen) {
        payload.chosen << pathOf(payload.project, id);
    }
    return payload;
}

ClipboardPayload payloadOf(const std::vector<RecordPtr>& records) {
    ClipboardPayload payload;
    for (const RecordPtr& record : records) {
        payload.project.children.push_back(record);
    }
    std::set<const Record*> shared;
    for (const Structure* structure : payload.project.all<Structure>()) {
        std::ranges::copy(neededBy(*structure, payload.project),
                          std::inserter(shared, shared.end()));
    }
    for (const RecordPtr& record : records) {
        if (!shared.contains(record.get()) || record == records.back()) {
            payload.chosen << pathOf(payload.project, record->id);
        }
    }
    return payload;
}

std::vector<RecordId> paste(Project& project, const ClipboardPayload& payload, RecordId target) {
    return Paster(project, payload).run(target);
}

} // namespace sandtable
