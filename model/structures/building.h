#pragma once

#include "model/platform/export.h"
#include "model/structures/structure.h"

namespace sandtable {

/// Chooses, for one building, the variant that fills the slot with this record's name.
struct SANDTABLE_API VariantChoice : RecordOf<VariantChoice> {
    static const RecordType& recordType();

    Setting<int> shown{1}; ///< The variant's number from 1, or 0 for none.
};

/// A structure that stands on the terrain. Its children are `VariantChoice`s.
struct SANDTABLE_API Building : RecordOf<Building> {
    static const RecordType& recordType();

    Setting<Reference<Structure>> structure;
    Setting<double> x{0};
    Setting<double> z{0};
    Setting<double> heading{0};
    Setting<bool> levelsGround{true};

    [[nodiscard]] glm::vec2 point() const { return {*x, *z}; }

    /// Sets the position, rounded to the centimetre.
    void moveTo(glm::vec2 point);

    /// Returns the structure with this building's choices of variant applied.
    [[nodiscard]] Structure chosenFrom(Structure usual) const;
};

} // namespace sandtable
