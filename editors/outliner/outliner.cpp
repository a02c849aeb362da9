#include "editors/outliner/outliner.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/timed.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

enum Column { NameColumn, DetailColumn };

RecordId idOf(const QTreeWidgetItem* item) {
    return RecordId{item->data(NameColumn, Qt::UserRole).toULongLong()};
}

/// Whether the user can see the widget. Qt does not hide a dock that is behind another's tab, but
/// moves it off the window.
bool isOnShow(const QWidget& widget) {
    return widget.isVisible() &&
           widget.mapTo(widget.window(), widget.rect().bottomRight()).x() >= 0;
}

/// Returns the parent's child in that row, appending one if there is none yet.
QTreeWidgetItem* rowOf(QTreeWidgetItem* parent, int row) {
    return row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
}

/// Returns the children by type, with those that have a time in order of time.
std::vector<const Record*> listedChildrenOf(const Record& record) {
    std::vector<const Record*> children;
    for (const RecordType* type : record.type().childTypes) {
        std::vector<const Record*> own =
            type->isListed ? record.all(*type) : std::vector<const Record*>();
        std::ranges::stable_sort(own, {}, [](const Record* child) {
            const auto* timed = dynamic_cast<const Timed*>(child);
            return timed ? *timed->time : 0;
        });
        std::ranges::copy(own, std::back_inserter(children));
    }
    return children;
}

/// Shows the items that match, with their parents and children. Returns whether any did.
bool applyFilter(QTreeWidgetItem* item, const QString& filter) {
    const bool matches = item->text(NameColumn).contains(filter, Qt::CaseInsensitive);
    bool childMatches = false;
    for (int row = 0; row < item->childCount(); ++row) {
        childMatches = applyFilter(item->child(row), matches ? QString() : filter) || childMatches;
    }
    item->setHidden(!matches && !childMatches);
    if (childMatches && !matches) {
        item->setExpanded(true);
    }
    return matches || childMatches;
}

} // namespace

Outliner::Outliner(Workbench& bench, const RecordActions& actions)
    : m_bench(bench), m_actions(actions), m_filter(makeFilter("filter")),
      m_tree(makeList("outliner")) {
    m_tree->setIndentation(14);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setExpandsOnDoubleClick(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->addWidget(m_filter);
    layout->addWidget(m_tree);

    connect(m_filter, &QLineEdit::textChanged, this, &Outliner::refresh);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &Outliner::takeSelection);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, actions.rename, &QAction::trigger);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &Outliner::showMenu);
    connect(&bench.document, &Document::changed, this, &Outliner::refresh);
    connect(&bench, &Workbench::problemsChanged, this, &Outliner::refresh);
    // Only the prepared battle knows how many units a garrison has.
    connect(&bench.live, &LiveBattle::battleChanged, this, [this, &bench] {
        if (!bench.live.battle()->buildings.isEmpty()) {
            refresh();
        }
    });
    connect(&bench.selection, &Selection::changed, this, &Outliner::showSelection);
    refresh();
}

void Outliner::refresh() {
    if (!isOnShow(*this)) {
        return;
    }
    m_firstProblems.clear();
    for (const Diagnostic& problem : m_bench.problems()) {
        for (const Record* each : routeTo(m_bench.project(), problem.record)) {
            if (each->id == problem.record || !each->type().single) {
                m_firstProblems.try_emplace(each->id, &problem);
            }
        }
    }
    {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        // Otherwise each row that changes would make Qt measure all the others again.
        m_tree->header()->setSectionResizeMode(DetailColumn, QHeaderView::Fixed);
        const Project& project = m_bench.project();
        QTreeWidgetItem* root = m_tree->invisibleRootItem();
        int row = 0;
        showRecord(rowOf(root, row++), project);
        for (const RecordType* type : project.type().childTypes) {
            const bool isNew = row == root->childCount();
            QTreeWidgetItem* item = rowOf(root, row++);
            if (type->single) {
                showRecord(item, *project.all(*type).front());
                showRecords(item, listedChildrenOf(*project.all(*type).front()));
                continue;
            }
            QFont bold = m_tree->font();
            bold.setWeight(QFont::DemiBold);
            item->setFont(NameColumn, bold);
            item->setFlags(Qt::ItemIsEnabled);
            item->setExpanded(isNew || item->isExpanded());
            showRecords(item, project.all(*type));
            setRow(*item, type->pluralLabel, item->childCount() == 0 ? tr("none yet") : QString());
        }
        for (row = 0; row < root->childCount(); ++row) {
            QTreeWidgetItem* item = root->child(row);
            applyFilter(item, m_filter->text());
            if (row > 0 && !project.type().childTypes[row - 1]->isListedWhenNone &&
                item->childCount() == 0) {
                item->setHidden(true);
            }
        }
        m_tree->header()->setSectionResizeMode(DetailColumn, QHeaderView::ResizeToContents);
        m_tree->doItemsLayout(); // Otherwise a row that has just gained children shows no arrow.
    }
    showSelection();
}

void Outliner::showRecords(QTreeWidgetItem* parent, const std::vector<const Record*>& records) {
    int row = 0;
    for (const Record* record : records) {
        QTreeWidgetItem* item = rowOf(parent, row++);
        showRecord(item, *record);
        showRecords(item, listedChildrenOf(*record));
    }
    while (parent->childCount() > row) {
        delete parent->takeChild(row);
    }
}

void Outliner::showRecord(QTreeWidgetItem* item, const Record& record) {
    const RecordTools& tools = m_bench.toolsFor(record.type());
    item->setData(NameColumn, Qt::UserRole, static_cast<qulonglong>(record.id));
    setRow(*item, displayName(record), tools.detail ? tools.detail(record) : QString());
    item->setIcon(NameColumn, iconOf(m_bench, record));

    const bool hasProblem = m_firstProblems.contains(record.id);
    const Diagnostic* problem = hasProblem ? m_firstProblems.at(record.id) : nullptr;
    item->setIcon(DetailColumn, hasProblem ? severityIcon(problem->severity) : QIcon());
    item->setToolTip(DetailColumn,
                     hasProblem ? plainTip(sentence(messageText(*problem))) : QString());
}

void Outliner::showSelection() {
    if (m_isRefreshing || !isOnShow(*this)) {
        return;
    }
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        const bool isSelected = m_bench.selection.contains(idOf(*item));
        if (isSelected && !(*item)->isSelected()) {
            if ((*item)->isHidden()) {
                QMetaObject::invokeMethod(m_filter, &QLineEdit::clear, Qt::QueuedConnection);
            }
            m_tree->setCurrentItem(*item, NameColumn, QItemSelectionModel::NoUpdate);
            m_tree->scrollToItem(*item);
        }
        (*item)->setSelected(isSelected);
    }
}

void Outliner::takeSelection() {
    if (m_isRefreshing) {
        return;
    }
    std::vector<RecordId> records;
    for (const QTreeWidgetItem* item : m_tree->selectedItems()) {
        records.push_back(idOf(item));
    }
    m_bench.selection.select(std::move(records));
}

void Outliner::showMenu(QPoint position) {
    QMenu menu(this);
    if (const std::vector<const Record*> selected = m_bench.selected(); !selected.empty()) {
        menu.addActions(m_bench.toolsFor(selected.front()->type()).actions);
        menu.addSeparator();
        menu.addActions(m_actions.all());
    } else {
        menu.addActions(addRecordActions(m_bench) << m_actions.paste);
    }
    menu.exec(m_tree->viewport()->mapToGlobal(position));
}

} // namespace sandtable::editors
