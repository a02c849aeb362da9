#include "editors/outliner/outliner.h"

#include "editors/common/widgets/widgets.h"
#include "editors/outliner/folders.h"
#include "editors/outliner/outline_delegate.h"
#include "model/document/edits.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

namespace sandtable::editors {
namespace {

/// Whether the user can see the widget. Qt does not hide a dock that is behind another's tab, but
/// moves it off the window.
bool isOnShow(const QWidget& widget) {
    return widget.isVisible() &&
           widget.mapTo(widget.window(), widget.rect().bottomRight()).x() >= 0;
}

/// Returns the rows as few ranges, since a view's time grows with the number of ranges.
QItemSelection rangesOf(std::vector<const OutlineRow*> rows, const OutlineModel& model) {
    std::ranges::sort(rows, [](const OutlineRow* a, const OutlineRow* b) {
        return a->parent == b->parent ? a->place < b->place : std::less()(a->parent, b->parent);
    });
    QItemSelection ranges;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(
            first, rows.end(), [](const OutlineRow* row, const OutlineRow* next) {
                return next->parent != row->parent || next->place != row->place + 1;
            });
        last = last == rows.end() ? std::prev(last) : last;
        ranges.select(model.indexOf(**first), model.indexOf(**last));
        first = std::next(last);
    }
    return ranges;
}

} // namespace

Outliner::Outliner(Workbench& bench, const RecordActions& actions, QAction* moveToFolder)
    : m_bench(bench), m_actions(actions), m_moveToFolder(moveToFolder),
      m_filter(makeFilter("filter")), m_kinds(makeDropDown()), m_tree(new QTreeView),
      m_model(new OutlineModel(bench, this)) {
    m_kinds->setObjectName("kindFilter");
    m_kinds->setToolTip(tr("Show one kind of record"));
    m_kinds->setAccessibleName(m_kinds->toolTip());
    m_kinds->setMinimumContentsLength(5);
    m_tree->setObjectName("outliner");
    // This must run before the tree's own handler, which would revise the selection for each run of
    // rows that goes, and scroll to a new current row.
    connect(m_model, &OutlineModel::rowsAboutToBeRemoved, this,
            [this] { m_tree->selectionModel()->clear(); });
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new OutlineDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setMinimumWidth(fontMetrics().averageCharWidth() * 24);
    m_tree->setIndentation(12);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setDragDropMode(QAbstractItemView::DragDrop);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setExpandsOnDoubleClick(false);

    auto* filters = new QHBoxLayout;
    filters->setSpacing(3);
    filters->addWidget(m_filter, 3);
    filters->addWidget(m_kinds, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->addLayout(filters);
    layout->addWidget(m_tree);
    setTabOrder(m_tree,
                m_kinds); // The window starts with the focus in the tree, where Space plays.

    connect(m_filter, &QLineEdit::textChanged, this, &Outliner::refresh);
    connect(m_kinds, &QComboBox::activated, this, &Outliner::refresh);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &Outliner::takeSelection);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { rememberOpen(index, true); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { rememberOpen(index, false); });
    connect(m_tree, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        index.flags().testFlag(Qt::ItemIsSelectable)
            ? m_actions.rename->trigger()
            : m_tree->setExpanded(index, !m_tree->isExpanded(index));
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, &Outliner::showMenu);
    connect(m_model, &OutlineModel::rowsInserted, this,
            [this](const QModelIndex& parent, int first, int last) {
                for (int place = first; place <= last; ++place) {
                    reopen(*m_model->rowOf(parent).children[place]);
                }
            });
    connect(m_model, &OutlineModel::modelReset, this, [this] { reopen(m_model->rowOf({})); });
    connect(m_model, &OutlineModel::cameAboveMatch, m_tree, &QTreeView::expand);
    connect(&bench.document, &Document::changed, this, &Outliner::refresh);
    connect(&bench.document, &Document::wasReset, this, [this] {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        m_isOpen.clear();
        m_tree->reset();
        reopen(m_model->rowOf({}));
        showSelection();
    });
    connect(&bench, &Workbench::problemsChanged, this, [this] {
        m_model->followProblems();
        m_tree->viewport()->update();
    });
    // Only the prepared battle knows how many units a garrison has.
    connect(&bench.live, &LiveBattle::battleChanged, m_tree->viewport(),
            qOverload<>(&QWidget::update));
    connect(&bench.selection, &Selection::changed, this, &Outliner::revealSelection);
    refresh();
}

OutlineFilter Outliner::filter() const {
    return {m_filter->text(), m_kinds->currentIndex() > 0 ? m_kinds->currentText() : QString()};
}

void Outliner::catchUp() {
    refresh();
    revealSelection();
}

