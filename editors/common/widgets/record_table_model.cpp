#include "editors/common/widgets/record_table_model.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/record_tree.h"

#include <QGuiApplication>
#include <QPalette>

namespace sandtable::editors {
namespace {

QString cellTextOf(const Record& record, const Field& field) {
    if (const RawAttribute* invalid = record.unreadAttribute(field.key)) {
        return invalid->text;
    }
    const std::optional<FieldValue> value = field.get(record);
    return value || field.whenUnset.isEmpty() ? fieldText(value.value_or(field.fallback))
                                              : QString();
}

} // namespace

RecordTableModel::RecordTableModel(QString label, std::vector<Field> fields, QObject* owner)
    : QAbstractTableModel(owner), m_label(std::move(label)), m_fields(std::move(fields)) {}

void RecordTableModel::setRecords(const std::vector<const Record*>& records) {
    const auto count = static_cast<int>(records.size());
    const int before = rowCount({});
    if (count < before) {
        beginRemoveRows({}, count, before - 1);
        m_records.resize(count);
        endRemoveRows();
    }
    std::vector<int> changed;
    for (int row = 0; row < std::min(count, before); ++row) {
        if (m_records[row]->id != records[row]->id ||
            !sameContent(*m_records[row], *records[row])) {
            m_records[row] = records[row]->clone();
            changed.push_back(row);
        }
    }
    if (!changed.empty()) {
        emit dataChanged(index(changed.front(), 0), index(changed.back(), columnCount({}) - 1));
        emit headerDataChanged(Qt::Vertical, changed.front(), changed.back());
    }
    if (count > before) {
        beginInsertRows({}, before, count - 1);
        std::ranges::transform(std::span(records).subspan(before), std::back_inserter(m_records),
                               &Record::clone);
        endInsertRows();
    }
}

QVariant RecordTableModel::data(const QModelIndex& index, int role) const {
    const Record& record = *m_records[index.row()];
    const Field* field = fieldOf(index.column());
    if (field && field->kind == FieldKind::Flag) {
        return role != Qt::CheckStateRole                                     ? QVariant()
               : std::get<bool>(field->get(record).value_or(field->fallback)) ? Qt::Checked
                                                                              : Qt::Unchecked;
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return field ? cellTextOf(record, *field) : record.name;
    }
    return role == Qt::ForegroundRole && field && !field->get(record)
               ? QGuiApplication::palette().placeholderText()
               : QVariant();
}

QVariant RecordTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return headsRowsWithNames && role == Qt::DisplayRole
                   ? m_records[section]->name
                   : QAbstractTableModel::headerData(section, orientation, role);
    }
    const Field* field = fieldOf(section);
    if (role == Qt::ToolTipRole && field) {
        return plainTip(field->whenUnset.isEmpty()
                            ? field->help
                            : tr("%1\nEmpty: %2").arg(field->help, field->whenUnset));
    }
    return role != Qt::DisplayRole ? QVariant() : field ? field->label : m_label;
}

Qt::ItemFlags RecordTableModel::flags(const QModelIndex& index) const {
    const Field* field = index.isValid() ? fieldOf(index.column()) : nullptr;
    const Qt::ItemFlags editing = field && !field->set ? Qt::NoItemFlags
                                  : field && field->kind == FieldKind::Flag
                                      ? Qt::ItemIsUserCheckable
                                      : Qt::ItemIsEditable;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | editing;
}

bool RecordTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value != data(index, role)) {
        emit entered(index, role == Qt::CheckStateRole ? fieldText(value.toInt() == Qt::Checked)
                                                       : value.toString().trimmed());
    }
    return true;
}

} // namespace sandtable::editors
