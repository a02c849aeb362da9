#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"
#include "model/structures/part_models.h"

namespace sandtable {

enum class PieceKind {
    Whole,  ///< Shown while its member stands.
    Ruin,   ///< Shown in place once that has fallen.
    Debris, ///< Torn off then.
    Soldier
};

/// A body that goes into a structure's one model.
struct PieceSource {
    int member = 0;
    PieceKind kind = PieceKind::Whole;
    PartModel model{};
    int place = 0; ///< A soldier's, among the part's.

    bool operator==(const PieceSource&) const = default;
};

/// Each member's body and its wreck. A part without a body is a placeholder, and one without a
/// wreck drops whole.
SANDTABLE_API std::vector<PieceSource> bodiesOf(const std::vector<Member>& members,
                                                const PartModels& models);

/// Many bodies as one rigid model, with a root node for each thing that moves by itself. A node's
/// matrix leads to its member's metres.
struct SANDTABLE_API Pieces {
    struct Piece {
        int member;
        PieceKind kind;
        int place;
        Bounds bounds{}; ///< In its member's metres.
    };

    void add(const PieceSource& source);

    Model model;
    std::vector<Piece> ofNode;
};

} // namespace sandtable
