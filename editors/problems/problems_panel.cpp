#include "editors/problems/problems_panel.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "editors/common/widgets/word_wrap.h"
#include "model/document/edits.h"
#include "model/document/relocation.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

enum Column { RecordColumn, MessageColumn, FixColumn, PlaceColumn };

/// Returns the record that a click on the problem selects. For an unknown XML element, that is its
/// parent.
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
    QStringList steps;
    for (const Record* each : routeTo(project, record->id)) {
        steps << (each == &project && each != record ? QString() : displayName(*each));
    }
    steps << part;
    steps.removeAll(QString());
    return steps.join(" › ");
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
    wrapColumn(m_list, MessageColumn);
    setMinimumHeight(60);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(RecordColumn, QHeaderView::Interactive);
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
        item->setToolTip(RecordColumn, plainTip(item->text(RecordColumn)));
        Diagnostic brief = problem;
        brief.otherFile = QFileInfo(problem.otherFile).fileName();
        item->setText(MessageColumn, sentence(messageText(brief)));
        item->setToolTip(MessageColumn, plainTip(sentence(messageText(problem))));
        item->setText(PlaceColumn, QFileInfo(locationText(problem)).fileName());
        const auto offer = [&](QString label, const std::function<void()>& remedy) {
            auto* button = new QPushButton(label.replace('&', "&&"));
            button->setFocusPolicy(Qt::TabFocus);

            // Queued, because the remedy may rebuild this list and so delete the button.
            connect(button, &QPushButton::clicked, this, remedy, Qt::QueuedConnection);
            // Placed directly in the cell, the button would fix the row's height and clip the
            // message.
            auto* cell = new QWidget;
            (new QVBoxLayout(cell))->addWidget(button, 0, Qt::AlignVCenter);
            cell->layout()->setContentsMargins({});
            m_list->setItemWidget(item, FixColumn, cell);
        };
        if (!problem.missingFile.isEmpty()) {
            offer(tr("Locate…"), [this, missing = problem.missingFile] { locate(missing); });
        } else if (problem.fix) {
            offer(problem.fix->label, [this, problem] {
                m_bench.document.transact(tr("Fix"),
                                          [&](Project& project) { applyFix(project, problem); });
            });
        }
    }
    // The message column gets the width that the other columns do not need.
    const Diagnostics& problems = m_bench.problems();
    m_list->resizeColumnToContents(RecordColumn);
    m_list->setColumnWidth(RecordColumn, std::min(m_list->columnWidth(RecordColumn),
                                                  fontMetrics().averageCharWidth() * 34));
    m_list->setColumnHidden(FixColumn, std::ranges::all_of(problems, [](const Diagnostic& each) {
                                return !each.fix && each.missingFile.isEmpty();
                            }));
    m_list->setColumnHidden(PlaceColumn, std::ranges::all_of(problems, [](const Diagnostic& each) {
                                return each.file.isEmpty();
                            }));
    setCurrentIndex(problems.empty() ? 0 : 1);
}

void ProblemsPanel::locate(const QString& missing) {
    const QFileInfo file(missing);
    const QString found =
        askForFile(window(), tr("Locate %1").arg(file.fileName()),
                   QString("%1 (*.%2)").arg(file.suffix().toUpper(), file.suffix()));
    if (found.isEmpty()) {
        return;
    }
    int count = 0;
    m_bench.document.transact(tr("Locate Files"), [&](Project& project) {
        count = relocate(project, m_bench.problems(), missing, found);
    });
    emit m_bench.announced(tr("Files located: %1.").arg(count));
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

} // namespace sandtable::editors
