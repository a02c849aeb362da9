#include "editors/common/key_names.h"

#include <QPointer>
#include <map>

namespace sandtable::editors {
namespace {

/// By id. Actions that share one share their keys.
std::multimap<QString, QPointer<QAction>>& offered() {
    static std::multimap<QString, QPointer<QAction>> actions;
    return actions;
}

} // namespace

void offerKeyOf(QAction& action) {
    std::erase_if(offered(), [](const auto& entry) { return entry.second.isNull(); });
    offered().emplace(action.objectName(), &action);
}

QString withKeys(QString hint) {
    for (const auto& [id, action] : offered()) {
        if (const QString place = '{' + id + '}'; action && hint.contains(place)) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            hint.replace(place, key.isEmpty() ? '"' + action->iconText() + '"' : key);
        }
    }
    return hint;
}

} // namespace sandtable::editors
