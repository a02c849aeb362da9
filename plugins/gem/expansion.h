#pragma once

#include "plugins/gem/entity_files.h"
#include "plugins/gem/source.h"

namespace sandtable::gem {

/// The nesting limit for includes and macros, and for structures within structures.
constexpr int mostLevels = 64;

/// A word or a block as the game sees it, with includes, macros and arithmetic expanded.
struct Item {
    bool isBlock = false;
    QString text{};            ///< The word, or a block's name in lower case.
    std::vector<Item> items{}; ///< The items that follow a block's name.
    /// The item's syntax in the file's own text. Null if the item comes from an include, a
    /// macro or arithmetic, which makes it read-only.
    const SyntaxNode* ownSyntax = nullptr;

    /// Returns the child blocks called `name`. With a `title`, returns only the blocks whose first
    /// word is the title, in any letter case.
    [[nodiscard]] std::vector<const Item*> all(QStringView name, const QString& title = {}) const;
    /// Returns the last block that `all` would give, which overrides the others, or null.
    [[nodiscard]] const Item* last(QStringView name, const QString& title = {}) const;
    [[nodiscard]] QStringList words() const;
    /// Returns the words that are finite numbers, padded with zeros to at least `least` values.
    [[nodiscard]] std::vector<double> numbers(std::size_t least = 0) const;
};

/// A file with its read-only expansion. The expansion leaves out disabled blocks, and reads `mod`
/// directives as a single-player game does.
struct ExpandedFile {
    QString key;
    SourcePtr source;
    Item root;
};

/// Reads and expands the file with that key. A missing include or macro is a warning. Fails on an
/// include cycle, and on macros that exceed the depth or size limit.
Result<ExpandedFile> expand(EntityFiles& files, const QString& key, Diagnostics& warnings);

} // namespace sandtable::gem
