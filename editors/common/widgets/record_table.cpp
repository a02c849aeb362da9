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

void showField(QTableWidgetItem& cell, const Record& record, const Field& field,
               const QPalette& palette) {
    const std::optional<FieldValue> value = field.get(record);
    if (field.kind == FieldKind::Flag) {
        cell.setFlags(cell.flags() & ~Qt::ItemIsEditable);
        cell.setCheckState(std::get<bool>(value.value_or(field.fallback)) ? Qt::Checked
                                                                          : Qt::Unchecked);
        return;
    }
    cell.setFlags(field.set ? cell.flags() : cell.flags() & ~Qt::ItemIsEditable);
    const RawAttribute* invalid = record.unreadAttribute(field.key);
    cell.setText(invalid                              ? invalid->text
                 : value || field.whenUnset.isEmpty() ? fieldText(value.value_or(field.fallback))
                                                      : QString());
    cell.setForeground(palette.color(value ? QPalette::Text : QPalette::PlaceholderText));
}

} // namespace

RecordTable::RecordTable(const QString& label, std::vector<Field> fields,
                         const Suggest& suggestions)
    : m_fields(std::move(fields)) {
    setColumnCount(static_cast<int>(m_fields.size()) + 1);
    setHorizontalHeaderItem(0, new QTableWidgetItem(label));
    for (int column = 1; column < columnCount(); ++column) {
        const Field& field = m_fields[column - 1];
        setHorizontalHeaderItem(column, new QTableWidgetItem(field.label));
        horizontalHeaderItem(column)->setToolTip(plainTip(
            field.whenUnset.isEmpty() ? field.help
                                      : tr("%1\nEmpty: %2").arg(field.help, field.whenUnset)));
        horizontalHeader()->setSectionResizeMode(column, field.kind == FieldKind::Text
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
    setItemDelegate(new SuggestingDelegate(this, [this, suggestions](int column) {
        return suggestions(column == 0 ? nullptr : &m_fields[column - 1]);
    }));
    connect(this, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* cell) { enter(*cell); });
    connect(this, &QTableWidget::itemSelectionChanged, this, &RecordTable::selectedByUser);
}

void RecordTable::showRecords(const std::vector<const Record*>& records,
                              const std::vector<RecordId>& selected) {
    const QSignalBlocker quiet(this);
    std::vector<RecordPtr> shown;
    setRowCount(static_cast<int>(records.size()));
    QItemSelection chosen;
    const RecordIds selectedIds(selected.begin(), selected.end());
    for (int row = 0; row < rowCount(); ++row) {
        const Record& record = *shown.emplace_back(records[row]->clone());
        for (int column = 0; column < columnCount(); ++column) {
            if (!item(row, column)) {
                setItem(row, column, new QTableWidgetItem);
            }
            column == 0 ? item(row, 0)->setText(record.name)
                        : showField(*item(row, column), record, m_fields[column - 1], palette());
        }
        if (selectedIds.contains(record.id)) {
            chosen.select(model()->index(row, 0), model()->index(row, columnCount() - 1));
        }
    }
    m_records = std::move(shown);
    if (selectedRecords() != selected && !chosen.isEmpty()) {
        scrollTo(model()->index(chosen.front().top(), std::max(0, columnAt(0))));
    }
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

std::vector<RecordId> RecordTable::selectedRecords() const {
    std::vector<RecordId> ids;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        ids.push_back(m_records[index.row()]->id);
    }
    return ids;
}

void RecordTable::enter(const QTableWidgetItem& cell) {
    const RecordPtr record = m_records[cell.row()];
    const Field* field = cell.column() == 0 ? nullptr : &m_fields[cell.column() - 1];
    const QString text = field && field->kind == FieldKind::Flag
                             ? fieldText(cell.checkState() == Qt::Checked)
                             : cell.text().trimmed();

    // The cell goes back to the record's value until the table's owner shows the edited record.
    std::vector<const Record*> records(m_records.size());
    std::ranges::transform(m_records, records.begin(), &RecordPtr::get);
    showRecords(records, selectedRecords());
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
