#pragma once

#include <QMap>
#include <QStringList>

namespace sandtable::gem {

/// The `.def` files in and below a folder. The game finds an entity by its name alone.
class EntityIndex {
public:
    /// An empty path gives an empty index.
    explicit EntityIndex(const QString& folder);

    /// Returns the paths of the entities with that name in any letter case, sorted.
    [[nodiscard]] QStringList pathsOf(const QString& name) const {
        return byName.value(name.toLower());
    }

    QMap<QString, QStringList> byName; ///< The names are in lower case.
};

} // namespace sandtable::gem
