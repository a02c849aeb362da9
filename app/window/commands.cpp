#include "app/window/commands.h"

#include <QMenu>
#include <QMenuBar>
#include <QSet>
#include <QToolBar>
#include <QToolButton>

namespace sandtable::app {
namespace {

struct CommandCollector {
    void add(const QList<QAction*>& actions, const QString& place) {
        for (QAction* action : actions) {
            if (!action->isEnabled() || !action->isVisible() || action->text().isEmpty() ||
                seen.contains(action)) {
                continue;
            }
            seen << action;
            if (QMenu* menu = action->menu()) {
                emit menu->aboutToShow(); // Some menus are filled only when they open.
                add(menu->actions(), place + (place.isEmpty() ? "" : " ▸ ") + action->iconText());
            } else {
                commands.append({action, place});
            }
        }
    }

    QList<MenuCommand> commands;
    QSet<const QAction*> seen;
};

} // namespace

QList<MenuCommand> availableCommands(QWidget& window) {
    CommandCollector found;
    for (const QMenuBar* bar : window.findChildren<QMenuBar*>()) {
        found.add(bar->actions(), {});
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool holdsCommands =
            qobject_cast<const QToolBar*>(widget) || qobject_cast<const QToolButton*>(widget);
        // A field's reset button means nothing away from its field.
        if (holdsCommands && widget->isVisible() && widget->isEnabled() &&
            widget->property("role") != "reset") {
            found.add(widget->actions(), {});
        }
    }
    found.add(window.actions(), {});
    return found.commands;
}

QList<QAction*> actionsWithIds(QWidget& window, const QList<QAction*>& others) {
    QList<QAction*> all = window.findChildren<QAction*>() + others;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        all += widget->actions();
    }
    QSet<const QAction*> seen;
    all.removeIf([&](const QAction* action) {
        const bool isRepeat = seen.contains(action);
        seen << action;
        return isRepeat || action->objectName().isEmpty() || action->text().isEmpty();
    });
    return all;
}

} // namespace sandtable::app
