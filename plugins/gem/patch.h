#pragma once

#include "model/core/splicing.h"
#include "plugins/gem/expansion.h"

#include <map>

namespace sandtable::gem {

/// Collects changes to one file and applies them in the file's own layout. Texts passed in use `\n`
/// and tabs, and are given the file's line ends and indentation. The file must outlive the patch.
class Patch {
public:
    explicit Patch(const ExpandedFile& file) : m_file(file) {}

    /// Replaces an item. An item from an include or a macro is read-only: replacing it, removing it
    /// or appending to it makes `bytes` fail.
    void replace(const Item& item, const QByteArray& text);
    /// Removes an item, and its line too if nothing else is on it.
    void remove(const Item& item);
    /// Adds the text on a line of its own at the end of the block.
    void append(const Item& block, const QByteArray& text);

    /// Replaces the block's last key of that name if it is written in the file itself. Otherwise
    /// appends the text, which overrides any earlier key.
    void set(const Item& block, QStringView key, const QByteArray& text);
    /// Removes the block's keys of that name that are written in the file itself.
    void clear(const Item& block, QStringView key);
    /// Appends the text to the last of `blocks` that is written in the file itself. If there is
    /// none, appends it to a new block in `owner` that starts with `head`.
    void appendIn(const std::vector<const Item*>& blocks, const Item& owner, const QByteArray& head,
                  const QByteArray& text);
    /// Replaces a node of the file's syntax tree. An empty text removes the node.
    void replace(const SyntaxNode& syntax, const QByteArray& text);

    /// Returns the patched file. The result is empty if the file is missing and nothing was
    /// changed.
    [[nodiscard]] Result<QByteArray> bytes() const;

private:
    using Splice = sandtable::Splice<QByteArray>;

    struct NewBlock {
        const SyntaxNode* owner;
        QByteArray head;
        QByteArrayList lines{};
    };

    bool isWritable(const Item& item);
    [[nodiscard]] QByteArray indentAt(int offset) const;
    [[nodiscard]] QByteArray laidOut(QByteArray text, const QByteArray& indent) const;
    [[nodiscard]] Splice appended(const SyntaxNode& block, const QByteArray& text) const;

    const ExpandedFile& m_file;
    std::vector<Splice> m_splices;
    std::map<const SyntaxNode*, QByteArrayList> m_appended;
    std::vector<NewBlock> m_newBlocks;
    Status m_status;
};

/// Returns a block that starts with `head` and has each of `lines` on a line of its own.
QByteArray blockOf(const QByteArray& head, const QByteArrayList& lines);
/// Returns the last of the items that is written in the file itself, or null.
const Item* lastOwn(const std::vector<const Item*>& items);

} // namespace sandtable::gem
