#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"
#include "model/structures/part_models.h"

namespace sandtable {

/// What a drawn piece of a structure is, which decides when it is shown.
enum class PieceKind {
    Whole,  ///< Shown while its member stands.
    Ruin,   ///< Shown in place once its member has fallen.
    Debris, ///< Torn off when its member falls.
    Soldier ///< Shown at a firing position in the editor's preview.
};

/// One model to be merged into `Pieces`.
struct PieceSource {
    int member = 0;
    PieceKind kind = PieceKind::Whole;
    PartModel model{};
    int place = 0; ///< For a soldier, the index of the firing position in its part.

    bool operator==(const PieceSource&) const = default;
};

/// Returns each member's model and its wreck. A part without a model gets a placeholder, and a part
/// without a wreck falls in one piece.
SANDTABLE_API std::vector<PieceSource> pieceSourcesOf(const std::vector<Member>& members,
                                                      const PartModels& models);

/// Many models merged into one rigid model, with a root node for each piece that moves by itself. A
/// node's matrix transforms into its member's metres.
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
