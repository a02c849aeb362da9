#include "editors/curves/curve_panel.h"

#include "editors/common/widgets/widgets.h"
#include "editors/curves/curve_plot.h"
#include "editors/curves/point_table.h"
#include "editors/curves/step_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {

namespace {

/// Makes a drop-down list that selects one of the set's curves.
QComboBox* makeCurveBox(Workbench& bench, CurveEditorState& editor) {
    QComboBox* box = makeDropDown();
    box->setObjectName("curves");
    box->setAccessibleName(Curve::recordType().label);
    box->setMinimumContentsLength(12);
    QObject::connect(&editor, &CurveEditorState::changed, box, [&editor, box] {
        const auto curves = editor.set() ? editor.set()->all<Curve>() : std::vector<const Curve*>();
        QStringList names;
        std::ranges::transform(curves, std::back_inserter(names), &Record::name);
        setItems(*box, names, {});
        box->setCurrentIndex(indexOf(curves, [current = editor.curve()](const Curve* each) {
                                 return each == current;
                             }).value_or(-1));
    });
    QObject::connect(box, &QComboBox::activated, &editor, [&bench, &editor](int index) {
        bench.selection.select({editor.set()->all<Curve>()[index]->id});
    });
    return box;
}

} // namespace

CurvePanel::CurvePanel(Workbench& bench, CurveEditorState& editor) {
    QLabel* emptyState = makeLabel("muted");
    emptyState->setAlignment(Qt::AlignCenter);
    auto* page = new QWidget;
    addWidget(emptyState);
    addWidget(page);

    auto* plot = new CurvePlot(bench, editor);
    auto* step = new StepPlot(editor);
    auto* table = new PointTable(bench, editor);
    QLabel* title = makeCaption("muted", tr("Double-click adds a point"));
    QLabel* settling = makeCaption("muted");
    settling->setObjectName("settling");
    for (QLabel* label : {title, settling}) {
        label->setContentsMargins(8, 0, 0, 0);
    }
    connect(step, &StepPlot::measured, settling, &QLabel::setText);
    QAction* snap = makeAction(this,
                               {"snapPoints",
                                tr("Snap"),
                                "snap",
                                {},
                                tr("Snap points to the grid; Shift does the opposite")},
                               [] {});
    snap->setCheckable(true);
    snap->setChecked(true);
    connect(snap, &QAction::toggled, plot, &CurvePlot::setSnapping);

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeCurveBox(bench, editor));
    heading->addWidget(title, 1);
    heading->addWidget(makeButton(snap));
    heading->addWidget(makeButton(makeAction(
        this, {"fitCurve", tr("Show the whole curve"), "frame"}, [plot] { plot->fit(); })));
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(4, 0, 0, 2);
    grid->setSpacing(2);
    grid->addLayout(heading, 0, 0);
    grid->addWidget(plot, 1, 0);
    grid->addWidget(table, 0, 1, 2, 1);
    grid->addWidget(settling, 0, 2);
    grid->addWidget(step, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(1, 1);

    connect(&editor, &CurveEditorState::changed, this, [this, &editor, emptyState, table, title] {
        emptyState->setText(
            editor.isInBattle() && !editor.curve()
                ? tr("Click a unit that has curves, to see them follow it at the playhead.")
            : editor.curve() ? tr("The set's engine does not play this curve. Problems says why.")
            : editor.node() ? tr("This part has no curve. Press Wheel, Needle, Lever, Door or Lamp "
                                 "to give it one.")
                            : tr("Click a part of the model, or a curve in the outliner."));
        const bool hasPoints = editor.evaluator() && usesKeyPoints(editor.evaluator()->type);
        title->setText(editor.isInBattle() && editor.evaluator()
                           ? tr("Value by signal %1").arg(*editor.curve()->signal)
                       : hasPoints ? tr("Double-click adds a point")
                                   : tr("This type has no points."));
        table->setEnabled(hasPoints);
        setCurrentIndex(editor.evaluator() ? 1 : 0);
    });
}

} // namespace sandtable::editors
