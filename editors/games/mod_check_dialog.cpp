#include "editors/games/mod_check_dialog.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/common/widgets/word_wrap.h"
#include "model/games/mod_check.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sandtable::editors {
namespace {

class ModCheckDialog : public QDialog {
public:
    ModCheckDialog(Workbench& bench, QWidget* window, const QString& folder, ModReport report)
        : QDialog(window), m_folder(folder), m_report(std::move(report)),
          m_causes(new QTreeWidget) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Problems of %1").arg(m_folder.dirName()));
        m_causes->setObjectName("modProblems");
        m_causes->setHeaderHidden(true);
        wrapColumn(m_causes, 0);
        for (const ProblemGroup& group : m_report.groups) {
            auto* item = new QTreeWidgetItem(
                m_causes,
                {QString("%1 × %2").arg(group.problems.size()).arg(sentence(group.cause))});
            item->setIcon(0, severityIcon(group.severity));
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
        const QString summary =
            m_report.groups.empty()
                ? Text::tr("Files checked: %1. No problems were found.").arg(m_report.checkedFiles)
                : Text::tr("Files checked: %1. Causes: %2. Unfold a cause to see its files, and "
                           "double-click one to open it.")
                      .arg(m_report.checkedFiles)
                      .arg(m_report.groups.size());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        const QPushButton* again =
            buttons->addButton(Text::tr("Check &Again"), QDialogButtonBox::ActionRole);
        auto* column = new QVBoxLayout(this);
        column->addWidget(makeLabel("muted", summary));
        column->addWidget(m_causes, 1);
        column->addWidget(buttons);
        resize(QSize(860, 520).boundedTo(window->size()));

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(again, &QPushButton::clicked, this, [this, &bench, window, folder] {
            close();
            checkModFolder(bench, window, folder);
        });
        connect(m_causes, &QTreeWidget::itemExpanded, this, &ModCheckDialog::listProblems);
        connect(m_causes, &QTreeWidget::itemActivated, this, [&bench](const QTreeWidgetItem* item) {
            if (item->parent()) {
                emit bench.importWanted(item->data(0, Qt::UserRole).toString());
            }
        });
    }

private:
    /// Fills a cause when it is first unfolded, since a mod may have thousands of problems.
    void listProblems(QTreeWidgetItem* cause) {
        if (cause->childCount() > 0) {
            return;
        }
        for (Diagnostic problem : m_report.groups[m_causes->indexOfTopLevelItem(cause)].problems) {
            auto* item = new QTreeWidgetItem(cause);
            item->setData(0, Qt::UserRole, problem.file);
            problem.file = m_folder.relativeFilePath(problem.file);
            item->setText(0, locationText(problem) + '\n' + sentence(problem.message));
        }
    }

    QDir m_folder;
    ModReport m_report;
    QTreeWidget* m_causes;
};

} // namespace

void checkModFolder(Workbench& bench, QWidget* window, const QString& folder) {
    runInBackground(
        bench, window, Text::tr("Checking %1…").arg(QDir(folder).dirName()),
        [&bench, window, folder](const Progress& progress) -> Completion {
            const std::optional<ModContents> mod = modIn(folder, bench.formats);
            if (!mod) {
                return [window, folder] {
                    showFailure(window, Text::tr("Nothing was checked."),
                                {.message = Text::tr(
                                     "this is not the folder of a mod for any of the games"),
                                 .file = folder});
                };
            }
            return [&bench, window, folder, report = checkMod(*mod, bench.formats, progress)] {
                (new ModCheckDialog(bench, window, folder, report))->show();
            };
        });
}

} // namespace sandtable::editors
