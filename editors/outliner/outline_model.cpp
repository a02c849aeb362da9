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

} // namespace

OutlineModel::OutlineModel(Workbench& bench, QObject* owner)
    : QAbstractItemModel(owner), m_bench(bench) {}

void OutlineModel::setOutline(Outline outline) {
    beginResetModel();
    m_outline = std::move(outline);
    m_rowOfRecord.clear();
    for (int row = 1; row < std::ssize(m_outline); ++row) {
        if (m_outline[row].key.kind == OutlineKey::Kind::Record) {
            m_rowOfRecord[m_outline[row].key.record] = row;
        }
    }
    followProblems();
    endResetModel();
}

void OutlineModel::followProblems() {
    m_firstProblems.clear();
    for (std::size_t problem = 0; problem < m_bench.problems().size(); ++problem) {
        const std::vector<const Record*> route =
            routeTo(m_bench.project(), m_bench.problems()[problem].record);
        const auto listed = std::find_if(route.rbegin(), route.rend(), [this](const Record* each) {
            return rowOfRecord(each->id).has_value();
        });
        for (int row = listed == route.rend() ? 0 : *rowOfRecord((*listed)->id);
             row > 0 && m_outline[row].key.kind != OutlineKey::Kind::Heading;
             row = m_outline[row].parent) {
            m_firstProblems.try_emplace(row, problem);
        }
    }
}

const Diagnostic* OutlineModel::problemOf(int row) const {
    const auto found = m_firstProblems.find(row);
    return found != m_firstProblems.end() && found->second < m_bench.problems().size()
               ? &m_bench.problems()[found->second]
               : nullptr;
}

QModelIndex OutlineModel::indexOfRow(int row) const {
    return row == 0 ? QModelIndex()
                    : createIndex(m_outline[row].place, 0, static_cast<quintptr>(row));
}

std::optional<int> OutlineModel::rowOfRecord(RecordId id) const {
    const auto found = m_rowOfRecord.find(id);
    return found == m_rowOfRecord.end() ? std::nullopt : std::optional(found->second);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfRow(m_outline[rowOf(parent)].children[row])
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return indexOfRow(m_outline[rowOf(child)].parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(m_outline[rowOf(parent)].children.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const int row = rowOf(index);
    const OutlineKey& key = m_outline[row].key;
    const Diagnostic* problem = problemOf(row);
    if (row == 0) {
        return {};
    }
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

QVariant OutlineModel::listData(int row, int role) const {
    const bool isHeading = m_outline[row].key.kind == OutlineKey::Kind::Heading;
    const std::size_t count = m_outline[row].children.size();
    if (role == DetailRole) {
        return isHeading ? QString() : QString("(%1)").arg(count);
    }
    if (role == Qt::FontRole && isHeading) {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return bold;
    }
    return role == Qt::DecorationRole && !isHeading ? themedIcon("folder") : QVariant();
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    switch (m_outline[rowOf(index)].key.kind) {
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
    if (const OutlineKey& key = m_outline[rowOf(parent)].key;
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
