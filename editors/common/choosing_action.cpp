#include "editors/common/choosing_action.h"

#include "model/core/text.h"

#include <QMenu>

namespace sandtable::editors {

QAction* makeChoosingAction(Workbench& bench, const ActionInfo& info, const RecordType& type,
                            const std::function<const Record*()>& excluded,
                            const std::function<void(const QString& name)>& choose) {
    QAction* action = makeAction(&bench, info, [] {});
    auto* menu = new QMenu;
    QObject::connect(action, &QObject::destroyed, menu, &QObject::deleteLater);
    action->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &bench, &type] {
        menu->clear();
        for (const Record* record : bench.project().all(type)) {
            if (!excluded || record != excluded()) {
                menu->addAction(QString(record->name).replace('&', "&&"), menu,
                                [choose, name = record->name] { choose(name); })
                    ->setObjectName(record->name);
            }
        }
        if (menu->isEmpty()) {
            menu->addAction(excluded ? Text::tr("The project has no other")
                                     : Text::tr("The project has none"))
                ->setEnabled(false);
        }
    });
    // A button that has opened a menu is not told that the mouse has left it.
    QObject::connect(menu, &QMenu::aboutToHide, action, [action] {
        for (QObject* each : action->associatedObjects()) {
            if (auto* button = qobject_cast<QWidget*>(each)) {
                button->setAttribute(Qt::WA_UnderMouse, false);
            }
        }
    });
    return action;
}

} // namespace sandtable::editors
