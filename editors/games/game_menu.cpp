#include "editors/games/game_menu.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/widgets.h"
#include "editors/games/content_browser.h"
#include "editors/games/folder_row.h"
#include "editors/games/install_dialog.h"
#include "editors/games/mod_check_dialog.h"
#include "editors/games/reverting.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"

#include <QMenu>

namespace sandtable::editors {
namespace {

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
                          [&bench, &game, window] { askToRevert(bench, folderOf(game), window); });
    menu.addSeparator();
    QObject::connect(&menu, &QMenu::aboutToShow, install, [&bench, &format, install, revert] {
        install->setEnabled(
            std::ranges::any_of(bench.project().children, [&](const RecordPtr& record) {
                return format.hasAsSubject(*record);
            }));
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
    menu->addAction(bench.gameSettings);
    menu->addAction(makeAction(
        menu, {"checkMod", Text::tr("&Check a Mod's Folder…"), "folder"}, [&bench, window] {
            if (const QString folder = askForFolder(window, Text::tr("Check a Mod's Folder"));
                !folder.isEmpty()) {
                checkModFolder(bench, window, folder);
            }
        }));
    return menu;
}

} // namespace sandtable::editors
