#include "editors/games/folder_row.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"
#include "model/games/steam.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QToolButton>

namespace sandtable::editors {

bool askForGameFolder(const Game& game, QWidget* window) {
    if (const QStringList found = foldersInSteam(game); !found.isEmpty()) {
        QStringList answers;
        QString text = Text::tr("Steam has %1 here:").arg(game.title) + '\n';
        for (const QString& folder : found) {
            const QString number = found.size() > 1 ? QString("%1. ").arg(answers.size() + 1) : "";
            answers << number + QFileInfo(folder).fileName();
            text += '\n' + number + QDir::toNativeSeparators(folder);
        }
        const int answer =
            askWhich(window, text, answers << Text::tr("Another Folder…") << Text::tr("Cancel"),
                     std::nullopt);
        if (answer != found.size()) {
            return answer < found.size() && rememberFolder(game, found[answer]);
        }
    }
    while (true) {
        const QString folder = askForFolder(window, Text::tr("The Folder of %1").arg(game.title));
        if (folder.isEmpty()) {
            return false;
        }
        const Status remembered = rememberFolder(game, folder);
        if (remembered) {
            return true;
        }
        showFailure(window, Text::tr("That is not the game."), remembered.error());
    }
}

QWidget* makeFolderRow(const Game& game, const std::function<void()>& changed) {
    auto* row = new QWidget;
    auto* path = new QLineEdit(QDir::toNativeSeparators(folderOf(game)));
    path->setObjectName("gameFolder");
    path->setReadOnly(true);
    path->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(path, 1);
    layout->addWidget(makeActionButton(makeAction(
        row, {"changeGameFolder", Text::tr("Change…"), "folder"}, [&game, row, path, changed] {
            if (askForGameFolder(game, row->window())) {
                path->setText(QDir::toNativeSeparators(folderOf(game)));
                changed();
            }
        })));
    return row;
}

} // namespace sandtable::editors
