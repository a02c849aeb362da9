#pragma once

#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/part.h"

namespace sandtable {

struct Structure;

/// One thing that may fill a slot: a part, or else a structure.
struct SANDTABLE_API Variant : RecordOf<Variant> {
    static const RecordType& recordType();

    Setting<Reference<Part>> part;
    Setting<Reference<Structure>> structure;

    [[nodiscard]] QString entityName() const { return part.isSet() ? part->name : structure->name; }

    /// Whether it has been given a part or a structure. A part with an empty name is the choice to
    /// leave the slot empty.
    [[nodiscard]] bool isChosen() const { return part.isSet() || !structure->name.isEmpty(); }
};

/// A bone of the frame. Its children are `Variant`s, of which the first is the usual one.
struct SANDTABLE_API Slot : RecordOf<Slot>, Placed {
    static const RecordType& recordType();

    Setting<int> shown{1}; ///< The variant's number from 1, or 0 for none.
    Setting<bool> isLinked{false};
    Setting<QString> piece; ///< The key of the piece that the recipe gives its first variant.

    /// Null if it is empty.
    [[nodiscard]] const Variant* variant() const;
};

/// A frame that holds parts. Its children are `Slot`s, and the frame's own `Volume`s. One that
/// fills another's slot may have `FixBone`s and `Hold`s too, and then falls with all that is in it.
struct SANDTABLE_API Structure : RecordOf<Structure>, Entity {
    static const RecordType& recordType();

    /// The recipe by which it was cut, which is a child too. Each is null if there is none.
    [[nodiscard]] const CutPlan* plan() const;
    [[nodiscard]] const Slot* slotOfPiece(const QString& key) const;
};

/// A slot that the part fills.
SANDTABLE_API Slot slotFor(const QString& name, const Part& part);

} // namespace sandtable
