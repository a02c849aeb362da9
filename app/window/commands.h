#pragma once

#include <QList>
#include <QString>

class QAction;
class QWidget;

namespace sandtable::app {

/// An action, and the menus that lead to it.
struct MenuCommand {
    QAction* action;
    QString place{}; ///< Such as "File ▸ Open Recent". Empty for a button's.
};

/// Each once, all that the window's menus and the buttons on show can do now.
QList<MenuCommand> commandsAtHand(QWidget& window);

/// Each once, those that have an id among the window's actions, shown or not, and the others.
QList<QAction*> actionsWithIds(QWidget& window, const QList<QAction*>& others);

} // namespace sandtable::app
