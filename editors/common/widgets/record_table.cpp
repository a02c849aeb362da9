#include "editors/common/widgets/record_table.h"

#include "editors/common/widgets/suggestions.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/arithmetic.h"
#include "model/core/record_tree.h"

#include <QCompleter>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace sandtable::editors {
namespace {

class SuggestingDelegate : public QStyledItemDelegate {
public:
    SuggestingDelegate(QObject* owner, std::function<QStringList(int column)> suggestions)
        : QStyledItemDelegate(owner), m_suggestions(std::move(suggestions)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* edit = new QLineEdit(parent);
        suggest(*edit, m_suggestions(index.column()));
        // While the list of suggestions is open, keys reach the editor past the delegate's filter.
        connect(edit, &QLineEdit::returnPressed, this, [edit] {
            if (edit->completer() && edit->completer()->popup()->isVisible()) {
                QCoreApplication::postEvent(edit,
                                            new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
            }
        });
        return edit;
    }

private:
    std::function<QStringList(int)> m_suggestions;
};

} // namespace

RecordTable::RecordTable(const QString& label, std::vector<Field> fields,
                         const Suggest& suggestions)
    : m_model(new RecordTableModel(label, std::move(fields), this)) {
    setModel(m_model);
    horizontalHeader()->setResizeContentsPrecision(20);
    for (int column = 1; column < m_model->columnCount({}); ++column) {
        horizontalHeader()->setSectionResizeMode(column,
                                                 m_model->fieldOf(column)->kind == FieldKind::Text
                                                     ? QHeaderView::Stretch
                                                     : QHeaderView::ResizeToContents);
    }
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setCornerButtonEnabled(false);
    setSelectionBehavior(QAbstractItemView::SelectRows);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(false);
    setItemDelegate(new SuggestingDelegate(
        this, [this, suggestions](int column) { return suggestions(m_model->fieldOf(column)); }));
    connect(m_model, &RecordTableModel::entered, this, &RecordTable::enter);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RecordTable::selectedByUser);
}

void RecordTable::headRowsWithNames() {
    m_model->headsRowsWithNames = true;
    hideColumn(0);
    verticalHeader()->setMaximumWidth(fontMetrics().averageCharWidth() * 36);
    verticalHeader()->setTextElideMode(Qt::ElideMiddle);
}

void RecordTable::showRecords(const std::vector<const Record*>& records,
                              const std::vector<RecordId>& selected) {
    const QSignalBlocker quiet(this);
    m_model->setRecords(records);
    const RecordIds ids(selected.begin(), selected.end());
    const auto isSelected = [&](const Record* record) { return ids.contains(record->id); };
    const auto rowOf = [&](auto place) { return static_cast<int>(place - records.begin()); };
    QItemSelection chosen;
    for (auto first = std::ranges::find_if(records, isSelected); first != records.end();) {
        const auto end = std::find_if_not(first, records.end(), isSelected);
        chosen.select(m_model->index(rowOf(first), 0),
                      m_model->index(rowOf(end) - 1, m_model->columnCount({}) - 1));
        first = std::find_if(end, records.end(), isSelected);
    }
    if (selectedRecords() != selected && !chosen.isEmpty()) {
        scrollTo(m_model->index(chosen.front().top(), std::max(0, columnAt(0))));
    }
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

std::vector<RecordId> RecordTable::selectedRecords() const {
    std::vector<RecordId> ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(m_model->records()[row]->id);
        }
    }
    return ids;
}

void RecordTable::enter(const QModelIndex& index, const QString& text) {
    const RecordPtr record = m_model->records()[index.row()];
    const Field* field = m_model->fieldOf(index.column());
    if (!field) {
        emit renamed(record.get(), text);
    } else if (text.isEmpty()) {
        emit edited({record.get(), field, std::nullopt});
    } else if (const Result<FieldValue> value = parseTyped(*field, text)) {
        emit edited({record.get(), field, *value});
    } else {
        emit refused(sentence(value.error().message));
    }
}

} // namespace sandtable::editors
