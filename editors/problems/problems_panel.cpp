#include "editors/problems/problems_panel.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets.h"
#include "model/document/edits.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace sandtable {
namespace {

enum Column { RecordColumn, MessageColumn, FixColumn, PlaceColumn };

/// The record that the user would go to: an unknown element is shown on its parent.
const Record* subjectOf(const Diagnostic& problem, const Project& project) {
    const Record* record = findRecord(project, problem.record);
    return dynamic_cast<const ForeignXml*>(record) ? parentOf(project, problem.record) : record;
}

QString subjectText(const Diagnostic& problem, const Project& project) {
    const Record* record = subjectOf(problem, project);
    if (!record) {
        return problem.path;
    }
    const Field* field = record->type().field(problem.field);
    const QString part = field ? field->label : problem.field;
    return part.isEmpty() ? displayName(*record) : displayName(*record) + " › " + part;
}

} // namespace

ProblemsPanel::ProblemsPanel(Workbench& bench) : m_bench(bench), m_list(new QTreeWidget) {
    QLabel* allClear = makeLabel(
        "muted",
        tr("No problems. Missing files, unknown names and bad values will be listed here."));
    allClear->setAlignment(Qt::AlignCenter);
    addWidget(allClear);
    addWidget(m_list);

    m_list->setObjectName("problems");
    m_list->setHeaderLabels({tr("Record"), tr("Problem"), tr("Fix"), tr("In the file")});
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        goTo(m_bench.problems()[m_list->indexOfTopLevelItem(item)]);
    });
    connect(&bench, &Workbench::problemsChanged, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh() {
    m_list->clear();
    for (const Diagnostic& problem : m_bench.problems()) {
        auto* item = new QTreeWidgetItem(m_list);
        item->setIcon(RecordColumn, severityIcon(problem.severity));
        item->setText(RecordColumn, subjectText(problem, m_bench.project()));
        item->setText(MessageColumn, sentence(problem.message));
        item->setToolTip(MessageColumn, plainTip(item->text(MessageColumn)));
        item->setText(PlaceColumn, QFileInfo(locationText(problem)).fileName());
        if (problem.fix) {
            auto* button = new QPushButton(QString(problem.fix->label).replace('&', "&&"));
            button->setFocusPolicy(Qt::NoFocus);
            connect(button, &QPushButton::clicked, this, [this, problem] {
                m_bench.document.transact(tr("Fix"),
                                          [&](Project& project) { applyFix(project, problem); });
            });
            m_list->setItemWidget(item, FixColumn, button);
        }
    }
    setCurrentIndex(m_bench.problems().empty() ? 0 : 1);
}

void ProblemsPanel::goTo(const Diagnostic& problem) {
    const QString field = problem.field;
    if (const Record* record = subjectOf(problem, m_bench.project())) {
        m_bench.selection.select({record->id});
        if (!field.isEmpty()) {
            emit m_bench.fieldWanted(field);
        }
    }
}

} // namespace sandtable
