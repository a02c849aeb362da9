#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/document.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/placement/painted_spots.h"
#include "model/placement/placement.h"
#include "model/structures/shape.h"
#include "model/units/unit_template.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <QSignalSpy>

namespace sandtable {
namespace {

std::vector<const Record*> recordsOf(const Project& project) {
    std::vector<const Record*> records;
    forEachRecord(project, [&](const Record& record) { records.push_back(&record); });
    return records;
}

Edit setting(const QString& path, const FieldValue& value) {
    return [=](Project& project) {
        const PathTarget target = resolvePath(project, path).value();
        setField(project, target.record->id, *target.field, value);
    };
}

/// Valid values that between them reach each end of the field's range.
std::vector<FieldValue> valuesFor(const Field& field) {
    switch (field.kind) {
    case FieldKind::Flag: return {true, false};
    case FieldKind::Integer: return {field.range.low, field.range.high};
    case FieldKind::Number: return {field.range.low, field.range.high, field.range.low + 1.0 / 3};
    case FieldKind::Color: return {QString("#12abef")};
    case FieldKind::Text:
    case FieldKind::Reference: return {QString("Ж <\"&'> %1 /#=")};
    case FieldKind::File: return {QDir::rootPath() + "some where/Ж & co.glb"};
    case FieldKind::Vector: return {vectorText({field.range.low, 0.25, field.range.high})};
    case FieldKind::Bulk: {
        if (field.key == "original") {
            return {Bulk(BulkOf(FileCopy(QByteArray("\xff\0\r\n", 4))))};
        }
        if (QStringList{"shape", "debris", "mesh"}.contains(field.key)) {
            return {Bulk(BulkOf(
                Shape({{"Ж", {{{Vertex{{0.1, 2, 3}, {0, 1, 0}, {0.5, 7}}}, 1}}}}, {"a", "b"})))};
        }
        if (field.key == "painted") {
            PaintedSpots spots;
            spots.fill({3, -4}, 9, 0.2F, 1, HashRng(1), [](glm::vec2) { return true; });
            return {Bulk(BulkOf(spots))};
        }
        Layer layer(40);
        layer.change({30, 3}, {40, 4},
                     [](glm::ivec2 point, float) { return static_cast<float>(point.x) / 3; });
        return {Bulk(BulkOf(layer))};
    }
    case FieldKind::Choice: break;
    }
    std::vector<FieldValue> keys;
    for (const Choice& choice : field.choices) {
        keys.emplace_back(choice.key);
    }
    return keys;
}

void expectToSurvive(const QString& path, const FieldValue& value) {
    SCOPED_TRACE((path + '=' + fieldText(value)).toStdString());
    const auto valueIn = [&](const Project& project) {
        const PathTarget target = resolvePath(project, path).value();
        return target.field->get(*target.record);
    };
    Document document;
    document.reset({everyKindOfRecord(), {}});
    const std::optional<FieldValue> before = valueIn(document.project());
    document.transact("Set", setting(path, value));
    EXPECT_EQ(valueIn(document.project()), value);
    document.history().undo();
    EXPECT_EQ(valueIn(document.project()), before);
    document.history().redo();
    EXPECT_EQ(valueIn(document.project()), value);

    const Scratch folder;
    ASSERT_TRUE(document.saveAs(folder.path("p.sandtable")));
    const Project reopened = openProject(document.path()).value().project;
    EXPECT_EQ(valueIn(reopened), value);
    EXPECT_TRUE(sameContent(reopened, document.project()));
}

TEST(Document, StepsThatMayMergeAreUndoneTogether) {
    Document document;
    for (const auto& [name, seed] : {std::pair("A", 5), {"B", 6}, {"B", 7}}) {
        document.transact(
            name, [value = seed](Project& project) { project.seed.set(value); },
            StepMerging::WithLast);
    }
    document.undo();
    EXPECT_EQ(*document.project().seed, 5);
    document.history().redo();
    EXPECT_EQ(*document.project().seed, 7);
}

TEST(Document, EveryFieldOfEveryRecordSurvivesSetUndoRedoSaveAndReopen) {
    const Project project = everyKindOfRecord();
    std::set<const RecordType*> tried;
    for (const Record* record : recordsOf(project)) {
        if (!tried.insert(&record->type()).second) {
            continue;
        }
        const QString prefix = record == &project ? "" : pathOf(project, record->id) + '/';
        for (const Field& field : record->type().fields) {
            for (const FieldValue& value : valuesFor(field)) {
                expectToSurvive(prefix + field.key, value);
            }
        }
    }
    for (const RecordType* type : tried) {
        for (const RecordType* child : type->childTypes) {
            EXPECT_TRUE(tried.contains(child))
                << "the fixture lacks a " << child->element.toStdString();
        }
    }
}

void editAtRandom(Project& project) {
    const Record& record = **rc::gen::elementOf(recordsOf(project));
    const RecordType& type = record.type();
    switch (*rc::gen::resize(100, rc::gen::inRange(0, 6))) {
    case 0: duplicateRecords(project, {record.id}); break;
    case 1: removeRecord(project, record.id); break;
    case 2: renameRecord(project, record.id, *rc::gen::element("A", "B", "U", "T")); break;
    case 3:
        if (!type.childTypes.empty() && !type.childTypes.back()->single) {
            addRecord(project, *type.childTypes.back()->create(), record.id);
        }
        break;
    default:
        const Field& field = type.fields[*rc::gen::resize(
            100, rc::gen::inRange<std::size_t>(0, type.fields.size()))];
        const FieldValue value = *rc::gen::elementOf(valuesFor(field));
        setField(project, record.id, field,
                 *rc::gen::arbitrary<bool>() ? std::optional(value) : std::nullopt);
    }
}

RC_GTEST_PROP(Document, RandomEditsUndoToTheStartAndRedoToTheEnd, ()) {
    Document document;
    document.reset({everyKindOfRecord(), {}});
    // Deep copies, which an edit that wrongly changed a shared record could not reach.
    std::vector<RecordPtr> states{copyAsNew(document.project())};
    for (int edits = *rc::gen::inRange(1, 60); edits > 0; --edits) {
        document.transact("Edit", editAtRandom);
        states.resize(document.history().index());
        states.push_back(copyAsNew(document.project()));
    }
    while (document.history().canUndo()) {
        document.history().undo();
        RC_ASSERT(sameContent(document.project(), *states[document.history().index()]));
    }
    RC_ASSERT(sameContent(document.project(), everyKindOfRecord()));
    RC_ASSERT(!document.isModified());
    document.history().setIndex(document.history().count());
    RC_ASSERT(sameContent(document.project(), *states.back()));
}

TEST(Document, ADragIsLiveAndOneStepAndCanBeAbandoned) {
    Document document;
    {
        Transaction drag(document, "Drag");
        drag.update(setting("fps", 10.0));
        EXPECT_EQ(*document.project().fps, 10);
    }
    EXPECT_EQ(*document.project().fps, 30);
    EXPECT_EQ(document.history().count(), 0);

    Transaction drag(document, "Drag");
    drag.update(setting("fps", 10.0));
    drag.update(setting("fps", 20.0));
    drag.commit();
    EXPECT_EQ(*document.project().fps, 20);
    EXPECT_EQ(document.history().count(), 1);
}

TEST(Document, UndoInMidDragEndsTheDrag) {
    Document document;
    document.transact("Set", setting("fps", 10.0));
    Transaction drag(document, "Drag");
    drag.update(setting("frames", 5.0));
    document.history().undo();
    drag.update(setting("frames", 6.0));
    drag.commit();
    EXPECT_TRUE(sameContent(document.project(), Project::empty()));
}

TEST(Document, TellsOnlyOfRealChangesAndSharesUntouchedRecords) {
    Document document;
    document.reset({everyKindOfRecord(), {}});
    const ProjectPtr before = document.snapshot();
    const QSignalSpy changes(&document, &Document::changed);
    document.transact("Same", setting("unit/U/range", 3.0));
    EXPECT_EQ(changes.size(), 0);
    document.transact("Other", setting("unit/U/range", 4.0));
    EXPECT_EQ(changes.size(), 1);
    EXPECT_EQ(&at(*before, "team/T"), &at(document.project(), "team/T"));
    EXPECT_EQ(*before->all<UnitTemplate>()[1]->range, 3);
}

TEST(Document, StaysModifiedWhenSavingFails) {
    const Scratch folder;
    Document document;
    document.transact("Set", setting("fps", 10.0));
    const QString target = folder.write("file", "text") + "/p.sandtable";
    EXPECT_EQ(document.saveAs(target).error().file, target);
    EXPECT_TRUE(document.isModified());
    EXPECT_EQ(document.path(), "");
}

TEST(Edits, RenamingUpdatesReferencesOfThatKindAlone) {
    Project project = projectOf("<team name='X'/><unit name='X'/><unit name='Y' base='X'/>"
                                "<placement name='P' unit='X' team='X'/>");
    EXPECT_FALSE(renameRecord(project, at(project, "unit/X").id, "Y"));
    EXPECT_FALSE(renameRecord(project, at(project, "unit/X").id, " "));
    ASSERT_TRUE(renameRecord(project, at(project, "unit/X").id, "Z"));
    EXPECT_EQ(project.all<UnitTemplate>()[1]->base->name, "Z");
    EXPECT_EQ(project.all<Placement>()[0]->unit->name, "Z");
    EXPECT_EQ(project.all<Placement>()[0]->team->name, "X");
    removeRecord(project, at(project, "team/X").id);
    EXPECT_EQ(project.all<Placement>()[0]->team->name, "X")
        << "a dangling reference keeps its text";
}

TEST(Edits, ADuplicateArmyGetsItsOwnNameAndSeed) {
    Project project = everyKindOfRecord();
    const auto* copy = findRecord<Placement>(
        project, duplicateRecords(project, {at(project, "placement/P").id}).at(0));
    EXPECT_EQ(copy->name, "P 2");
    EXPECT_NE(*copy->seed, *project.all<Placement>()[0]->seed);
    EXPECT_EQ(*copy->sight, 11);
}

TEST(Inheritance, GoesFromPlacementToTemplateToBaseToDefault) {
    const Project project = everyKindOfRecord();
    const Placement filled = withInherited(*project.all<Placement>()[0], project);
    EXPECT_EQ(*filled.sight, 11);
    EXPECT_EQ(*filled.range, 3);
    EXPECT_EQ(*filled.speed, 7);
    EXPECT_EQ(*filled.turnRate, 360);
}

TEST(Paths, EncodeNamesAndCountNamesakes) {
    const Project project =
        projectOf("<unit name='a/b#c=d%'><clip name='x'/><clip name='x'/></unit>");
    const Record& second = *project.all<UnitTemplate>()[0]->children[1];
    EXPECT_EQ(pathOf(project, second.id), "unit/a%2Fb%23c%3Dd%25/clip/#1");
    EXPECT_EQ(&at(project, "unit/a%2Fb%23c%3Dd%25/clip/#1"), &second);
    EXPECT_EQ(resolvePath(project, "terrain/size").value().field->key, "size");
    for (const char* unknown :
         {"", "speed", "unit", "unit/#1", "unit/#0/nope", "fps/x", "unit/#-1"}) {
        EXPECT_FALSE(resolvePath(project, unknown)) << unknown;
    }
}

} // namespace
} // namespace sandtable
