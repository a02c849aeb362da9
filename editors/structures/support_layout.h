#pragma once

#include "model/structures/supports.h"

#include <QFont>
#include <QRectF>

namespace sandtable::editors {

/// The layout of the support graph. Parts stand in rows above what they rest on. Below each part
/// is a capsule for each of its holds, with a chip for each bone.
struct SupportLayout {
    /// A part, by its index among the members of the structure.
    struct Box {
        int member;
        QRectF rect;
    };
    /// One bone of a hold.
    struct Chip {
        QString bone;
        QRectF rect;
    };
    /// One hold of a part.
    struct Capsule {
        int member;
        RecordId hold;
        QRectF rect;
        std::vector<Chip> chips{};
        bool followsAnother = false; ///< Whether another hold of the part comes before this one.
    };

    SupportLayout() = default;
    /// Unless `around` is empty, it lays out only those members, what they rest on and what rests
    /// on them.
    SupportLayout(const Supports& supports, const QFont& font, const std::vector<int>& around = {});

    /// Returns a member's box, or null for a frame that supports nothing and a member that is left
    /// out.
    [[nodiscard]] const Box* boxOf(int member) const;

    std::vector<Box> boxes; ///< Sorted by member.
    std::vector<Capsule> capsules;
    QSizeF size;

    static constexpr double wordWidth = 22; ///< Room for the "or" between capsules.
    static constexpr double signWidth = 12; ///< Room for the "+" between chips.
};

} // namespace sandtable::editors
