#include "editors/chains/set_list.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "model/chains/library_entries.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace sandtable::editors {

SetList::SetList(Workbench& bench, ChainEditorState& editor)
    : m_bench(bench), m_editor(editor), m_filter(makeFilter("setFilter")),
      m_list(makeList("sets")) {
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_filter->setToolTip(tr("Finds a set by its name, or by its model's path"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);

    const auto selectItem = [this](QTreeWidgetItem* item) {
        if (item) {
            m_bench.selection.select({m_listed[m_list->indexOfTopLevelItem(item)]->id});
        }
    };
    connect(m_list, &QTreeWidget::itemClicked, this, selectItem);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this, selectItem] { selectItem(m_list->selectedItems().value(0)); });
    connect(m_filter, &QLineEdit::returnPressed, this, [this, selectItem] {
        selectItem(*QTreeWidgetItemIterator(m_list, QTreeWidgetItemIterator::NotHidden));
    });
    connect(m_filter, &QLineEdit::textChanged, this, &SetList::refresh);
    connect(&editor, &ChainEditorState::changed, this, &SetList::refresh);
}

void SetList::refresh() {
    const QSignalBlocker quiet(m_list);
    std::vector<RecordPtr> sets;
    std::ranges::copy_if(
        m_bench.project().children, std::back_inserter(sets),
        [](const RecordPtr& each) { return &each->type() == &ChainSet::recordType(); });
    while (m_list->topLevelItemCount() > std::ssize(sets)) {
        delete m_list->topLevelItem(static_cast<int>(sets.size()));
    }
    const QString filter = m_filter->text().trimmed().replace(' ', '_');
    for (int row = 0; row < std::ssize(sets); ++row) {
        const auto& set = static_cast<const ChainSet&>(*sets[row]);
        QTreeWidgetItem* item = row < m_list->topLevelItemCount() ? m_list->topLevelItem(row)
                                                                  : new QTreeWidgetItem(m_list);
        if (row >= std::ssize(m_listed) || m_listed[row] != sets[row]) {
            setRow(*item, displayName(set), m_bench.toolsFor(set.type()).detail(set));
        }
        if (const bool isHidden =
                !QString(set.name + '\n' + pluginBehaviour<LibraryEntries>().modelPathOf(set))
                     .replace(' ', '_')
                     .contains(filter, Qt::CaseInsensitive);
            isHidden != item->isHidden()) {
            item->setHidden(isHidden);
        }
        if (m_editor.set() && m_editor.set()->id == set.id && !item->isSelected()) {
            m_list->setCurrentItem(item);
        }
    }
    m_listed = std::move(sets);
}

} // namespace sandtable::editors
