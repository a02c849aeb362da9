#pragma once

#include "plugins/gem/files.h"
#include "plugins/gem/source.h"

namespace sandtable::gem {

/// Of includes and macros, and of structures within structures.
constexpr int mostLevels = 64;

/// A word or a block as the game sees it, with includes, macros and arithmetic worked out.
struct Item {
    bool isBlock = false;
    QString text{};              ///< A block's is its name, in lower case.
    std::vector<Item> items{};   ///< Those after its name.
    const Syntax* own = nullptr; ///< Null unless it stands as it is in the file that was expanded.

    /// Its blocks of that name; and with a `title`, only those whose first word is that in any
    /// case.
    [[nodiscard]] std::vector<const Item*> all(QStringView name, const QString& title = {}) const;
    /// The last of those, which is the one that counts, or null.
    [[nodiscard]] const Item* last(QStringView name, const QString& title = {}) const;
    [[nodiscard]] QStringList words() const;
    /// Those of its words that are finite numbers, then zeros up to that many.
    [[nodiscard]] std::vector<double> numbers(std::size_t least = 0) const;
};

/// A file, and the read-only view of it. Disabled blocks are left out, and it is read as for a
/// single player.
struct Expanded {
    QString key;
    SourcePtr source;
    Item root;
};

/// A missing include or macro is a warning. It fails on a cycle, and on macros past the limits.
Result<Expanded> expand(Files& files, const QString& key, Diagnostics& warnings);

} // namespace sandtable::gem
