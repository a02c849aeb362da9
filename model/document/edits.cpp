#include "model/document/edits.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/cut_edits.h"
#include "model/document/usages.h"
#include "model/structures/part_edits.h"

#include <QRegularExpression>
#include <algorithm>

namespace sandtable {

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

QString uniqueName(const Project& project, const RecordType& type, const QString& wanted) {
    static const QRegularExpression suffix(R"( \d+$)");
    QString name = wanted.isEmpty() || !isPrintable(wanted) ? type.label : wanted;
    const QString stem = QString(name).remove(suffix);
    for (int number = 2; project.child(type, name); ++number) {
        name = stem + ' ' + QString::number(number);
    }
    return name;
}

void addRecord(Project& project, const Record& record, RecordId parent) {
    const std::shared_ptr<Record> added = record.clone();
    if (parent == RecordId::None || parent == project.id) {
        parent = project.id;
        added->name = uniqueName(project, record.type(), record.name);
    }
    changeRecord(project, parent, [&](Record& owner) {
        auto& children = owner.children;
        const auto last = std::find_if(children.rbegin(), children.rend(), [&](const auto& child) {
            return &child->type() == &record.type();
        });
        children.insert(last == children.rend() ? children.end() : last.base(), added);
    });
}

bool isOptional(const Record& record) {
    return !record.type().single;
}

RecordId duplicateRecord(Project& project, RecordId id) {
    const Record* original = findRecord(project, id);
    if (!original || !isOptional(*original)) {
        return RecordId::None;
    }
    const std::shared_ptr<Record> duplicate = copyAsNew(*original);
    if (duplicate->type().adjustDuplicate) {
        duplicate->type().adjustDuplicate(*duplicate, project);
    }
    addRecord(project, *duplicate, parentOf(project, id)->id);
    return duplicate->id;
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
    for (const auto& [each, field] : usages) {
        if (field) {
            setField(project, each->id, *field, name);
        } else {
            changeRecord(project, each->id, [&](Record& renamed) { renamed.name = name; });
        }
    }
    return {};
}

} // namespace sandtable
