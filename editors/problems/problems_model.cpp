#include "editors/problems/problems_model.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"

#include <QFileInfo>

namespace sandtable::editors {
namespace {

QString subjectText(const Diagnostic& problem, const Project& project) {
    const Record* record = recordToShowFor(problem, project);
    if (!record) {
        return problem.path;
    }
    const Field* field = record->type().field(problem.field);
    const QString part = field ? field->label : problem.field;
    QStringList steps;
    for (const Record* each : routeTo(project, record->id)) {
        steps << (each == &project && each != record ? QString() : displayName(*each));
    }
    steps << part;
    steps.removeAll(QString());
    return steps.join(" › ");
}

} // namespace

const Record* recordToShowFor(const Diagnostic& problem, const Project& project) {
    const Record* record = findRecord(project, problem.record);
    return dynamic_cast<const ForeignXml*>(record) ? parentOf(project, problem.record) : record;
}

ProblemsModel::ProblemsModel(Workbench& bench, QObject* owner)
    : QAbstractTableModel(owner), m_bench(bench) {
    connect(&bench, &Workbench::problemsChanged, this, [this] {
        beginResetModel();
        m_problems = m_bench.problems();
        endResetModel();
    });
}

QString ProblemsModel::textOf(Diagnostic problem, int column, bool isBrief) const {
    const auto path = [isBrief](const QString& whole) {
        return isBrief ? QFileInfo(whole).fileName() : whole;
    };
    switch (column) {
    case RecordColumn: return subjectText(problem, m_bench.project());
    case MessageColumn:
        problem.otherFile = path(problem.otherFile);
        return sentence(messageText(problem));
    case PlaceColumn: return path(locationText(problem));
    default: return {};
    }
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    const Diagnostic& problem = m_problems[index.row()];
    switch (role) {
    case Qt::DisplayRole: return textOf(problem, index.column(), true);
    case Qt::ToolTipRole:
        return index.column() == FixColumn ? QString()
                                           : plainTip(textOf(problem, index.column(), false));
    case Qt::DecorationRole:
        return index.column() == RecordColumn ? severityIcon(problem.severity) : QVariant();
    default: return {};
    }
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole
               ? QStringList{tr("Record"), tr("Problem"), tr("Fix"), tr("In the file")}.at(section)
               : QVariant();
}

} // namespace sandtable::editors
