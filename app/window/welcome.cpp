#include "app/window/welcome.h"

#include "app/window/preferences.h"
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
#include <QPushButton>
#include <QTreeWidget>

namespace sandtable::app {
namespace {

struct WelcomeEntry {
    QIcon icon;
    QString name;
    QString detail;
    std::function<void()> open;
};

std::vector<WelcomeEntry> examplesFor(ProjectFiles& files) {
    const auto example = [&](const QString& name, const char* icon, const QString& detail) {
        return WelcomeEntry{editors::themedIcon(icon), name, detail,
                            [&files, name] { files.showExample(name); }};
    };
    return {example("ford", "formUp", Text::tr("Foot, archers and horse fight for a river")),
            example("village", "building", Text::tr("Tanks and infantry take a village")),
            example("skirmish", "placement", Text::tr("A small battle to learn on")),
            example("ridge", "order", Text::tr("3,000 storm a ridge, under orders")),
            example("horde", "team", Text::tr("100,000 units")),
            example("locomotive", "curveSet", Text::tr("Wheels and gauges on curves")),
            example("turret", "chainSet", Text::tr("A graph of animation chains")),
            example("house", "structure", Text::tr("A building that falls in parts"))};
}

std::vector<WelcomeEntry> recentFor(ProjectFiles& files) {
    std::vector<WelcomeEntry> entries;
    for (const QString& path : ProjectFiles::recentFiles()) {
        if (const QFileInfo file(path); file.exists()) {
            entries.push_back({editors::themedIcon("sandtable"), file.completeBaseName(),
                               file.dir().dirName(), [&files, path] { files.open(path); }});
        }
    }
    return entries;
}

class Welcome : public QDialog {
public:
    Welcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window) : QDialog(window) {
        setObjectName("welcome");
        setWindowTitle(Text::tr("Welcome"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* lists = new QHBoxLayout;
        lists->addLayout(makeColumn("examples", Text::tr("Examples"), examplesFor(files)), 3);
        lists->addLayout(
            makeColumn("recentProjects", Text::tr("Recent projects"), recentFor(files)), 2);

        auto* startButtons = new QHBoxLayout;
        startButtons->addWidget(makeStartButton(Text::tr("&New Project"), "new",
                                                [&files] { files.newAction->trigger(); }));
        startButtons->addWidget(makeStartButton(files.openAction->text(), "open",
                                                [&files] { files.openAction->trigger(); }));
        startButtons->addWidget(
            makeStartButton(Text::tr("Open a &Game File…"), "install", [&bench, &files, window] {
                files.openFromGame(editors::askForFile(window, Text::tr("Open a Game File"),
                                                       gameFilters(bench.formats)));
            }));

        auto* showAtStart = new QCheckBox(Text::tr("Show this at the start"));
        showAtStart->setChecked(chosen(preferences::welcomes));
        connect(showAtStart, &QCheckBox::toggled, this,
                [](bool isOn) { storePreference(preferences::welcomes.key, isOn); });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        buttons->setFocus();
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* foot = new QHBoxLayout;
        foot->addWidget(showAtStart, 1);
        foot->addWidget(buttons);

        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(12);
        layout->addLayout(startButtons);
        layout->addLayout(lists, 1);
        layout->addWidget(editors::makeLabel(
            "muted", editors::withKeys(Text::tr("Drop a model or a game's file on the window to "
                                                "import it. {search} finds any command."))));
        layout->addLayout(foot);
        resize(QSize(720, 380).boundedTo(window->size()));
        connect(&bench.document, &Document::changed, this, &QWidget::close);
        if (QAction* search = window->findChild<QAction*>("search")) {
            addAction(search);
            connect(search, &QAction::triggered, this, &QWidget::close);
        }
    }

private:
    /// Returns file dialog filters: one for all importable files, and one for each game.
    static QString gameFilters(const FormatRegistry& formats) {
        QStringList filters{Text::tr("Any game's files (%1)").arg(formats.importPatterns())};
        for (const Format& format : formats.formats()) {
            if (format.game) {
                filters << format.game->title + " (*" + format.game->suffixes.join(" *") + ')';
            }
        }
        return filters.join(";;");
    }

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
        button->setMinimumHeight(40);
        connect(button, &QPushButton::clicked, this, [this, act] { closeThen(act); });
        return button;
    }

    QLayout* makeColumn(const char* id, const QString& title,
                        const std::vector<WelcomeEntry>& entries) {
        QTreeWidget* list = editors::makeList(id);
        list->setRootIsDecorated(false);
        list->setAccessibleName(title);
        list->setCursor(Qt::PointingHandCursor);
        for (const WelcomeEntry& entry : entries) {
            auto* item = new QTreeWidgetItem(list);
            editors::setRow(*item, entry.name, entry.detail);
            item->setIcon(0, entry.icon);
        }
        if (entries.empty()) {
            (new QTreeWidgetItem(list, {Text::tr("None yet")}))->setDisabled(true);
            list->setEnabled(false);
        }
        const auto open = [this, entries](const QModelIndex& row) {
            closeThen(entries[row.row()].open);
        };
        connect(list, &QTreeWidget::clicked, this, open);
        connect(list, &QTreeWidget::activated, this, open);
        auto* column = new QVBoxLayout;
        column->setSpacing(4);
        column->addWidget(editors::makeLabel("title", title));
        column->addWidget(list);
        return column;
    }
};

} // namespace

void showWelcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window) {
    if (auto* shown = window->findChild<QDialog*>("welcome")) {
        shown->close();
    }
    (new Welcome(bench, files, window))->show();
}

} // namespace sandtable::app
