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
    struct Entry {
        QString text;
        QList<QKeySequence> defaults;
        QList<QPointer<QAction>> actions{};
        std::optional<QKeySequence> chosen{}; ///< An empty one leaves it without a key.

        /// What its tooltip says besides its name and its key. It may be empty.
        [[nodiscard]] QString help() const;

        [[nodiscard]] QList<QKeySequence> keys() const {
            return chosen ? QList{*chosen} : defaults;
        }
    };

    /// Takes their present keys for the defaults, and gives them those that were chosen before.
    void adopt(const QList<QAction*>& actions);

    /// By id.
    [[nodiscard]] const std::map<QString, Entry>& entries() const { return m_entries; }

    /// None brings back the defaults. It refuses a key that another action has, unless both have
    /// it by default, in workspaces of their own.
    Status rebind(const QString& id, const std::optional<QKeySequence>& key);

private:
    std::map<QString, Entry> m_entries;
};

} // namespace sandtable::app
