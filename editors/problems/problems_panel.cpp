#include "editors/problems/problems_panel.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/widgets.h"
#include "editors/common/widgets/word_wrap.h"
#include "model/document/edits.h"
#include "model/document/relocation.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>

namespace sandtable::editors {
namespace {

bool hasRemedy(const Diagnostic& problem) {
    return problem.fix || !problem.missingFile.isEmpty();
}

} // namespace

ProblemsPanel::ProblemsPanel(Workbench& bench)
    : m_bench(bench), m_list(new QTreeView), m_model(new ProblemsModel(bench, this)) {
    QLabel* allClear = makeLabel(
        "muted",
        tr("No problems. Missing files, unknown names and bad values will be listed here."));
    allClear->setAlignment(Qt::AlignCenter);
    addWidget(allClear);
    addWidget(m_list);

    m_list->setObjectName("problems");
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    wrapColumn(m_list, ProblemsModel::MessageColumn);
    // Scrolling by the pixel would have to measure every row.
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    setMinimumHeight(60);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setResizeContentsPrecision(20);
    m_list->header()->setSectionResizeMode(ProblemsModel::MessageColumn, QHeaderView::Stretch);
    connect(m_list, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { goTo(m_model->problems()[index.row()]); });
    connect(m_model, &ProblemsModel::modelReset, this, &ProblemsPanel::refresh);
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &ProblemsPanel::addButtonsInView);
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            &ProblemsPanel::addButtonsInView, Qt::QueuedConnection);
}

void ProblemsPanel::refresh() {
    const Diagnostics& problems = m_model->problems();
    m_list->setColumnHidden(ProblemsModel::FixColumn, std::ranges::none_of(problems, hasRemedy));
    m_list->setColumnHidden(ProblemsModel::PlaceColumn,
                            std::ranges::all_of(problems, &QString::isEmpty, &Diagnostic::file));
    // The message column gets the width that the other columns do not need.
    for (const int column : {ProblemsModel::RecordColumn, ProblemsModel::PlaceColumn}) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(
            column, std::min(m_list->columnWidth(column), fontMetrics().averageCharWidth() * 34));
    }
    addButtonsInView();
    setCurrentIndex(problems.empty() ? 0 : 1);
}

void ProblemsPanel::addButtonsInView() {
    const int first = std::max(0, m_list->indexAt({0, 0}).row());
    const int end =
        std::min(m_model->rowCount({}),
                 first + 2 + std::max(height(), sizeHint().height()) / fontMetrics().height());
    for (int row = first; row < end; ++row) {
        const QModelIndex index = m_model->index(row, ProblemsModel::FixColumn);
        if (const Diagnostic& problem = m_model->problems()[row];
            hasRemedy(problem) && !m_list->indexWidget(index)) {
            QWidget* cell = makeRemedyCell(problem);
            m_list->setIndexWidget(index, cell);
            m_list->setColumnWidth(index.column(), std::max(m_list->columnWidth(index.column()),
                                                            cell->sizeHint().width()));
        }
    }
}

QWidget* ProblemsPanel::makeRemedyCell(const Diagnostic& problem) {
    const bool locates = !problem.missingFile.isEmpty();
    auto* button =
        new QPushButton(locates ? tr("Locate…") : QString(problem.fix->label).replace('&', "&&"));
    button->setFocusPolicy(Qt::TabFocus);
    const auto remedy = [this, problem, locates] {
        locates ? locate(problem.missingFile)
                : m_bench.document.transact(tr("Fix"),
                                            [&](Project& project) { applyFix(project, problem); });
    };
    // Queued, because the remedy may rebuild the list and so delete the button.
    connect(button, &QPushButton::clicked, this, remedy, Qt::QueuedConnection);
    // Placed directly in the cell, the button would fix the row's height and clip the message.
    auto* cell = new QWidget;
    (new QVBoxLayout(cell))->addWidget(button, 0, Qt::AlignVCenter);
    cell->layout()->setContentsMargins({});
    return cell;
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
    if (const Record* record = recordToShowFor(problem, m_bench.project())) {
        m_bench.selection.select({record->id});
        if (!field.isEmpty()) {
            emit m_bench.fieldWanted(field);
        }
    }
}

} // namespace sandtable::editors
