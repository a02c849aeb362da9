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

    /// Whether the variant names a part or a structure. A part with an empty name is the choice to
    /// leave the slot empty.
    [[nodiscard]] bool isChosen() const { return part.isSet() || !structure->name.isEmpty(); }
};

/// A bone of a structure's frame, which a part or a nested structure fills. Its children are
/// `Variant`s, of which the first is the default.
struct SANDTABLE_API Slot : RecordOf<Slot>, Placed {
    static const RecordType& recordType();

    Setting<int> shown{1}; ///< The variant's number from 1, or 0 for none.
    Setting<bool> isLinked{false};
    Setting<QString> piece; ///< The key of the recipe's piece that is the slot's first variant.

    /// Returns the variant that is shown, or null if the slot is empty.
    [[nodiscard]] const Variant* variant() const;
};

/// A frame that holds parts. Its children are `Slot`s, and the frame's own `Volume`s. A structure
/// that fills another's slot may also have `FixBone`s and `Hold`s, and then falls with all its
/// parts.
struct SANDTABLE_API Structure : RecordOf<Structure>, Entity {
    static const RecordType& recordType();

    /// Returns the child that is the recipe by which the structure was cut, or null.
    [[nodiscard]] const CutPlan* plan() const;
    /// Returns the slot for the recipe's piece with the key, or null.
    [[nodiscard]] const Slot* slotOfPiece(const QString& key) const;
};

/// Returns a new slot whose only variant is the part.
SANDTABLE_API Slot slotFor(const QString& name, const Part& part);

} // namespace sandtable
