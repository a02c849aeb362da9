#include "model/document/edits.h"

#include "model/core/record_index.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/cut_edits.h"
#include "model/document/usages.h"
#include "model/structures/part_edits.h"

#include <QRegularExpression>
#include <algorithm>
#include <unordered_map>

namespace sandtable {

namespace {

/// Returns the ids of the records that have any of those as a child.
RecordIds parentsOfAny(const Project& project, const RecordIds& ids) {
    RecordIds parents;
    forEachRecord(project, [&](const Record& record) {
        if (std::ranges::any_of(record.children,
                                [&](const RecordPtr& child) { return ids.contains(child->id); })) {
            parents.insert(record.id);
        }
    });
    return parents;
}

} // namespace

void setField(Project& project, RecordId id, const Field& field,
              const std::optional<FieldValue>& value) {
    changeRecord(project, id, [&](Record& record) { assign(record, field, value); });
}

void applyFix(Project& project, const Diagnostic& problem) {
    changeRecord(project, problem.record, [&](Record& record) {
        if (problem.fix->edit) {
            problem.fix->edit(record);
            return;
        }
        const Field& field = *record.type().field(problem.field);
        if (!problem.fix->value) {
            assign(record, field, std::nullopt);
        } else if (const Result<FieldValue> value = parseField(field, *problem.fix->value)) {
            assign(record, field, *value);
        }
    });
}

void FreeNames::reserveThoseIn(const Record& project) {
    for (const RecordPtr& record : project.children) {
        m_names[&record->type()].taken << record->name;
    }
}

QString FreeNames::take(const RecordType& type, const QString& wanted) {
    static const QRegularExpression suffix(R"( \d+$)");
    Names& names = m_names[&type];
    QString name = wanted.isEmpty() || !isPrintable(wanted) ? type.label : wanted;
    const QString stem = QString(name).remove(suffix);
    while (names.taken.contains(name)) {
        int& number = names.lastNumber[stem];
        number = std::max(number, 1) + 1;
        name = stem + ' ' + QString::number(number);
    }
    names.taken << name;
    return name;
}

QString uniqueName(const Project& project, const RecordType& type, const QString& wanted) {
    if (!wanted.isEmpty() && isPrintable(wanted) && !project.child(type, wanted)) {
        return wanted;
    }
    FreeNames names;
    names.reserveThoseIn(project);
    return names.take(type, wanted);
}

void insertByKind(Record& parent, const std::vector<std::shared_ptr<Record>>& records) {
    std::vector<const RecordType*> types;
    for (const std::shared_ptr<Record>& first : records) {
        const RecordType* type = &first->type();
        if (std::ranges::count(types, type) > 0) {
            continue;
        }
        types.push_back(type);
        const auto isOfType = [type](const RecordPtr& each) { return &each->type() == type; };
        std::vector<RecordPtr> ofType;
        std::ranges::copy_if(records, std::back_inserter(ofType), isOfType);
        auto& children = parent.children;
        const auto last = std::find_if(children.rbegin(), children.rend(), isOfType);
        children.insert(last == children.rend() ? children.end() : last.base(), ofType.begin(),
                        ofType.end());
    }
}

void adjustDuplicates(const std::vector<std::shared_ptr<Record>>& duplicates,
                      const Record& project) {
    std::map<const RecordType*, std::vector<Record*>> byType;
    for (const std::shared_ptr<Record>& duplicate : duplicates) {
        byType[&duplicate->type()].push_back(duplicate.get());
    }
    for (const auto& [type, records] : byType) {
        if (type->adjustDuplicates) {
            type->adjustDuplicates(records, project);
        }
    }
}

void addRecord(Project& project, const Record& record, RecordId parent) {
    const std::shared_ptr<Record> added = record.clone();
    if (parent == RecordId::None || parent == project.id) {
        parent = project.id;
        added->name = uniqueName(project, record.type(), record.name);
    }
    changeRecord(project, parent, [&](Record& owner) { insertByKind(owner, {added}); });
}

bool isOptional(const Record& record) {
    return !record.type().single;
}

std::vector<RecordId> duplicateRecords(Project& project, const RecordIds& ids) {
    const Project before = project;
    indexRecords(before);
    FreeNames names;
    names.reserveThoseIn(before);
    std::vector<RecordId> made;
    changeRecords(project, parentsOfAny(before, ids), [&](Record& parent) {
        std::vector<std::shared_ptr<Record>> duplicates;
        for (const RecordPtr& child : findRecord(before, parent.id)->children) {
            if (ids.contains(child->id) && isOptional(*child)) {
                Record& duplicate = *duplicates.emplace_back(copyAsNew(*child));
                duplicate.name =
                    &parent == &project ? names.take(child->type(), child->name) : child->name;
                made.push_back(duplicate.id);
            }
        }
        adjustDuplicates(duplicates, before);
        insertByKind(parent, duplicates);
    });
    return made;
}

void removeRecords(Project& project, const RecordIds& ids) {
    changeRecords(project, parentsOfAny(project, ids), [&](Record& parent) {
        std::erase_if(parent.children, [&](const RecordPtr& child) {
            return ids.contains(child->id) && isOptional(*child);
        });
    });
}

void removeRecord(Project& project, RecordId id) {
    const Record* record = findRecord(project, id);
    if (record && isOptional(*record)) {
        changeRecord(project, parentOf(project, id)->id, [id](Record& parent) {
            std::erase_if(parent.children,
                          [id](const RecordPtr& child) { return child->id == id; });
        });
    }
}

Status renameRecord(Project& project, RecordId id, const QString& name) {
    const Record* record = findRecord(project, id);
    if (!record || !isOptional(*record) || record->name == name) {
        return {};
    }
    if (name.trimmed().isEmpty() || !isPrintable(name)) {
        return failure(Text::tr("a name needs some text, on one line"));
    }
    const RecordType& type = record->type();
    if (parentOf(project, id) == &project && project.child(type, name)) {
        return failure(Text::tr("the name \"%1\" is taken; choose another").arg(name));
    }
    const Project before = project; // Keeps alive the records that the usages point to.
    indexRecords(before);
    std::vector<Usage> usages = usagesOf(*record, before);
    usages.push_back({record});
    // Holds and firing positions list children by name.
    if (const Record* part = parentOf(before, id); dynamic_cast<const Entity*>(part)) {
        changeRecord(project, part->id, [&](Record& own) { followRename(own, *record, name); });
    }
    if (dynamic_cast<const Breach*>(record) || dynamic_cast<const Recut*>(record)) {
        renamePieces(project, static_cast<const Structure&>(*routeTo(before, id).at(1)),
                     record->name, name);
    }
    RecordIds changed;
    std::unordered_multimap<RecordId, const Field*> fields;
    for (const auto& [each, field] : usages) {
        changed.insert(each->id);
        fields.emplace(each->id, field);
    }
    changeRecords(project, changed, [&](Record& each) {
        for (auto [entry, end] = fields.equal_range(each.id); entry != end; ++entry) {
            if (entry->second) {
                assign(each, *entry->second, name);
            } else {
                each.name = name;
            }
        }
    });
    return {};
}

} // namespace sandtable
