#include "app/window/shortcuts.h"

#include "model/core/text.h"

#include <QSettings>

namespace sandtable::app {
namespace {

QString settingFor(const QString& id) {
    return "shortcuts/" + id;
}

/// Returns the text that `makeAction` appends to a tooltip for the key.
QString tooltipSuffix(const QKeySequence& key) {
    return key.isEmpty() ? QString() : " (" + key.toString(QKeySequence::NativeText) + ')';
}

void applyKeys(const Shortcuts::Entry& entry) {
    for (QAction* action : entry.actions) {
        if (action) {
            const QString tip = action->toolTip().remove(tooltipSuffix(action->shortcut()));
            action->setShortcuts(entry.keys());
            action->setToolTip(tip + tooltipSuffix(action->shortcut()));
        }
    }
}

bool clash(const Shortcuts::Entry& one, const Shortcuts::Entry& other) {
    return std::ranges::any_of(one.keys(), [&](const QKeySequence& key) {
        return !key.isEmpty() && other.keys().contains(key) &&
               !(one.defaults.contains(key) && other.defaults.contains(key));
    });
}

} // namespace

QString Shortcuts::Entry::help() const {
    const QAction* action = actions.value(0);
    const QString tip =
        action ? action->toolTip().remove(tooltipSuffix(action->shortcut())) : QString();
    return tip == text ? QString() : tip;
}

void Shortcuts::adopt(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        m_entries.try_emplace(action->objectName(), Entry{action->iconText(), action->shortcuts()})
                .first->second.actions
            << action;
    }
    const QSettings settings;
    for (auto& [id, entry] : m_entries) {
        if (settings.contains(settingFor(id))) {
            entry.chosen = QKeySequence(settings.value(settingFor(id)).toString());
            applyKeys(entry);
        }
    }
}

Status Shortcuts::rebind(const QString& id, const std::optional<QKeySequence>& key) {
    Entry rebound = m_entries.at(id);
    rebound.chosen = key;
    for (const auto& [otherId, other] : m_entries) {
        if (otherId != id && clash(rebound, other)) {
            return failure(
                Text::tr("\"%1\" has that key; take it from there first").arg(other.text));
        }
    }
    applyKeys(m_entries[id] = rebound);
    key ? QSettings().setValue(settingFor(id), key->toString())
        : QSettings().remove(settingFor(id));
    return {};
}

} // namespace sandtable::app
