#pragma once

#include "model/structures/supports.h"

#include <QFont>
#include <QRectF>

namespace sandtable::editors {

/// Where everything of the support graph is drawn. Parts stand in rows above what they rest on.
/// Under each hangs a capsule for each of its holds, with a chip for each bone.
struct SupportLayout {
    struct Box {
        int member;
        QRectF rect;
    };
    struct Chip {
        QString bone;
        QRectF rect;
    };
    struct Capsule {
        int member;
        RecordId hold;
        QRectF rect;
        std::vector<Chip> chips{};
        bool isFurther = false; ///< Another of its part's comes before it.
    };

    SupportLayout() = default;
    SupportLayout(const Supports& supports, const QFont& font);

    /// Null for a frame that supports nothing.
    [[nodiscard]] const Box* boxOf(int member) const;

    std::vector<Box> boxes;
    std::vector<Capsule> capsules;
    QSizeF size;

    static constexpr double wordWidth = 22; ///< For the "or" between capsules.
    static constexpr double signWidth = 12; ///< For the "+" between chips.
};

} // namespace sandtable::editors
