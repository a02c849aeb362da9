#include "editors/outliner/outline.h"

#include "editors/common/record_actions.h"
#include "model/core/timed.h"
#include "model/document/edits.h"

namespace sandtable::editors {
namespace {

using RowKind = OutlineKey::Kind;
using Entries = std::vector<OutlineEntry>;

/// Returns the record's children of one type, in order of time if they have one.
std::vector<const Record*> childrenInOrder(const Record& record, const RecordType& type) {
    std::vector<const Record*> children = record.all(type);
    if (!children.empty() && dynamic_cast<const Timed*>(children.front())) {
        std::ranges::stable_sort(children, {}, [](const Record* child) {
            return *dynamic_cast<const Timed&>(*child).time;
        });
    }
    return children;
}

void addTypesUnder(const Record& record, std::set<const RecordType*>& types) {
    for (const RecordPtr& child : record.children) {
        if (const RecordType& type = child->type(); type.isListed) {
            if (isOptional(*child)) {
                types.insert(&type);
            }
            if (!type.isSelfContained) {
                addTypesUnder(*child, types);
            }
        }
    }
}

} // namespace

std::size_t qHash(const OutlineKey& key, std::size_t seed) {
    return qHashMulti(seed, static_cast<quint64>(key.record), key.type, key.folder);
}

/// A record that the user has put in a folder stays there. Of several owners, the first has it.
Outline::Outline(Workbench& bench, OutlineFilter filter)
    : m_project(bench.project()), m_filter(std::move(filter)) {
    for (const RecordType* type : m_project.type().childTypes) {
        const auto& ownedBy = bench.toolsFor(*type).owned;
        for (const Record* owner : ownedBy ? m_project.all(*type) : std::vector<const Record*>()) {
            for (const Record* record : ownedBy(*owner)) {
                if (record->folder.isEmpty() && m_claimed.insert(record->id).second) {
                    m_owned[owner->id].push_back(record);
                }
            }
        }
    }
}

Entries Outline::top() const {
    Entries entries{entryOf(m_project)};
    for (const RecordType* type : m_project.type().childTypes) {
        std::vector<const Record*> records = m_project.all(*type);
        std::erase_if(records,
                      [this](const Record* record) { return m_claimed.contains(record->id); });
        if (type->single) {
            entries.push_back(entryOf(*records.front()));
        } else if (!records.empty()) {
            entries.push_back(
                {{RowKind::Heading, RecordId::None, type}, nullptr, std::move(records)});
        }
    }
    return filtered(std::move(entries), m_filter.isEmpty());
}

Entries Outline::under(const OutlineEntry& parent) const {
    return filtered(allUnder(parent), parent.isWithinMatch);
}

OutlineEntry Outline::entryOf(const Record& record) const {
    const auto owned = m_owned.find(record.id);
    return {{RowKind::Record, record.id},
            &record,
            owned == m_owned.end() ? std::vector<const Record*>() : owned->second};
}

Entries Outline::byFolder(const OutlineEntry& heading) const {
    std::map<QString, std::vector<const Record*>> folders;
    for (const Record* record : heading.listed) {
        folders[record->folder].push_back(record);
    }
    Entries entries;
    entries.reserve(folders.size() + folders[QString()].size());
    for (const auto& [name, records] : folders) {
        if (!name.isEmpty()) {
            entries.push_back(
                {{RowKind::Folder, RecordId::None, heading.key.type, name}, nullptr, records});
        }
    }
    for (const Record* record : folders[QString()]) {
        entries.push_back(entryOf(*record));
    }
    return entries;
}

/// Owned records are always in groups by type, and children are once they are many.
Entries Outline::contentsOf(const OutlineEntry& holder) const {
    constexpr std::size_t mostUnfolded = 12;
    const Record& record = *holder.record;
    Entries entries;
    for (const Record* owned : holder.listed) {
        const OutlineKey key{RowKind::Group, record.id, &owned->type()};
        const auto group = std::ranges::find(entries, key, &OutlineEntry::key);
        (group == entries.end() ? entries.emplace_back(OutlineEntry{key}) : *group)
            .listed.push_back(owned);
    }
    if (record.children.empty() || record.type().isSelfContained || &record == &m_project) {
        return entries;
    }
    for (const RecordType* type : record.type().childTypes) {
        std::vector<const Record*> children =
            type->isListed ? childrenInOrder(record, *type) : std::vector<const Record*>();
        if (children.size() > mostUnfolded && !type->pluralLabel.isEmpty()) {
            entries.push_back({{RowKind::Group, record.id, type}, nullptr, std::move(children)});
        } else {
            std::ranges::transform(children, std::back_inserter(entries),
                                   [this](const Record* child) { return entryOf(*child); });
        }
    }
    return entries;
}

Entries Outline::allUnder(const OutlineEntry& parent) const {
    if (parent.key.kind == RowKind::Record) {
        return contentsOf(parent);
    }
    if (parent.key.kind == RowKind::Heading) {
        return byFolder(parent);
    }
    Entries entries;
    std::ranges::transform(parent.listed, std::back_inserter(entries),
                           [this](const Record* record) { return entryOf(*record); });
    return entries;
}

bool Outline::passes(const OutlineEntry& entry) const {
    const bool isOfKind =
        m_filter.kind.isEmpty() || (entry.record && entry.record->type().label == m_filter.kind);
    return isOfKind && titleOf(entry.key, m_project).contains(m_filter.text, Qt::CaseInsensitive);
}

bool Outline::holdsMatch(const OutlineEntry& entry) const {
    return std::ranges::any_of(allUnder(entry), [this](const OutlineEntry& each) {
        return passes(each) || holdsMatch(each);
    });
}

Entries Outline::filtered(Entries entries, bool areWithinMatch) const {
    for (OutlineEntry& entry : entries) {
        entry.isWithinMatch = areWithinMatch || passes(entry);
        entry.isAboveMatch = !m_filter.isEmpty() && holdsMatch(entry);
    }
    std::erase_if(entries, [](const OutlineEntry& entry) {
        return !entry.isWithinMatch && !entry.isAboveMatch;
    });
    return entries;
}

QString titleOf(const OutlineKey& key, const Project& project) {
    if (key.kind != RowKind::Record) {
        return key.kind == RowKind::Folder ? key.folder : key.type->pluralLabel;
    }
    const Record* record = findRecord(project, key.record);
    return record ? displayName(*record) : QString();
}

QStringList kindsIn(const Project& project) {
    std::set<const RecordType*> types;
    addTypesUnder(project, types);
    QStringList labels;
    std::ranges::transform(types, std::back_inserter(labels), &RecordType::label);
    labels.sort(Qt::CaseInsensitive);
    labels.removeDuplicates();
    return labels;
}

} // namespace sandtable::editors
