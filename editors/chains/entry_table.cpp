#include "editors/chains/entry_table.h"

#include "editors/common/widgets/record_table.h"
#include "editors/common/widgets/widgets.h"
#include "model/chains/library_entries.h"
#include "model/document/edits.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace sandtable::editors {
namespace {

class EntryTable : public QWidget {
public:
    explicit EntryTable(Workbench& bench)
        : m_bench(bench), m_fields(pluginBehaviour<LibraryEntries>().comparedFields()),
          m_filter(makeFilter("entryFilter")),
          m_advice(
              makeLabel("muted", Text::tr("Open %1 to compare its units here.")
                                     .arg(pluginBehaviour<LibraryEntries>().wording.libraryFile))),
          m_table(new RecordTable(Text::tr("Entry"), m_fields,
                                  [](const Field*) { return QStringList(); })) {
        m_table->setObjectName("entryTable");
        QHeaderView* header = m_table->horizontalHeader();
        header->setSectionResizeMode(QHeaderView::Interactive);
        header->setSortIndicator(0, Qt::AscendingOrder);
        header->setSortIndicatorShown(true);
        m_table->resizeColumnsToContents();
        m_table->headRowsWithNames();
        m_advice->setAlignment(Qt::AlignCenter);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(m_filter);
        column->addWidget(m_table);
        column->addWidget(m_advice);

        connect(m_filter, &QLineEdit::textChanged, this, [this] { refresh(); });
        connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { refresh(); });
        connect(m_table, &RecordTable::refused, &bench, &Workbench::announced);
        connect(m_table, &RecordTable::selectedByUser, this,
                [this] { m_bench.selection.select(m_table->selectedRecords()); });
        connect(m_table, &RecordTable::edited, this, [this](const RecordTable::Edit& edit) {
            m_bench.document.transact(
                Text::tr("Change %1").arg(edit.field->label), [&](Project& project) {
                    setField(project, edit.record->id, *edit.field, edit.value);
                });
        });
        bench.follow(this, [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// Orders numbers before texts, and puts entries without a value first.
    [[nodiscard]] std::pair<double, QString> sortKeyOf(const Record& set, int column) const {
        const FieldValue value =
            column == 0
                ? set.name
                : m_fields[column - 1].get(set).value_or(std::numeric_limits<double>::lowest());
        return std::holds_alternative<double>(value) ? std::pair(std::get<double>(value), QString())
                                                     : std::pair(0.0, fieldText(value));
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        std::vector<const Record*> sets;
        bool hasAny = false;
        for (const ChainSet* set : m_bench.project().all<ChainSet>()) {
            const bool isEntry =
                pluginBehaviour<LibraryEntries>().isInLibrary(*set, m_bench.project());
            hasAny = hasAny || isEntry;
            sets.insert(
                sets.end(),
                isEntry && set->name.contains(m_filter->text().trimmed(), Qt::CaseInsensitive) ? 1
                                                                                               : 0,
                set);
        }
        const QHeaderView* header = m_table->horizontalHeader();
        std::ranges::stable_sort(sets, {}, [&](const Record* set) {
            return sortKeyOf(*set, header->sortIndicatorSection());
        });
        if (header->sortIndicatorOrder() == Qt::DescendingOrder) {
            std::ranges::reverse(sets);
        }
        m_table->showRecords(sets, m_bench.selection.records());

        m_filter->setVisible(hasAny);
        m_table->setVisible(hasAny);
        m_advice->setVisible(!hasAny);
    }

    Workbench& m_bench;
    std::vector<Field> m_fields;
    QLineEdit* m_filter;
    QLabel* m_advice;
    RecordTable* m_table;
};

} // namespace

QWidget* makeEntryTable(Workbench& bench) {
    return new EntryTable(bench);
}

} // namespace sandtable::editors
