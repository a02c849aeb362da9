#include "editors/common/shortcut_hints.h"

#include <QPointer>
#include <map>

namespace sandtable::editors {
namespace {

/// Returns the registered actions by id. Actions that share an id share their keys.
std::multimap<QString, QPointer<QAction>>& registeredActions() {
    static std::multimap<QString, QPointer<QAction>> actions;
    return actions;
}

} // namespace

void registerKeyOf(QAction& action) {
    std::erase_if(registeredActions(), [](const auto& entry) { return entry.second.isNull(); });
    registeredActions().emplace(action.objectName(), &action);
}

QString withKeys(QString hint) {
    for (const auto& [id, action] : registeredActions()) {
        if (const QString place = '{' + id + '}'; action && hint.contains(place)) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            hint.replace(place, key.isEmpty() ? '"' + action->iconText() + '"' : key);
        }
    }
    return hint;
}

} // namespace sandtable::editors
