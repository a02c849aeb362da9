#include "editors/outliner/outline_model.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "editors/outliner/folders.h"

#include <QFont>
#include <QMimeData>

namespace sandtable::editors {
namespace {

constexpr const char* selectionMimeType = "application/x-sandtable-selection";

void renumber(OutlineRow& parent, int first) {
    for (int place = first; place < std::ssize(parent.children); ++place) {
        parent.children[place]->place = place;
    }
}

/// The data of a heading, a folder or a group.
QVariant listData(const OutlineRow& row, int role) {
    const bool isHeading = row.entry.key.kind == OutlineKey::Kind::Heading;
    if (role == OutlineModel::DetailRole) {
        return isHeading ? QString() : QString("(%1)").arg(row.children.size());
    }
    if (role == Qt::FontRole && isHeading) {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return bold;
    }
    return role == Qt::DecorationRole && !isHeading ? themedIcon("folder") : QVariant();
}

} // namespace

std::vector<RecordId> OutlineRow::records() const {
    if (entry.record) {
        return {entry.key.record};
    }
    std::vector<RecordId> listed;
    for (const auto& child : children) {
        std::ranges::copy(child->records(), std::back_inserter(listed));
    }
    return listed;
}

OutlineModel::OutlineModel(Workbench& bench, QObject* owner)
    : QAbstractItemModel(owner), m_bench(bench) {}

bool OutlineModel::follow(const OutlineFilter& filter) {
    m_runs = 0;
    if (std::exchange(m_filter, filter) != filter) {
        m_runs = mostRunsWithoutReset;
        removeChildren(m_root, 0, static_cast<int>(m_root.children.size()));
    }
    const Outline outline(m_bench, filter);
    followChildren(m_root, outline.top(), outline);
    m_outlined = m_bench.document.snapshot();
    if (m_runs > 0) {
        followProblems();
    }
    if (isResetting()) {
        endResetModel();
    }
    return m_runs > 0;
}

bool OutlineModel::beginRun() {
    if (m_runs++ == mostRunsWithoutReset) {
        beginResetModel();
    }
    return !isResetting();
}

/// All from the first row that differs to the last is replaced as one run.
void OutlineModel::followChildren(OutlineRow& parent, std::vector<OutlineEntry> wanted,
                                  const Outline& outline) {
    const auto had = static_cast<int>(parent.children.size());
    const auto count = static_cast<int>(wanted.size());
    const auto isSame = [&](int row, int entry) {
        return parent.children[row]->entry.key == wanted[entry].key;
    };
    int head = 0;
    while (head < std::min(had, count) && isSame(head, head)) {
        ++head;
    }
    int tail = 0;
    while (head + tail < std::min(had, count) && isSame(had - 1 - tail, count - 1 - tail)) {
        ++tail;
    }
    removeChildren(parent, head, had - head - tail);
    insertChildren(parent, head, std::span(wanted).subspan(head, count - head - tail), outline);

    for (int place = 0; place < count; ++place) {
        OutlineRow& row = *parent.children[place];
        const bool isKept = place < head || place >= count - tail;
        // What a list's records own may have changed, although they have not.
        if (isKept && (!row.entry.record || row.entry != wanted[place])) {
            const bool wasAboveMatch = row.entry.isAboveMatch;
            row.entry = std::move(wanted[place]);
            followChildren(row, outline.under(row.entry), outline);
            if (row.entry.isAboveMatch && !wasAboveMatch && !isResetting()) {
                emit cameAboveMatch(indexOf(row));
            }
        }
    }
}

void OutlineModel::removeChildren(OutlineRow& parent, int first, int count) {
    if (count == 0) {
        return;
    }
    if (beginRun()) {
        beginRemoveRows(indexOf(parent), first, first + count - 1);
    }
    for (const auto& row : std::span(parent.children).subspan(first, count)) {
        forgetRecordsOf(*row);
    }
    parent.children.erase(parent.children.begin() + first, parent.children.begin() + first + count);
    renumber(parent, first);
    if (!isResetting()) {
        endRemoveRows();
    }
}

void OutlineModel::insertChildren(OutlineRow& parent, int first, std::span<OutlineEntry> entries,
                                  const Outline& outline) {
    if (entries.empty()) {
        return;
    }
    std::vector<std::unique_ptr<OutlineRow>> rows;
    for (OutlineEntry& entry : entries) {
        rows.push_back(makeRow(std::move(entry), parent, outline));
    }
    if (beginRun()) {
        beginInsertRows(indexOf(parent), first, first + static_cast<int>(rows.size()) - 1);
    }
    parent.children.insert(parent.children.begin() + first, std::move_iterator(rows.begin()),
                           std::move_iterator(rows.end()));
    renumber(parent, first);
    if (!isResetting()) {
        endInsertRows();
    }
}

std::unique_ptr<OutlineRow> OutlineModel::makeRow(OutlineEntry entry, const OutlineRow& parent,
                                                  const Outline& outline) {
    auto row = std::make_unique<OutlineRow>(OutlineRow{std::move(entry), &parent});
    if (row->entry.record) {
        m_rowOfRecord[row->entry.key.record] = row.get();
    }
    for (OutlineEntry& child : outline.under(row->entry)) {
        row->children.push_back(makeRow(std::move(child), *row, outline));
    }
    renumber(*row, 0);
    return row;
}

/// A record that has moved may have its new row already.
void OutlineModel::forgetRecordsOf(const OutlineRow& row) {
    if (rowOfRecord(row.entry.key.record) == &row) {
        m_rowOfRecord.erase(row.entry.key.record);
    }
    for (const auto& child : row.children) {
        forgetRecordsOf(*child);
    }
}

void OutlineModel::followProblems() {
    m_firstProblems.clear();
    for (std::size_t problem = 0; problem < m_bench.problems().size(); ++problem) {
        const OutlineRow* row = &m_root;
        for (const Record* each : routeTo(m_bench.project(), m_bench.problems()[problem].record)) {
            row = rowOfRecord(each->id) ? rowOfRecord(each->id) : row;
        }
        for (; row->parent && row->entry.key.kind != OutlineKey::Kind::Heading; row = row->parent) {
            m_firstProblems.try_emplace(row, problem);
        }
    }
}

const Diagnostic* OutlineModel::problemOf(const OutlineRow& row) const {
    const auto found = m_firstProblems.find(&row);
    return found != m_firstProblems.end() && found->second < m_bench.problems().size()
               ? &m_bench.problems()[found->second]
               : nullptr;
}

const OutlineRow& OutlineModel::rowOf(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const OutlineRow*>(index.constInternalPointer()) : m_root;
}

QModelIndex OutlineModel::indexOf(const OutlineRow& row) const {
    return row.parent ? createIndex(row.place, 0, &row) : QModelIndex();
}

const OutlineRow* OutlineModel::rowOfRecord(RecordId id) const {
    const auto found = m_rowOfRecord.find(id);
    return found == m_rowOfRecord.end() ? nullptr : found->second;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(*rowOf(parent).children[row]) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(*rowOf(child).parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(rowOf(parent).children.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const OutlineRow& row = rowOf(index);
    const OutlineKey& key = row.entry.key;
    const Diagnostic* problem = problemOf(row);
    switch (role) {
    case Qt::DisplayRole: return titleOf(key, m_bench.project());
    case Qt::ToolTipRole:
        return plainTip(titleOf(key, m_bench.project()) +
                        (problem ? '\n' + sentence(messageText(*problem)) : QString()));
    case ProblemIconRole: return problem ? severityIcon(problem->severity) : QIcon();
    default: break;
    }
    if (key.kind != OutlineKey::Kind::Record) {
        return listData(row, role);
    }
    const Record* record = findRecord(m_bench.project(), key.record);
    return record ? recordData(*record, role) : QVariant();
}

QVariant OutlineModel::recordData(const Record& record, int role) const {
    if (const auto& detail = m_bench.toolsFor(record.type()).detail; role == DetailRole && detail) {
        return detail(record);
    }
    return role == Qt::DecorationRole ? iconOf(m_bench, record) : QVariant();
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    switch (rowOf(index).entry.key.kind) {
    case OutlineKey::Kind::Record:
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    case OutlineKey::Kind::Group: return Qt::ItemIsEnabled;
    default: return Qt::ItemIsEnabled | Qt::ItemIsDropEnabled;
    }
}

QStringList OutlineModel::mimeTypes() const {
    return {selectionMimeType};
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* dragged = new QMimeData;
    dragged->setData(selectionMimeType, {});
    return dragged;
}

bool OutlineModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int /*row*/,
                                int /*column*/, const QModelIndex& parent) {
    if (const OutlineKey& key = rowOf(parent).entry.key;
        key.type && key.kind != OutlineKey::Kind::Group) {
        // The view is still using its rows, so the edit waits.
        QMetaObject::invokeMethod(
            this,
            [this, folder = key.folder] { moveToFolder(m_bench, m_bench.selection.ids(), folder); },
            Qt::QueuedConnection);
    }
    return false;
}

} // namespace sandtable::editors
