#include "editors/games/game_menu.h"

#include "editors/common/widgets.h"
#include "editors/games/content_browser.h"
#include "editors/games/folder_row.h"
#include "editors/games/install_dialog.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"
#include "model/games/installation.h"

#include <QMenu>

namespace sandtable {
namespace {

void askToRevert(Workbench& bench, const Game& game, QWidget* window) {
    const Result<Installation> done = Installation::lastIn(folderOf(game));
    if (!done) {
        showFailure(window, Text::tr("Nothing was reverted."), done.error());
        return;
    }
    const auto replaced = std::ranges::count(done->files, true, &Installation::File::hasBackup);
    QString question =
        Text::tr(
            "Revert the install of %1 into %2?\n\nFiles to take out: %3. Files to put back: %4.")
            .arg(done->title, done->folder, QString::number(std::ssize(done->files) - replaced),
                 QString::number(replaced));
    if (const QStringList changed = done->changedSince(); !changed.isEmpty()) {
        question += "\n\n" + Text::tr("These have changed since, and that will be lost:") + '\n' +
                    changed.mid(0, 10).join('\n');
    }
    if (ask(window, question, {QMessageBox::Cancel, QMessageBox::Yes}) != QMessageBox::Yes) {
        return;
    }
    const Status reverted = done->revert();
    forgetContent(game);
    if (reverted) {
        emit bench.announced(Text::tr("The install of %1 has been reverted.").arg(done->title));
    } else {
        showFailure(window, Text::tr("The install was not wholly reverted."), reverted.error());
    }
}

void addGame(QMenu& menu, Workbench& bench, const Format& format, QWidget* window) {
    const Game& game = *format.game;
    const auto add = [&](const char* verb, const QString& text, const QString& icon,
                         const std::function<void()>& act) {
        const QByteArray id = verb + game.key.toUtf8();
        menu.addAction(
            makeAction(&menu, {id.constData(), text.arg(game.title), icon}, [&game, window, act] {
                if (checkGameFolder(game, folderOf(game)) || askForGameFolder(game, window)) {
                    act();
                }
            }));
        return menu.actions().back();
    };
    add("browse-", Text::tr("Browse %1…"), "folder",
        [&bench, &game, window] { browseGame(bench, game, window); });
    QAction* install = add("install-", Text::tr("Install into %1…"), "install",
                           [&bench, &format, window] { askToInstall(bench, format, window); });
    QAction* revert = add("revert-", Text::tr("Revert the Last Install into %1…"), "undo",
                          [&bench, &game, window] { askToRevert(bench, game, window); });
    menu.addSeparator();
    QObject::connect(&menu, &QMenu::aboutToShow, install, [&bench, &format, install, revert] {
        install->setEnabled(!bench.project().all(*format.subject).empty());
        revert->setEnabled(!folderOf(*format.game).isEmpty());
    });
}

} // namespace

QMenu* makeGameMenu(Workbench& bench, QWidget* window) {
    auto* menu = new QMenu(Text::tr("&Game"), window);
    menu->setObjectName("gameMenu");
    for (const Format& format : bench.formats.formats()) {
        if (format.game) {
            addGame(*menu, bench, format, window);
        }
    }
    return menu;
}

} // namespace sandtable
