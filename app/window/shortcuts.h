#pragma once

#include "model/core/result.h"

#include <QAction>
#include <QPointer>
#include <map>

namespace sandtable::app {

/// The keys of the window's actions, as the user has rebound them. Actions that share an id, as
/// each workspace's Play does, share their keys.
class Shortcuts {
public:
    /// The actions that share one id, and their keys.
    struct Entry {
        QString text;
        QList<QKeySequence> defaults;
        QList<QPointer<QAction>> actions{};
        std::optional<QKeySequence> chosen{}; ///< The user's key. An empty sequence means no key.

        /// Returns the action's tooltip without its key, or nothing if that only repeats its name.
        [[nodiscard]] QString help() const;

        [[nodiscard]] QList<QKeySequence> keys() const {
            return chosen ? QList{*chosen} : defaults;
        }
    };

    /// Takes the actions' present keys as their defaults, and applies the keys that the user has
    /// saved.
    void adopt(const QList<QAction*>& actions);

    /// Returns the entries by action id.
    [[nodiscard]] const std::map<QString, Entry>& entries() const { return m_entries; }

    /// Binds the key to the action; none restores its defaults. It refuses a key that another
    /// action has, unless both have it by default, as actions of different workspaces may.
    Status rebind(const QString& id, const std::optional<QKeySequence>& key);

private:
    std::map<QString, Entry> m_entries;
};

} // namespace sandtable::app
