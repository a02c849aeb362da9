#include "editors/curves/curve_plot.h"
#include "editors/curves/part_guides.h"
#include "tests/gui/support/editor.h"
#include "tests/support/curves.h"

#include <QApplication>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTableView>

// The Curves workspace, with the mouse.

namespace sandtable {
namespace {

CurveEditorState& curveStateOf(Editor& editor) {
    return *editor.window.findChild<CurveEditorState*>();
}

void clickOnModel(Editor& editor, glm::vec3 point) {
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pixelAt(point));
}

QString pointsOf(Editor& editor) {
    QStringList pairs;
    for (const KeyPoint* point : curveStateOf(editor).curve()->all<KeyPoint>()) {
        pairs << QString("%1 %2").arg(*point->param).arg(*point->value);
    }
    return pairs.join(", ");
}

bool acceptCopy(QWidget* dialog) {
    if (dialog) {
        QTest::keyClick(dialog, Qt::Key_Return);
    }
    return dialog != nullptr;
}

TEST(Curves, ASetWithoutAModelTakesTheOneThatIsImported) {
    const Scratch folder;
    Editor editor;
    editor.press("new");
    editor.press("addCurveSet");
    editor.willChooseFile(folder.write("loco.glb", readFile(":/examples/locomotive.glb").value()));
    editor.press("importModel");
    editor.waitUntil([&] { return !editor.bench.project().all<ModelRecord>().empty(); });
    EXPECT_EQ(editor.bench.selected<CurveSet>().at(0)->model->name, "loco");
}

TEST(Curves, AnimationsOfOneFolderThatAreImportedInTurnMakeOneSet) {
    const Scratch folder;
    Editor editor;
    const auto importAnimation = [&](const QString& file) {
        const int steps = editor.bench.document.history().count();
        editor.willChooseFile(folder.write(
            file, "<Config><AnalogRotation><SignalID>3</SignalID></AnalogRotation></Config>"));
        editor.press("importModel");
        editor.waitUntil([&] { return editor.bench.document.history().count() > steps; });
    };
    editor.press("new");
    importAnimation("cab/needle.xml");
    EXPECT_EQ(editor.bench.selected<Curve>().at(0)->name, "needle");
    importAnimation("cab/lever.xml");
    EXPECT_EQ(editor.bench.selected<Curve>().at(0)->name, "lever");
    importAnimation("body/wheel.xml");
    const std::vector<const CurveSet*> sets = editor.bench.project().all<CurveSet>();
    ASSERT_EQ(sets.size(), 2U);
    EXPECT_EQ(sets[0]->all<Curve>().size(), 2U);
    EXPECT_EQ(sets[1]->name, "body");
}

TEST(Curves, TheWorkspaceSelectsItsSetInPlaceOfAnUnrelatedRecord) {
    Editor editor;
    editor.bench.document.reset({projectOf("<team name='T'/><curveSet name='S'/>"), {}});
    editor.picture();
    editor.clickRecord("T");
    editor.key(Qt::Key_3, Qt::ControlModifier);
    EXPECT_EQ(editor.bench.selected<CurveSet>().size(), 1U);
}

TEST(Curves, AWheelIsBuiltFromNothingCopiedAndExported) {
    const Scratch folder;
    Editor editor;
    editor.press("new");
    editor.window.files().open(
        folder.write("loco.glb", readFile(":/examples/locomotive.glb").value()));
    editor.waitUntil([&] { return !editor.bench.project().all<ModelRecord>().empty(); });
    editor.key(Qt::Key_3, Qt::ControlModifier);
    clickOnModel(editor, {-0.88, 0.4, 1.9});
    editor.press("wheel");
    editor.type("signal", "194");
    editor.key(Qt::Key_F);
    editor.picture();
    const std::vector<Gizmo> gizmos = partGizmos(curveStateOf(editor));
    clickOnModel(editor, std::ranges::find(gizmos, QString("−X"), [](const Gizmo& each) {
                             return each.grip.text;
                         })->grip.at);

    const QImage atRest = editor.picture();
    editor.type("signalValue194", "0.1");
    ASSERT_FALSE(looksLike(editor.picture(), atRest));
    ASSERT_TRUE(std::abs(curveStateOf(editor).amount() - 36) < 0.01);
    editor.whenDialogOpens(acceptCopy);
    editor.press("copyTo");
    editor.willChooseFile(folder.path());
    editor.choose("export", "export-rrs");
    editor.waitUntil([&] { return !folder.read("loco/Wheel-3.xml").isEmpty(); });

    ASSERT_EQ(
        folder.read("loco/Wheel-1.xml").simplified().replace("> <", "><"),
        R"(<?xml version="1.0" encoding="UTF-8"?><Config><AnalogRotation><SignalID>194</SignalID>)"
        "<Duration>10.0</Duration><Axis>-1.0 0.0 0.0</Axis><Infinity>1</Infinity></AnalogRotation>"
        "<KeyPoint><Param>0.0</Param><Value>0.0</Value></KeyPoint>"
        "<KeyPoint><Param>1.0</Param><Value>360.0</Value></KeyPoint></Config>");
    ASSERT_TRUE(folder.read("loco/Wheel-3.xml").contains("<SignalID>196<"));
}

TEST(Curves, AGaugeIsCalibrated) {
    Editor editor;
    editor.window.files().showExample("locomotive");
    constexpr glm::vec3 hub(-0.915, 2.15, -0.2);
    clickOnModel(editor, hub - glm::vec3(0.005, 0, 0));
    ASSERT_EQ(curveStateOf(editor).curve()->name, "Needle");
    editor.key(Qt::Key_F);
    editor.picture();

    editor.type("signalValue13", "0.7");

    // From the way that it points, to straight up.
    const QPoint tip = editor.pixelAt(partGizmos(curveStateOf(editor)).front().grip.at);
    drag(editor.viewport(), Qt::LeftButton, tip, editor.pixelAt(hub + glm::vec3(0, 0.3, 0)) - tip);
    editor.key(Qt::Key_P);
    const KeyPoint& added = *curveStateOf(editor).curve()->all<KeyPoint>().at(4);
    ASSERT_EQ(*added.param, 0.7);
    ASSERT_TRUE(std::abs(*added.value) < 1);
}

TEST(Curves, PointsAreAddedDraggedBoxedAndDeleted) {
    Editor editor;
    editor.window.files().showExample("locomotive");
    editor.picture();
    editor.clickRecord("Door");
    editor.picture();
    auto* plot = editor.find<CurvePlot>("curvePlot");
    const auto at = [&](double param, double value) {
        editor.picture();
        return plot->mapTo(&editor.window, plot->pixelOf(param, value).toPoint());
    };
    QWindow& window = *editor.window.windowHandle();
    QTest::mouseDClick(&window, Qt::LeftButton, {}, at(0.5, 20));
    ASSERT_EQ(pointsOf(editor), "0 0, 0.5 20, 1 100");
    drag(window, Qt::LeftButton, at(0.5, 20), at(0.75, 80) - at(0.5, 20),
         [&] { editor.key(Qt::Key_Escape); });
    ASSERT_EQ(pointsOf(editor), "0 0, 0.5 20, 1 100");
    drag(window, Qt::LeftButton, at(0.5, 20), at(0.75, 80) - at(0.5, 20));
    ASSERT_EQ(pointsOf(editor), "0 0, 0.75 80, 1 100");
    drag(window, Qt::LeftButton, at(0.6, 60), at(1.1, 115) - at(0.6, 60));
    editor.key(Qt::Key_Delete);
    ASSERT_EQ(pointsOf(editor), "0 0");

    auto* table = editor.find<QTableView>("points");
    for (const auto& [param, value] : {std::pair("2", "45*2"), {"0,5", "9"}}) {
        table->setFocus();
        table->setCurrentIndex(table->model()->index(table->model()->rowCount() - 1, 0));
        for (const auto& [text, end] : {std::pair(param, Qt::Key_Tab), {value, Qt::Key_Return}}) {
            for (const char character : std::string_view(text)) {
                QTest::keyClick(QApplication::focusWidget(), character);
            }
            editor.key(end);
            editor.picture();
            QTest::qWait(20);
        }
    }
    ASSERT_EQ(pointsOf(editor), "0 0, 0.5 9, 2 90");
}

TEST(Curves, AFolderWithoutAModelIsEditedAndWrittenBack) {
    const Scratch folder;
    const QByteArray original =
        rrsConfig("AnalogRotation", "<Duration>10</Duration> <!-- kept -->");
    folder.write("cab/Lever.xml", original);
    folder.write("cab/Broken.xml", "not XML at all");
    Editor editor;
    editor.window.files().open(folder.path("cab"));
    editor.waitUntil([&] { return editor.bench.problems().size() == 1; });
    editor.clickRecord("Lever");
    editor.type("duration", "4");

    QString shown;
    editor.whenDialogOpens([&](QWidget* dialog) {
        shown = dialog ? dialog->findChild<QPlainTextEdit*>()->toPlainText() : QString();
        return acceptCopy(dialog);
    });
    editor.key(Qt::Key_B, Qt::ControlModifier);
    ASSERT_TRUE(shown.contains("- \t\t<Duration>10<") && shown.contains("+ \t\t<Duration>4.0<"));
    ASSERT_EQ(folder.read("cab/Lever.xml"), QByteArray(original).replace(">10<", ">4.0<"));
    ASSERT_EQ(folder.read("cab/Broken.xml"), "not XML at all");

    editor.willAnswer(QMessageBox::Yes);
    editor.bench.findChild<QAction*>("revertWriteBack")->trigger();
    editor.bench.jobs.waitForDone();
    ASSERT_EQ(folder.read("cab/Lever.xml"), original);
}

} // namespace
} // namespace sandtable
