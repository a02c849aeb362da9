#include "model/document/clipboard_payload.h"

#include "model/core/record_index.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/document/usages.h"
#include "model/structures/structure.h"

#include <map>
#include <set>

namespace sandtable {
namespace {

/// Carries out one paste. Clashing records get other names, and the references to them follow.
class Paster {
public:
    Paster(Project& project, const ClipboardPayload& payload)
        : m_project(project), m_before(project),
          m_incoming(static_cast<const Project&>(*copyAsNew(payload.project))) {
        indexRecords(m_before);
        indexRecords(m_incoming);
        m_names.reserveThoseIn(m_before);
        m_names.reserveThoseIn(m_incoming);
        for (const QString& path : payload.chosen) {
            const Result<PathTarget> chosen = resolvePath(m_incoming, path);
            if (chosen && isOptional(*chosen->record)) {
                m_chosen.push_back(chosen->record);
                m_chosenIds.insert(chosen->record->id);
            }
        }
    }

    std::vector<RecordId> run(RecordId target) {
        const std::vector<const Record*> route = routeTo(m_before, target);
        std::vector<RecordId> pasted;
        std::map<RecordId, std::vector<std::shared_ptr<Record>>> nested;
        for (const Record* record : m_chosen) {
            const RecordType& parentType = parentOf(m_incoming, record->id)->type();
            const auto parent = std::ranges::find_if(
                route, [&](const Record* each) { return &each->type() == &parentType; });
            if (&parentType == &Project::recordType()) {
                takeWithDependencies(*record);
                pasted.push_back(record->id);
            } else if (parent != route.end()) {
                nested[(*parent)->id].push_back(record->clone());
                pasted.push_back(record->id);
            }
        }
        addTaken();
        for (const auto& [parent, records] : nested) {
            changeRecord(m_project, parent,
                         [&records = records](Record& owner) { insertByKind(owner, records); });
        }
        return pasted;
    }

private:
    /// Takes a top-level record, after the records that it needs.
    void takeWithDependencies(const Record& root) {
        // A chain of bases may be too long for recursion. The flag says that a record's needs are
        // met.
        std::vector<std::pair<const Record*, bool>> pending{{&root, false}};
        while (!pending.empty()) {
            const auto [record, isReady] = pending.back();
            pending.pop_back();
            if (isReady) {
                take(*record);
            } else if (m_seen.insert(record->id).second) {
                pending.emplace_back(record, true);
                const std::vector<const Record*> needed = namedBy(*record, m_incoming);
                std::transform(needed.rbegin(), needed.rend(), std::back_inserter(pending),
                               [](const Record* each) { return std::pair(each, false); });
            }
        }
    }

    void take(const Record& record) {
        const Record* namesake = m_before.child(record.type(), record.name);
        if (namesake && !m_chosenIds.contains(record.id) &&
            (record.type().isIdentifiedByName ||
             sameContent(*namesake, *withNewReferences(record)))) {
            return;
        }
        if (namesake || record.name.isEmpty() ||
            m_incoming.child(record.type(), record.name) != &record) {
            m_newNames[&record] = m_names.take(record.type(), record.name);
        }
        m_taken.push_back(&record);
    }

    [[nodiscard]] std::shared_ptr<Record> withNewReferences(const Record& record) const {
        std::shared_ptr<Record> copy = record.clone();
        for (const Field& field : record.type().fields) {
            const std::optional<FieldValue> name = field.target ? field.get(record) : std::nullopt;
            const auto renamed = m_newNames.find(
                name ? m_incoming.child(field.target(), fieldText(*name)) : nullptr);
            if (renamed != m_newNames.end()) {
                assign(*copy, field, renamed->second);
            }
        }
        for (RecordPtr& child :
             record.type().isSelfContained ? std::span<RecordPtr>() : copy->children) {
            child = withNewReferences(*child);
        }
        return copy;
    }

    void addTaken() {
        std::vector<std::shared_ptr<Record>> added;
        std::vector<std::shared_ptr<Record>> duplicates;
        for (const Record* record : m_taken) {
            const std::shared_ptr<Record>& copy = added.emplace_back(withNewReferences(*record));
            copy->name = m_newNames.contains(record) ? m_newNames.at(record) : record->name;
            if (m_before.child(record->type(), record->name)) {
                duplicates.push_back(copy);
            }
        }
        insertByKind(m_project, added);
        adjustDuplicates(duplicates, m_project);
    }

    Project& m_project;
    const Project m_before;
    const Project m_incoming;
    std::vector<const Record*> m_chosen;
    RecordIds m_chosenIds;
    RecordIds m_seen;
    FreeNames m_names;
    std::map<const Record*, QString> m_newNames;
    std::vector<const Record*> m_taken;
};

} // namespace

ClipboardPayload copyRecords(const Project& project, const std::vector<RecordId>& ids) {
    const RecordIds wanted(ids.begin(), ids.end());
    std::set<const Record*> carried;
    std::vector<RecordId> chosen;
    for (const RecordId id : ids) {
        const std::vector<const Record*> route = routeTo(project, id);
        const bool goesWithParent = route.size() > 2 && wanted.contains(route[1]->id);
        if (route.size() > 1 && isOptional(*route[1]) && !goesWithParent) {
            chosen.push_back(id);
            carried.insert(route[1]);
        }
    }
    std::ranges::copy(neededBy({carried.begin(), carried.end()}, project),
                      std::inserter(carried, carried.end()));
    ClipboardPayload payload;
    std::ranges::copy_if(project.children, std::back_inserter(payload.project.children),
                         [&](const RecordPtr& child) { return carried.contains(child.get()); });
    const Project indexed = payload.project;
    indexRecords(indexed);
    for (const RecordId id : chosen) {
        payload.chosen << pathOf(indexed, id);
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
        std::ranges::copy(neededBy({structure}, payload.project),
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