void Outliner::refresh() {
    if (!isOnShow(*this)) {
        return;
    }

    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::optional<OutlineKey> heldBy = holderOfSelection();
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_unfilteredScroll = m_isFiltered ? m_unfilteredScroll : scrolled;
    if (const OutlineFilter chosen = filter(); m_model->follow(chosen)) {
        offerKinds();
        if (filter() != chosen) { // The last record of the chosen kind is gone.
            m_model->follow(filter());
        }
        m_tree->doItemsLayout();
        const bool wasFiltered = std::exchange(m_isFiltered, !filter().isEmpty());
        m_tree->verticalScrollBar()->setValue(m_isFiltered ? scrolled : m_unfilteredScroll);
        showSelection();
        if (wasFiltered && !m_isFiltered && heldBy) {
            scrollToSelection(); // The selected record is one that the filter found.
        }
        if (const std::optional<OutlineKey> now = holderOfSelection();
            heldBy && now && now != heldBy) {
            m_isOpen[*now] = true;
            scrollToSelection();
        }
    }
    m_tree->viewport()->update();
}

void Outliner::offerKinds() {
    const QStringList labels = QStringList(tr("All")) + kindsIn(m_bench.project());
    setItems(*m_kinds, labels,
             labels.contains(m_kinds->currentText()) ? m_kinds->currentText() : labels.front());
}

void Outliner::reopen(const OutlineRow& row) {
    if (row.children.empty()) {
        return;
    }
    const OutlineKey& key = row.entry.key;
    if (row.entry.isAboveMatch || m_isOpen.value(key, key.kind == OutlineKey::Kind::Heading)) {
        m_tree->expand(m_model->indexOf(row));
    }
    for (const auto& child : row.children) {
        reopen(*child);
    }
}

const OutlineRow* Outliner::lastSelectedRow() const {
    const std::vector<RecordId>& selected = m_bench.selection.records();
    return selected.empty() ? nullptr : m_model->rowOfRecord(selected.back());
}

std::optional<OutlineKey> Outliner::holderOfSelection() const {
    const OutlineRow* row = lastSelectedRow();
    return row ? std::optional(row->parent->entry.key) : std::nullopt;
}

void Outliner::rememberOpen(const QModelIndex& index, bool isOpen) {
    if (!m_isRefreshing) {
        m_isOpen[m_model->rowOf(index).entry.key] = isOpen;
    }
}

void Outliner::showSelection() {
    std::vector<const OutlineRow*> rows;
    for (const RecordId id : m_bench.selection.records()) {
        if (const OutlineRow* row = m_model->rowOfRecord(id)) {
            rows.push_back(row);
        }
    }
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    // Qt would compare every old range with every new one.
    m_tree->selectionModel()->clearSelection();
    m_tree->selectionModel()->select(rangesOf(rows, *m_model), QItemSelectionModel::ClearAndSelect);
    if (!rows.empty() && !m_tree->selectionModel()->isSelected(m_tree->currentIndex())) {
        m_tree->setAutoScroll(false);
        m_tree->selectionModel()->setCurrentIndex(m_model->indexOf(*rows.back()),
                                                  QItemSelectionModel::NoUpdate);
        m_tree->setAutoScroll(true);
    }
}

void Outliner::revealSelection() {
    if (m_isRefreshing || !isOnShow(*this)) {
        return;
    }
    const std::vector<const Record*> selected = m_bench.selected();
    const Record* last = selected.empty() ? nullptr : selected.back();
    if (last && last->type().isListed && !m_model->rowOfRecord(last->id) && !filter().isEmpty()) {
        m_kinds->setCurrentIndex(0);
        m_filter->clear();
        refresh();
    }
    showSelection();
    scrollToSelection();
}

void Outliner::resizeEvent(QResizeEvent* /*event*/) {
    scrollToSelection();
}

void Outliner::scrollToSelection() {
    if (const OutlineRow* row = lastSelectedRow()) {
        m_tree->scrollTo(m_model->indexOf(*row));
    }
}

void Outliner::takeSelection() {
    if (m_isRefreshing) {
        return;
    }
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    std::vector<RecordId> records;
    for (const QModelIndex& index : m_tree->selectionModel()->selection().indexes()) {
        records.push_back(m_model->rowOf(index).entry.key.record);
    }
    m_bench.selection.select(std::move(records));
}

void Outliner::showMenu(QPoint position) {
    QMenu menu(this);
    const OutlineRow& row = m_model->rowOf(m_tree->indexAt(position));
    const OutlineKey key = row.entry.key;
    const std::vector<const Record*> selected = m_bench.selected();
    if (key.kind != OutlineKey::Kind::Record) {
        const std::vector<RecordId> records = row.records();
        menu.addAction(tr("Select All of These"), this,
                       [this, records] { m_bench.selection.select(records); });
        menu.addAction(tr("Rename Folder…"), this,
                       [this, records, key] {
                           askToMoveToFolder(m_bench, {records.begin(), records.end()}, key.folder,
                                             window());
                       })
            ->setVisible(key.kind == OutlineKey::Kind::Folder);
        menu.addSeparator();
    }
    if (key.kind == OutlineKey::Kind::Record && !selected.empty()) {
        menu.addActions(m_bench.toolsFor(selected.front()->type()).actions);
        menu.addSeparator();
        menu.addActions(m_actions.all() << m_moveToFolder);
    } else {
        menu.addActions(addRecordActions(m_bench) << m_actions.paste);
    }
    menu.exec(m_tree->viewport()->mapToGlobal(position));
}

} // namespace sandtable::editors
