#include "model/document/problems.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/record_path.h"

#include <algorithm>
#include <limits>
#include <set>

namespace sandtable {
namespace {

void checkUnread(const Record& record, Diagnostics& problems) {
    for (const RawAttribute& raw : record.unread) {
        const Field* field = record.type().field(raw.key);
        if (!field) {
            problems.push_back(warningAt(
                record.id, raw.key,
                Text::tr("the attribute is unknown here; it is kept in the file, and ignored")));
        } else if (const Result<FieldValue> value = parseField(*field, raw.text); !value) {
            problems.push_back(errorAt(record.id, raw.key, value.error().message,
                                       value.error().fix.value_or(Fix{Text::tr("Reset")})));
        }
    }
}

void checkBulk(const Record& record, Diagnostics& problems) {
    for (const Field& field : record.type().fields) {
        const std::optional<FieldValue> value =
            field.kind == FieldKind::Bulk ? field.get(record) : std::nullopt;
        if (const auto failure = value ? std::get<Bulk>(*value).failure : std::nullopt) {
            problems.push_back(attributedTo(*failure, record.id, field.key));
            problems.back().fix = Fix{Text::tr("Reset")};
        }
    }
}

/// Returns a fix for a dangling name, if some record's name differs from it only in case or
/// padding.
std::optional<Fix> likelyTarget(const Project& project, const RecordType& type,
                                const QString& name) {
    for (const Record* candidate : project.all(type)) {
        if (candidate->name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0) {
            return Fix{Text::tr("Use \"%1\"").arg(candidate->name), candidate->name};
        }
    }
    return std::nullopt;
}

void checkReferences(const Record& record, const Project& project, Diagnostics& problems) {
    for (const Field& field : record.type().fields) {
        const QString name = field.target ? fieldText(field.get(record).value_or(QString())) : "";
        if (!name.isEmpty() && !project.child(field.target(), name)) {
            problems.push_back(errorAt(record.id, field.key,
                                       Text::tr("there is no %1 named \"%2\"; add it, or choose "
                                                "another")
                                           .arg(field.target().element, name),
                                       likelyTarget(project, field.target(), name)));
        }
    }
}

void checkNames(const Project& project, Diagnostics& problems) {
    for (const RecordType* type : project.type().childTypes) {
        std::set<QString> seen;
        for (const Record* record : project.all(*type)) {
            if (!type->single && record->name.isEmpty()) {
                problems.push_back(
                    warningAt(record->id, {}, Text::tr("it has no name; give it one")));
            } else if (!seen.insert(record->name).second) {
                problems.push_back(
                    errorAt(record->id, {},
                            Text::tr("an earlier %1 is also named \"%2\"; rename one of them")
                                .arg(type->element, record->name)));
            }
        }
    }
}

} // namespace

Diagnostics checkProject(const Project& project) {
    Diagnostics problems;
    checkNames(project, problems);
    forEachOwnRecord(project, [&](const Record& record) {
        checkUnread(record, problems);
        checkBulk(record, problems);
        checkReferences(record, project, problems);
        if (record.type().check) {
            record.type().check(record, project, problems);
        }
    });
    return problems;
}

Diagnostics located(Diagnostics problems, const Project& project, const SourceMap& source) {
    for (Diagnostic& problem : problems) {
        problem.file = source.file;
        problem.line = source.lineOf(problem.record, problem.field);
        QStringList path{pathOf(project, problem.record), problem.field};
        path.removeAll(QString());
        problem.path = path.join('/');
    }
    std::ranges::stable_sort(problems, {}, [](const Diagnostic& problem) {
        return problem.line > 0 ? problem.line : std::numeric_limits<int>::max();
    });
    return problems;
}

} // namespace sandtable
