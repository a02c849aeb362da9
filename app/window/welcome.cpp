#include "app/window/welcome.h"

#include "app/window/preferences.h"
#include "app/window/welcome_tasks.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace sandtable::app {
namespace {

class Welcome : public QDialog {
public:
    Welcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window)
        : QDialog(window), m_bench(bench), m_files(files) {
        setObjectName("welcome");
        setWindowTitle(Text::tr("Welcome"));
        setAttribute(Qt::WA_DeleteOnClose);
        QTreeWidget* tasks = makeChoices("tasks", Text::tr("What did you come to do?"));
        auto* pages = new QStackedWidget;
        for (const WelcomeTask& task : welcomeTasks()) {
            (new QTreeWidgetItem(tasks, {task.title}))->setIcon(0, editors::themedIcon(task.icon));
            pages->addWidget(makePage(task));
        }
        connect(tasks, &QTreeWidget::currentItemChanged, pages,
                [tasks, pages] { pages->setCurrentIndex(tasks->currentIndex().row()); });
        tasks->setCurrentItem(tasks->topLevelItem(0));

        auto* side = new QVBoxLayout;
        side->setSpacing(4);
        for (QTreeWidget* list : {tasks, makeRecentList()}) {
            side->addWidget(editors::makeLabel("title", list->accessibleName()));
            side->addWidget(list);
        }
        side->addWidget(makeStartButton(files.openAction->text(), "open",
                                        [&files] { files.openAction->trigger(); }));
        auto* body = new QHBoxLayout;
        body->setSpacing(16);
        body->addLayout(side, 1);
        body->addWidget(pages, 3);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(10);
        layout->addLayout(body, 1);
        layout->addLayout(makeFoot());
        resize(QSize(940, 560).boundedTo(window->size()));
        connect(&bench.document, &Document::changed, this, &QWidget::close);
        if (QAction* search = window->findChild<QAction*>("search")) {
            addAction(search);
            connect(search, &QAction::triggered, this, &QWidget::close);
        }
    }

private:
    /// Closes the dialog and calls `act` afterwards, since `act` may open a dialog of its own.
    void closeThen(const std::function<void()>& act) {
        if (isVisible()) {
            QTimer::singleShot(0, parentWidget(), act);
            close();
        }
    }

    QPushButton* makeStartButton(const QString& text, const char* icon,
                                 const std::function<void()>& act) {
        auto* button = new QPushButton(editors::themedIcon(icon), text);
        button->setAutoDefault(false);
        button->setMinimumHeight(36);
        connect(button, &QPushButton::clicked, this, [this, act] { closeThen(act); });
        return button;
    }

    static QTreeWidget* makeChoices(const char* id, const QString& title) {
        QTreeWidget* list = editors::makeList(id);
        list->setRootIsDecorated(false);
        list->setAccessibleName(title);
        list->setCursor(Qt::PointingHandCursor);
        return list;
    }

    QTreeWidget* makeRecentList() {
        QTreeWidget* list = makeChoices("recentProjects", Text::tr("Recent projects"));
        QStringList paths = ProjectFiles::recentFiles();
        paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        for (const QString& path : paths) {
            auto* item = new QTreeWidgetItem(list, {QFileInfo(path).completeBaseName()});
            item->setIcon(0, editors::themedIcon("sandtable"));
            item->setToolTip(0, editors::plainTip(path));
        }
        if (paths.isEmpty()) {
            list->addTopLevelItem(new QTreeWidgetItem({Text::tr("None yet")}));
            list->setEnabled(false);
        }
        const auto open = [this, paths](const QModelIndex& row) {
            closeThen([&files = m_files, path = paths[row.row()]] { files.open(path); });
        };
        connect(list, &QTreeWidget::clicked, this, open);
        connect(list, &QTreeWidget::activated, this, open);
        return list;
    }

    QListWidget* makeExamples(const WelcomeTask& task) {
        auto* list = new QListWidget;
        list->setObjectName("examples");
        list->setAccessibleName(Text::tr("Examples"));
        list->setViewMode(QListView::IconMode);
        list->setMovement(QListView::Static);
        list->setResizeMode(QListView::Adjust);
        list->setIconSize({200, 120});
        list->setGridSize({216, 182});
        list->setWordWrap(true);
        list->setCursor(Qt::PointingHandCursor);
        for (const auto& [name, caption] : task.examples) {
            auto* item = new QListWidgetItem(QIcon(":/examples/pictures/" + name + ".jpg"),
                                             name + '\n' + caption, list);
            item->setSizeHint(list->gridSize() - QSize(6, 4));
        }
        const auto open = [this, task](const QModelIndex& row) {
            m_bench.gameSettings->setChecked(task.isForGames);
            closeThen([&files = m_files, name = task.examples[row.row()].name] {
                files.showExample(name);
            });
        };
        connect(list, &QListWidget::clicked, this, open);
        connect(list, &QListWidget::activated, this, open);
        return list;
    }

    /// Makes a button that asks for a file, and starts a project for the task from it.
    QPushButton* makeFileButton(const WelcomeTask& task, const QString& text,
                                const QString& filter) {
        return makeStartButton(
            text, task.isForGames ? "install" : "import",
            [&bench = m_bench, &files = m_files, window = parentWidget(), task, filter] {
                bench.gameSettings->setChecked(task.isForGames);
                files.startFrom(editors::askForFile(window, task.title, filter),
                                task.recordForModel ? bench.toolsFor(*task.recordForModel).add
                                                    : nullptr);
            });
    }

    QWidget* makePage(const WelcomeTask& task) {
        auto* starts = new QHBoxLayout;
        for (const Format& format : m_bench.formats.formats()) {
            if (task.isForGames && format.game) {
                starts->addWidget(makeFileButton(task, format.game->title + "…",
                                                 format.game->title + " (*" +
                                                     format.game->suffixes.join(" *") + ')'));
            }
        }
        if (!task.isForGames) {
            starts->addWidget(makeFileButton(
                task, Text::tr("Start from My &Model…"),
                Text::tr("Models and configs (%1)").arg(m_bench.formats.importPatterns())));
            starts->addWidget(makeStartButton(Text::tr("&New Project"), "new",
                                              [&files = m_files] { files.newAction->trigger(); }));
        }
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        column->addWidget(editors::makeLabel("title", task.title));
        column->addWidget(editors::makeLabel("muted", task.description));
        column->addLayout(starts);
        column->addWidget(editors::makeLabel("title", Text::tr("Or open an example")));
        column->addWidget(makeExamples(task), 1);
        return page;
    }

    QLayout* makeFoot() {
        auto* showAtStart = new QCheckBox(Text::tr("Show this at the start"));
        showAtStart->setChecked(chosen(preferences::welcomes));
        connect(showAtStart, &QCheckBox::toggled, this,
                [](bool isOn) { storePreference(preferences::welcomes.key, isOn); });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* foot = new QHBoxLayout;
        foot->setSpacing(24);
        foot->addWidget(showAtStart);
        foot->addWidget(
            editors::makeLabel(
                "muted", editors::withKeys(Text::tr("Drop a model or a game's file on the window "
                                                    "to import it. {search} finds any command."))),
            1);
        foot->addWidget(buttons);
        return foot;
    }

    editors::Workbench& m_bench;
    ProjectFiles& m_files;
};

} // namespace

void showWelcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window) {
    if (auto* shown = window->findChild<QDialog*>("welcome")) {
        shown->close();
    }
    (new Welcome(bench, files, window))->show();
}

} // namespace sandtable::app
