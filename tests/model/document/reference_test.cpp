#include "model/core/text.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

QString valuesOf(const Field& field) {
    QStringList choices;
    switch (field.kind) {
    case FieldKind::Flag: return "true, false";
    case FieldKind::Color: return "#rrggbb";
    case FieldKind::Bulk:
    case FieldKind::File: return "a path";
    case FieldKind::Vector: return "three numbers";
    case FieldKind::Text: return field.isFreeText ? "text" : "a name in the model";
    case FieldKind::Reference: return "the name of a `" + field.target().element + '`';
    case FieldKind::Integer:
    case FieldKind::Number:
        return (numberText(field.range.low) + " to " + numberText(field.range.high) + ' ' +
                field.unit)
            .trimmed();
    case FieldKind::Choice:
        for (const Choice& choice : field.choices) {
            choices << choice.key;
        }
    }
    return choices.join(", ");
}

QString referenceFor(const RecordType& type, const QString& route) {
    const Field* base = type.field(type.baseField);
    const bool repeatsBase = base && &base->target() != &type;
    QString text = "\n### " + route +
                   "\n\n| Field | Default | Values | Meaning |\n| --- | --- | --- | --- |\n";
    for (const Field& field : type.fields) {
        if (!repeatsBase || !field.inherited) {
            text +=
                QString("| `%1` | %2 | %3 | %4 |\n")
                    .arg(field.key,
                         field.whenUnset.isEmpty() ? fieldText(field.fallback) : field.whenUnset,
                         valuesOf(field), field.help);
        }
    }
    if (repeatsBase) {
        text += "\nIt may also override any field of its `" + base->key + "` but `base`.\n";
    }
    if (type.isSelfContained) {
        return text +
               "\nIt holds copies of the project's records, written as they are in `sandtable`.\n";
    }
    for (const RecordType* child : type.childTypes) {
        text += referenceFor(*child, route + " > " + child->element);
    }
    return text;
}

TEST(Reference, ListsTheFieldsAsTheyAre) {
    const QString path = sourcePath("docs/project-file.md");
    const QString page = readFile(path).value();
    const QString current =
        page.section("\n### ", 0, 0) + referenceFor(Project::recordType(), "sandtable");
    if (qEnvironmentVariableIsSet("SANDTABLE_UPDATE_DOCS")) {
        ASSERT_TRUE(writeFile(path, current.toUtf8()));
    }
    EXPECT_EQ(readFile(path).value().toStdString(), current.toStdString());
}

} // namespace
} // namespace sandtable
