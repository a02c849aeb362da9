#pragma once

#include "model/core/splicing.h"
#include "plugins/gem/expansion.h"

#include <map>

namespace sandtable::gem {

/// Changes to one file's bytes, in its own layout. Texts have `\n` and tabs for theirs. The file
/// must outlive it.
class Patch {
public:
    explicit Patch(const Expanded& file) : m_file(file) {}

    /// What comes from an include or a macro is read-only: each of these then makes `bytes` fail.
    void replace(const Item& item, const QByteArray& text);
    /// With its line, if it is alone there.
    void remove(const Item& item);
    /// On a line of its own, at the block's end.
    void append(const Item& block, const QByteArray& text);

    /// Replaces the block's own last key of that name, or else adds one, which overrides any other.
    void set(const Item& block, QStringView key, const QByteArray& text);
    /// Removes the block's own keys of that name.
    void clear(const Item& block, QStringView key);
    /// To the last of the file's own among those blocks; or else to a new one in `owner`, which
    /// starts as `head` does.
    void appendIn(const std::vector<const Item*>& blocks, const Item& owner, const QByteArray& head,
                  const QByteArray& text);
    /// An empty text removes it.
    void replace(const Syntax& syntax, const QByteArray& text);

    /// Empty if there is no file and no change.
    [[nodiscard]] Result<QByteArray> bytes() const;

private:
    using Splice = sandtable::Splice<QByteArray>;

    struct NewBlock {
        const Syntax* owner;
        QByteArray head;
        QByteArrayList lines{};
    };

    bool isWritable(const Item& item);
    [[nodiscard]] QByteArray indentAt(int offset) const;
    [[nodiscard]] QByteArray laidOut(QByteArray text, const QByteArray& indent) const;
    [[nodiscard]] Splice appended(const Syntax& block, const QByteArray& text) const;

    const Expanded& m_file;
    std::vector<Splice> m_splices;
    std::map<const Syntax*, QByteArrayList> m_appended;
    std::vector<NewBlock> m_newBlocks;
    Status m_status;
};

/// A block that starts with `head`, with each of the texts on a line of its own.
QByteArray blockOf(const QByteArray& head, const QByteArrayList& lines);
/// The last of those that stands in the file itself, or null.
const Item* lastOwn(const std::vector<const Item*>& items);

} // namespace sandtable::gem
