#include "editors/curves/point_table.h"

#include "editors/common/widgets/widgets.h"
#include "editors/curves/digits.h"
#include "model/core/arithmetic.h"
#include "model/document/edits.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace sandtable::editors {
namespace {

/// Returns a column's field. The columns are the first two fields of a KeyPoint.
const Field& fieldOf(int column) {
    return KeyPoint::recordType().fields[column];
}

/// An imported number that the engines read differently is left unset, and shows as "?".
QString cellText(const KeyPoint& point, int column) {
    if (const std::optional<FieldValue> value = fieldOf(column).get(point)) {
        return fieldText(*value);
    }
    return point.origin.isSet() ? "?" : "0";
}

} // namespace

PointTable::PointTable(Workbench& bench, CurveEditorState& editor)
    : m_bench(bench), m_editor(editor),
      m_rows(new RowModel({std::bind_front(&PointTable::cell, this),
                           [this](int row, int column, const QVariant& text) {
                               enter(row, column, text.toString());
                           },
                           {fieldOf(0).label, fieldOf(1).label}},
                          this)) {
    setObjectName("points");
    setModel(m_rows);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setSelectionBehavior(QAbstractItemView::SelectRows);
    setFrameShape(QFrame::NoFrame);
    setToolTip(tr("Double-click a number, or just type over it. The last row adds a point."));
    setFixedWidth(fontMetrics().averageCharWidth() * 23);
    connect(&editor, &CurveEditorState::changed, this, &PointTable::refresh);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PointTable::selectPoints);
}

QVariant PointTable::cell(int row, int column, int role) const {
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    return row < std::ssize(m_points)
               ? cellText(static_cast<const KeyPoint&>(*m_points[row]), column)
               : QString("");
}

void PointTable::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_points.clear();
    if (const Curve* curve = m_editor.curve()) {
        std::ranges::copy_if(
            curve->children, std::back_inserter(m_points),
            [](const RecordPtr& child) { return &child->type() == &KeyPoint::recordType(); });
    }
    const auto count = static_cast<int>(m_points.size());
    m_rows->setRowCount(count + 1);
    QItemSelection chosen;
    for (int row = 0; row <= count; ++row) {
        if (row < count ? m_bench.selection.contains(m_points[row]->id)
                        : currentIndex().row() == row && hasFocus()) {
            chosen.select(m_rows->indexOfRow(row, 0), m_rows->indexOfRow(row, 1));
        }
    }
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

void PointTable::enter(int row, int column, const QString& text) {
    const Result<FieldValue> number = parseTyped(fieldOf(column), text);
    if (!number || !m_editor.curve()) {
        emit m_bench.announced(number || text.isEmpty() ? QString()
                                                        : sentence(number.error().message));
        refresh();
        return;
    }
    const std::vector<const KeyPoint*> points = m_editor.curve()->all<KeyPoint>();
    if (row < std::ssize(points)) {
        m_bench.document.transact(tr("Change Point"), [&, id = points[row]->id](Project& project) {
            setField(project, id, fieldOf(column), *number);
        });
    } else {
        // The column that was not typed gets a value that continues the curve.
        const double typed = std::get<double>(*number);
        const double param = column == 0 ? typed : points.empty() ? 0 : *points.back()->param + 1;
        const float there =
            m_editor.evaluator() ? m_editor.evaluator()->valueAt(static_cast<float>(param)) : 0;
        RecordId added = RecordId::None;
        m_bench.document.transact(tr("Add Point"), m_editor.changeCurve([&](Curve& curve) {
            added = curve.setPoint(param, column == 1 ? typed : roundToDigits(there));
        }));
        const std::vector<const KeyPoint*> now = m_editor.curve()->all<KeyPoint>();
        // The new point may land in another row. Typing continues there once the editor closes.
        QTimer::singleShot(
            0, this,
            [this, column, place = std::ranges::find(now, added, &Record::id) - now.begin()] {
                setCurrentIndex(m_rows->index(static_cast<int>(place), 1 - column, {}));
            });
    }
    refresh();
}

void PointTable::selectPoints() {
    if (m_isRefreshing || !m_editor.curve()) {
        return;
    }
    std::vector<RecordId> chosen;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        if (index.row() < std::ssize(m_points)) {
            chosen.push_back(m_points[index.row()]->id);
        }
    }
    // With nothing selected, Delete cannot take the whole curve by mistake.
    m_bench.selection.select(chosen);
}

} // namespace sandtable::editors
