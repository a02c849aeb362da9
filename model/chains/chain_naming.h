#pragma once

#include "model/chains/chain_set.h"

namespace sandtable {

/// A game's conventions for naming chains, from which edits propose names. See `pluginBehaviour`.
struct ChainNaming {
    using Subject = ChainSet;

    /// Returns one or more names for a chain between two nodes, the likeliest first.
    std::function<QStringList(const QString& begin, const QString& end)> namesBetween =
        [](const QString&, const QString& end) { return QStringList(end); };

    /// Returns the name of the chain that undoes the named chain. Empty if there is none.
    std::function<QString(const QString& chain)> oppositeOf = [](const QString&) {
        return QString();
    };

    /// Names that the game knows but never requests, so that any chain can take one harmlessly.
    QStringList spareNames{};

    /// Returns one or more names, in lower case, that the chain's clip is likely to have. A new
    /// chain takes the first name if its model has none of them.
    std::function<QStringList(const QString& chain)> clipNamesFor = [](const QString& chain) {
        return QStringList(chain.toLower());
    };
};

} // namespace sandtable
