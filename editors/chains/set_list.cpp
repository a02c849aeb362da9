#include "editors/chains/set_list.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "model/chains/library_entries.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace sandtable::editors {

SetList::SetList(Workbench& bench, ChainEditorState& editor)
    : m_bench(bench), m_editor(editor), m_filter(makeFilter("setFilter")),
      m_list(new RowList("sets", {std::bind_front(&SetList::cell, this)})) {
    styleAsList(*m_list);
    m_filter->setToolTip(tr("Finds a set by its name, or by its model's path"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);

    connect(m_list, &QTreeView::clicked, this, [this] { select(m_list->selectedRow()); });
    connect(m_list, &RowList::picked, this, [this] { select(m_list->selectedRow()); });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { select(0); });
    connect(m_filter, &QLineEdit::textChanged, this, &SetList::refresh);
    connect(&editor, &ChainEditorState::changed, this, &SetList::refresh);
}

void SetList::refresh() {
    const QString filter = m_filter->text().trimmed().replace(' ', '_');
    const auto passes = [&](const ChainSet& set) {
        return filter.isEmpty() ||
               QString(set.name + '\n' + pluginBehaviour<LibraryEntries>().modelPathOf(set))
                   .replace(' ', '_')
                   .contains(filter, Qt::CaseInsensitive);
    };
    m_listed.clear();
    std::vector<int> current;
    for (const RecordPtr& each : m_bench.project().children) {
        if (&each->type() == &ChainSet::recordType() &&
            passes(static_cast<const ChainSet&>(*each))) {
            if (m_editor.set() && m_editor.set()->id == each->id) {
                current = {static_cast<int>(m_listed.size())};
            }
            m_listed.push_back(each);
        }
    }
    m_list->setRowCount(static_cast<int>(m_listed.size()));
    m_list->showSelected(current);
}

QVariant SetList::cell(int row, int column, int role) const {
    if (row >= std::ssize(m_listed)) {
        return {};
    }
    const Record& set = *m_listed[row];
    const bool needsDetail = column > 0 && role == Qt::DisplayRole;
    return listCell(displayName(set),
                    needsDetail ? m_bench.toolsFor(set.type()).detail(set) : QString(), column,
                    role);
}

void SetList::select(std::optional<int> row) {
    if (row && *row < std::ssize(m_listed)) {
        m_bench.selection.select({m_listed[*row]->id});
    }
}

} // namespace sandtable::editors
