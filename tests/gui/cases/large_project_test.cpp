#include "editors/structures/support_graph.h"
#include "editors/takes/take_comparison.h"
#include "model/curves/curve_set.h"
#include "model/curves/signal.h"
#include "model/units/feed.h"
#include "tests/gui/support/editor.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

// Finding one's way in a project of real size.

namespace sandtable {
namespace {

QByteArray numberedCopies(int count, const QString& element) {
    QString text;
    for (int number = 0; number < count; ++number) {
        text += QString(element).replace('#', QString::number(number));
    }
    return text.toUtf8();
}

void openContent(Editor& editor, const QByteArray& content) {
    editor.bench.document.reset({projectOf(content, "frames='30'"), {}});
    editor.picture();
}

QString rowAbove(Editor& editor, const QString& name) {
    return editor.rowsNamed("outliner", name).at(0).parent().data().toString();
}

TEST(LargeProject, RecordsGoIntoFoldersThatAreSaved) {
    const Scratch folder;
    Editor editor;
    editor.clickRecord("Red flank");
    editor.clickRecord("Blue knoll", Qt::ControlModifier);
    editor.whenDialogOpens([](QWidget* dialog) {
        if (qobject_cast<QInputDialog*>(dialog)) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "Wings & <more>");
            QTest::keyClick(dialog, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.key(Qt::Key_G, Qt::ControlModifier);
    ASSERT_EQ(rowAbove(editor, "Red flank"), "Wings & <more>");
    ASSERT_EQ(rowAbove(editor, "Wings & <more>"), "Armies");
    ASSERT_TRUE(editor.find<QTreeView>("outliner")
                    ->isExpanded(editor.rowsNamed("outliner", "Wings & <more>").at(0)));
    ASSERT_TRUE(editor.bench.document.saveAs(folder.path("p.sandtable")));
    ASSERT_EQ(
        at(openProject(folder.path("p.sandtable")).value().project, "placement/Blue knoll").folder,
        "Wings & <more>");
    editor.bench.document.undo();
    ASSERT_EQ(rowAbove(editor, "Red flank"), "Armies");
}

TEST(LargeProject, TheOutlinerFoldsOrdersAndFindsThemByKind) {
    Editor editor;
    openContent(editor, "<team name='T'/><placement name='A' team='T' count='1'>" +
                            numberedCopies(100, "<order name='o#' kind='hold' time='#'/>") +
                            "</placement>");
    auto* tree = editor.find<QTreeView>("outliner");
    ASSERT_EQ(rowAbove(editor, "o7"), "Orders");
    ASSERT_FALSE(tree->isExpanded(editor.rowsNamed("outliner", "Orders").at(0)));
    QTest::keyClicks(editor.find("kindFilter"), "Order");
    ASSERT_TRUE(editor.rowsNamed("outliner", "T").isEmpty());
    ASSERT_TRUE(tree->isExpanded(editor.rowsNamed("outliner", "Orders").at(0)));
    editor.bench.selection.select({at(editor.bench.project(), "team/T").id});
    ASSERT_EQ(tree->selectionModel()->selectedRows().at(0).data().toString(), "T");
}

TEST(LargeProject, ClearingTheFilterGoesBackInTheListOrToWhatWasFound) {
    Editor editor;
    openContent(editor, numberedCopies(300, "<team name='T#'/>"));
    auto* tree = editor.find<QTreeView>("outliner");
    auto* filter = editor.find<QLineEdit>("filter");
    tree->verticalScrollBar()->setValue(100);
    QTest::keyClicks(filter, "T299");
    filter->clear();
    EXPECT_EQ(tree->verticalScrollBar()->value(), 100);

    QTest::keyClicks(filter, "T299");
    editor.clickRecord("T299");
    filter->clear();
    EXPECT_TRUE(tree->viewport()->rect().contains(
        tree->visualRect(editor.rowsNamed("outliner", "T299").at(0)).center()));
}

TEST(LargeProject, AnEditInsertsAndRemovesOnlyItsOwnRowsOfTheOutliner) {
    Editor editor;
    openContent(editor, "<team name='T'/>" +
                            numberedCopies(40, "<placement name='A#' team='T' count='1'>"
                                               "<order name='o#' kind='hold'/></placement>"));
    auto* tree = editor.find<QTreeView>("outliner");
    const QAbstractItemModelTester tester(tree->model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QPersistentModelIndex last = editor.rowsNamed("outliner", "A39").at(0);
    tree->expand(last);
    QStringList changes;
    const auto note = [&changes](const QString& what) {
        return [&changes, what](const QModelIndex& parent, int first, int end) {
            changes
                << QString("%1 %2 %3-%4").arg(what, parent.data().toString()).arg(first).arg(end);
        };
    };
    const QObject listener;
    QObject::connect(tree->model(), &QAbstractItemModel::rowsInserted, &listener, note("+"));
    QObject::connect(tree->model(), &QAbstractItemModel::rowsRemoved, &listener, note("-"));

    editor.clickRecord("A7");
    editor.key(Qt::Key_Delete);
    EXPECT_EQ(last.row(), 38);
    editor.bench.document.undo();
    EXPECT_EQ(tree->selectionModel()->selectedRows().at(0).data().toString(), "A7");
    editor.clickRecord("o39");
    editor.key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(changes.join(", ").toStdString(), "- Armies 7-7, + Armies 7-7, + A39 1-1");
    EXPECT_EQ(last.data().toString(), "A39");
    EXPECT_TRUE(tree->isExpanded(last));
    EXPECT_EQ(tree->selectionModel()->selectedRows().at(0), tree->model()->index(1, 0, last));

    // An edit in many places at once keeps rows open too.
    std::vector<RecordId> orders;
    for (const Placement* army : editor.bench.project().all<Placement>()) {
        orders.push_back(army->children.front()->id);
    }
    editor.bench.selection.select(orders);
    editor.key(Qt::Key_Delete);
    EXPECT_TRUE(editor.rowsNamed("outliner", "o20").isEmpty());
    EXPECT_TRUE(tree->isExpanded(editor.rowsNamed("outliner", "A39").at(0)));
    editor.bench.document.undo();
    EXPECT_EQ(rowAbove(editor, "o20"), "A20");
}

TEST(LargeProject, PartsStayUnderTheirStructureAndTheGraphShowsNeighbours) {
    Editor editor;
    editor.window.files().showExample("house");
    editor.picture();
    ASSERT_EQ(editor.rowsNamed("outliner", "house_f2c3").at(0).parent().parent().data().toString(),
              "house");
    const SupportGraph& graph = *editor.window.findChild<SupportGraph*>();
    const std::size_t all = graph.shapes().boxes.size();
    editor.clickRecord("house_f1c3");
    editor.press("supportNeighbours");
    const Supports& supports = *editor.window.findChild<StructureEditorState*>()->supports();
    ASSERT_TRUE(graph.shapes().boxOf(supports.flat.find("f2c3").value()));
    ASSERT_FALSE(graph.shapes().boxOf(supports.flat.find("f1c1").value()));
    editor.press("supportNeighbours");
    ASSERT_EQ(graph.shapes().boxes.size(), all);
}

TEST(LargeProject, SignalsAreFilteredAndOnlyThoseInViewHaveRows) {
    Editor editor;
    openContent(editor, "<curveSet name='S'>" +
                            numberedCopies(300, "<curve name='gauge#' signal='#'/>") +
                            "<signal name='Brake pipe' number='250'/></curveSet>");
    emit editor.bench.workspaceWanted("curves");
    editor.picture();
    const auto* dock = editor.find("signalsDock");
    ASSERT_LT(dock->findChildren<QSlider*>().size(), 40);
    dock->findChild<QScrollArea*>()->verticalScrollBar()->triggerAction(
        QAbstractSlider::SliderToMaximum);
    editor.type("signalValue299", "0.5");
    ASSERT_EQ(*findSignal(at(editor.bench.project(), "curveSet/S"), 299)->value, 0.5);
    QTest::keyClicks(editor.find("signalFilter"), "brake");
    ASSERT_EQ(editor.find<QLineEdit>("signalName250")->text(), "Brake pipe");
    ASSERT_THROW(editor.find("signalValue299"), std::runtime_error);
    QWidget* number = editor.find("signalNumber250");
    QTest::mouseClick(number, Qt::LeftButton, {}, {6, number->height() / 2});
    editor.waitUntil([&] {
        return editor.bench.selection.contains(
            at(editor.bench.project(), "curveSet/S/curve/gauge250").id);
    });
}

TEST(LargeProject, OnlyProblemsInViewHaveButtons) {
    Editor editor;
    openContent(editor, numberedCopies(500, "<unit name='u#' speed='-1'/>"));
    editor.window.findChild<QDockWidget*>("problemsDock")->raise();
    auto* list = editor.find<QTreeView>("problems");
    ASSERT_EQ(list->model()->rowCount(), 500);
    ASSERT_LT(list->findChildren<QPushButton*>().size(), 50);
    list->scrollToBottom();
    editor.waitUntil([&] { return list->indexWidget(list->model()->index(499, 2)) != nullptr; });
}

TEST(LargeProject, AGamesWordsWaitForItsRecords) {
    Editor editor;
    openContent(editor, "<curveSet name='Plain'/><curveSet name='Wagon' module='freightcar'/>");
    const auto isOffered = [&](const char* id) {
        return std::ranges::any_of(editor.window.findChildren<QAction*>(id) +
                                       editor.bench.findChildren<QAction*>(id),
                                   &QAction::isVisible);
    };
    editor.clickRecord("Plain");
    ASSERT_FALSE(isOffered("writeBack") || isOffered("bindWheels") || isOffered("driverView") ||
                 isOffered("toBelligerents"));
    ASSERT_THROW(editor.find("driver"), std::runtime_error);
    editor.clickRecord("Wagon");
    ASSERT_TRUE(isOffered("writeBack") && isOffered("bindWheels") && isOffered("driverView"));
    ASSERT_NO_THROW(editor.find("module"));
    editor.clickRecord("Plain");
    editor.press("gameSettings");
    ASSERT_NO_THROW(editor.find("module"));
}

TEST(LargeProject, WriteBackStaysAtHandDownToAKeyPoint) {
    Editor editor;
    openContent(editor, "<curveSet name='Wagon' module='freightcar'><curve name='c'>"
                        "<key param='0' value='0'/></curve></curveSet>");
    editor.bench.selection.select(
        {at(editor.bench.project(), "curveSet/Wagon/curve/c").children.at(0)->id});
    const QList<QToolButton*> buttons =
        editor.window.findChild<QDockWidget*>("propertiesDock")->findChildren<QToolButton*>();
    EXPECT_TRUE(std::ranges::any_of(buttons, [](const QToolButton* button) {
        return !button->isHidden() && button->text().contains("Write Back");
    }));
}

TEST(LargeProject, ATakeIsComparedAndGoneBackTo) {
    Editor editor;
    const Project before = editor.bench.project();
    editor.window.findChild<QDockWidget*>("takesDock")->raise();
    editor.press("keepTake");
    editor.clickRecord("Red flank");
    editor.type("count", "1");
    const TakeComparison& comparison = *editor.window.findChild<TakeComparison*>();
    editor.waitUntil([&] { return comparison.live() && comparison.live()->isCurrent(); });
    const QImage withGhosts = editor.picture();
    const QTreeWidgetItem& red = *editor.find<QTreeWidget>("takeOutcomes")->topLevelItem(0);
    ASSERT_EQ(red.text(2).toInt() - red.text(1).toInt(),
              valueOfField(at(before, "placement/Red flank"), "count").toInt() - 1);
    editor.press("showGhosts");
    ASSERT_FALSE(looksLike(editor.picture(), withGhosts));
    editor.press("goBackToTake");
    ASSERT_TRUE(sameContent(at(editor.bench.project(), "placement/Red flank"),
                            at(before, "placement/Red flank")));
    ASSERT_EQ(editor.bench.project().all<Take>().size(), 1U);
}

TEST(LargeProject, AnArmysGivenNameFollowsItsTeam) {
    Editor editor;
    openContent(
        editor,
        "<team name='Red'/><team name='Blue'/><unit name='Knight'/><placement name='Red Knight 2' "
        "team='Red' unit='Knight'/><placement name='Guard' team='Red' unit='Knight' z='40'/>");
    for (const char* army : {"Red Knight 2", "Guard"}) {
        editor.clickRecord(army);
        editor.pick("team", "Blue");
    }
    ASSERT_EQ(editor.bench.project().all<Placement>()[0]->name, "Blue Knight");
    ASSERT_EQ(editor.bench.project().all<Placement>()[1]->name, "Guard");
}

TEST(LargeProject, WriteBackAsksAboutErrors) {
    const Scratch folder;
    const QByteArray original = "<Config><AnalogRotation><SignalID>1</SignalID><Duration>10</"
                                "Duration></AnalogRotation></Config>";
    Editor editor;
    editor.window.files().open(folder.write("cab/Lever.xml", original));
    editor.waitUntil([&] { return !editor.bench.project().all<CurveSet>().empty(); });
    editor.bench.document.transact("Edit", [](Project& project) {
        changeRecord(project, project.all<CurveSet>()[0]->all<Curve>()[0]->id, [](Record& curve) {
            static_cast<Curve&>(curve).signal.set(2);
            curve.unread.push_back({"duration", "soon"});
        });
    });
    editor.picture();
    QString question;
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            question = box->text();
            QTest::keyClick(box, Qt::Key_Escape);
        } else if (auto* own = qobject_cast<QDialog*>(dialog)) {
            own->accept();
        }
        return !question.isEmpty();
    });
    editor.key(Qt::Key_B, Qt::ControlModifier);
    ASSERT_TRUE(question.contains("soon"));
    ASSERT_EQ(folder.read("cab/Lever.xml"), original);
}

TEST(LargeProject, TheViewFollowsAModelsHeight) {
    Editor editor;
    openContent(
        editor,
        "<model name='m' file=':/examples/locomotive.glb' up='+y' facing='+z' height='4'/>");
    for (const char* workspace : {"unit", "curves"}) {
        emit editor.bench.workspaceWanted(workspace);
        editor.clickRecord("m");
        editor.picture();
        const float before = editor.viewport().camera().distance;
        editor.type("height", "5");
        editor.picture();
        EXPECT_NEAR(editor.viewport().camera().distance / before, 1.25, 0.1) << workspace;
        editor.bench.document.undo();
    }
}

TEST(LargeProject, AClickedWheelRollsAtItsRadius) {
    Editor editor;
    openContent(editor, "<model name='m' file=':/examples/locomotive.glb' up='+y' facing='+z'/>");
    emit editor.bench.workspaceWanted("unit");
    editor.pressAndPickPreset("makeUnit");
    editor.press("markWheels");
    editor.picture();
    // The camera is on the side of -X or +X, and the wheel's face is at 0.86 m.
    const float side = glm::sign(editor.viewport().camera().eye().x);
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                      editor.pixelAt({0.87F * side, 0.3, 1.9}));
    const std::vector<const Feed*> feeds = at(editor.bench.project(), "unit/m").all<Feed>();
    ASSERT_EQ(feeds.size(), 1U);
    EXPECT_NEAR(*feeds[0]->scale, 1 / (2 * std::numbers::pi * 0.55), 0.003);
    editor.preview().playhead.setPlaying(false);
    editor.picture();
    editor.preview().playhead.seek(30);
    const Frame& frame = *editor.preview().battleFrame().frame;
    ASSERT_GT(frame.units.distance[0], 1);
    EXPECT_NEAR(frame.units.curves.at(0), frame.units.distance[0] * *feeds[0]->scale, 1e-4);
}

} // namespace
} // namespace sandtable
