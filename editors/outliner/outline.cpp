#include "editors/outliner/outline.h"

#include "editors/common/record_actions.h"
#include "model/core/timed.h"

#include <unordered_map>

namespace sandtable::editors {
namespace {

using RowKind = OutlineKey::Kind;

int addRow(Outline& outline, int parent, const OutlineKey& key) {
    const auto row = static_cast<int>(outline.size());
    outline.push_back({key, parent, static_cast<int>(outline[parent].children.size())});
    outline[parent].children.push_back(row);
    return row;
}

class OutlineBuilder {
public:
    explicit OutlineBuilder(Workbench& bench) {
        const Project& project = bench.project();
        findOwners(bench);
        addRow(outline, 0, {RowKind::Record, project.id});
        for (const RecordType* type : project.type().childTypes) {
            std::vector<const Record*> records = project.all(*type);

            std::erase_if(records,
                          [this](const Record* record) { return m_claimed.contains(record->id); });
            if (type->single) {
                addRecordRow(0, *records.front());
            } else if (!records.empty()) {
                addByFolder(addRow(outline, 0, {RowKind::Heading, RecordId::None, type}), records);
            }
        }
    }

    Outline outline = Outline(1);

private:
    /// A record that the user has put in a folder stays there. Of several owners, the first has it.
    void findOwners(Workbench& bench) {
        for (const RecordPtr& owner : bench.project().children) {
            const auto& ownedBy = bench.toolsFor(owner->type()).owned;
            for (const Record* record : ownedBy ? ownedBy(*owner) : std::vector<const Record*>()) {
                if (record->folder.isEmpty() && m_claimed.insert(record->id).second) {
                    m_owned[owner->id].push_back(record);
                }
            }
        }
    }

    void addByFolder(int heading, const std::vector<const Record*>& records) {
        std::map<QString, int> folders;
        for (const Record* record : records) {
            if (!record->folder.isEmpty()) {
                folders[record->folder] = 0;
            }
        }
        for (auto& [name, row] : folders) {
            row = addRow(outline, heading,
                         {RowKind::Folder, RecordId::None, outline[heading].key.type, name});
        }
        for (const Record* record : records) {
            addRecordRow(record->folder.isEmpty() ? heading : folders.at(record->folder), *record);
        }
    }

    void addRecordRow(int parent, const Record& record) {
        const int row = addRow(outline, parent, {RowKind::Record, record.id});
        if (const auto owned = m_owned.find(record.id); owned != m_owned.end()) {
            addOwned(row, owned->second);
        }
        if (record.children.empty() || record.type().isSelfContained) {
            return;
        }
        for (const RecordType* type : record.type().childTypes) {
            if (type->isListed) {
                addChildren(row, record.all(*type));
            }
        }
    }

    void addOwned(int owner, const std::vector<const Record*>& records) {
        std::map<const RecordType*, int> groups;
        for (const Record* record : records) {
            int& group = groups[&record->type()];
            group = group > 0
                        ? group
                        : addRow(outline, owner,
                                 {RowKind::Group, outline[owner].key.record, &record->type()});
            addRecordRow(group, *record);
        }
    }

    /// Adds children of one type, in order of time if they have one. Many are folded into a group.
    void addChildren(int parent, std::vector<const Record*> children) {
        constexpr std::size_t mostUnfolded = 12;
        if (!children.empty() && dynamic_cast<const Timed*>(children.front())) {
            std::ranges::stable_sort(children, {}, [](const Record* child) {
                return *dynamic_cast<const Timed&>(*child).time;
            });
        }
        const bool isFolded =
            children.size() > mostUnfolded && !children.front()->type().pluralLabel.isEmpty();
        const int holder =
            isFolded
                ? addRow(outline, parent,
                         {RowKind::Group, outline[parent].key.record, &children.front()->type()})
                : parent;
        for (const Record* child : children) {
            addRecordRow(holder, *child);
        }
    }

    RecordIds m_claimed;
    std::unordered_map<RecordId, std::vector<const Record*>> m_owned; ///< By owner.
};

bool passes(const OutlineKey& key, const OutlineFilter& filter, const Project& project) {
    const bool isOfKind =
        filter.kind.isEmpty() || (key.kind == RowKind::Record &&
                                  findRecord(project, key.record)->type().label == filter.kind);
    return isOfKind && titleOf(key, project).contains(filter.text, Qt::CaseInsensitive);
}

} // namespace

std::size_t qHash(const OutlineKey& key, std::size_t seed) {
    return qHashMulti(seed, static_cast<quint64>(key.record), key.type, key.folder);
}

Outline outlineOf(Workbench& bench) {
    return OutlineBuilder(bench).outline;
}

bool keepsOutline(const Record& before, const Record& after) {
    if (&before == &after) {
        return true;
    }
    const auto timeOf = [](const Record& record) {
        const auto* timed = dynamic_cast<const Timed*>(&record);
        return timed ? *timed->time : 0;
    };
    // Which record owns which depends on references, and on whether bulk data is present.
    const auto keepsOwnership = [&](const Field& field) {
        return field.kind == FieldKind::Bulk
                   ? field.get(before).has_value() == field.get(after).has_value()
                   : field.kind != FieldKind::Reference || field.get(before) == field.get(after);
    };
    return before.id == after.id && before.name == after.name && before.folder == after.folder &&
           timeOf(before) == timeOf(after) &&
           std::ranges::all_of(before.type().fields, keepsOwnership) &&
           std::ranges::equal(
               before.children, after.children,
               [](const RecordPtr& a, const RecordPtr& b) { return keepsOutline(*a, *b); });
}

QString titleOf(const OutlineKey& key, const Project& project) {
    if (key.kind != RowKind::Record) {
        return key.kind == RowKind::Folder ? key.folder : key.type->pluralLabel;
    }
    const Record* record = findRecord(project, key.record);
    return record ? displayName(*record) : QString();
}

FilteredOutline::FilteredOutline(const Outline& whole, const OutlineFilter& filter,
                                 const Project& project)
    : outline(1) {
    // A parent comes before its children in an outline.
    std::vector<bool> isWithinMatch(whole.size());
    std::vector<bool> isAboveMatch(whole.size());
    for (std::size_t row = 1; row < whole.size(); ++row) {
        const bool matches = passes(whole[row].key, filter, project);
        isWithinMatch[row] = matches || isWithinMatch[whole[row].parent];
        for (int above = whole[row].parent; matches && above > 0 && !isAboveMatch[above];
             above = whole[above].parent) {
            isAboveMatch[above] = true;
        }
    }
    std::vector<int> newRows(whole.size());
    for (std::size_t row = 1; row < whole.size(); ++row) {
        if (isWithinMatch[row] || isAboveMatch[row]) {
            newRows[row] = addRow(outline, newRows[whole[row].parent], whole[row].key);
        }
        if (isAboveMatch[row]) {
            aboveMatches.push_back(newRows[row]);
        }
    }
}

std::vector<RecordId> recordsOfRow(const Outline& outline, int row) {
    if (outline[row].key.kind == RowKind::Record) {
        return {outline[row].key.record};
    }
    std::vector<RecordId> records;
    for (const int child : outline[row].children) {
        std::ranges::copy(recordsOfRow(outline, child), std::back_inserter(records));
    }
    return records;
}

} // namespace sandtable::editors
