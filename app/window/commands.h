#pragma once

#include <QList>
#include <QString>

class QAction;
class QWidget;

namespace sandtable::app {

/// An action, and the menus that lead to it.
struct MenuCommand {
    QAction* action;
    QString place{}; ///< Such as "File ▸ Open Recent". Empty for a button's action.
};

/// Returns the enabled actions of the window's menus and visible buttons, without repeats.
QList<MenuCommand> availableCommands(QWidget& window);

/// Returns the actions that have an id and a text, among the window's (shown or not) and `others`,
/// without repeats.
QList<QAction*> actionsWithIds(QWidget& window, const QList<QAction*>& others);

} // namespace sandtable::app
