#pragma once

#include "model/platform/export.h"
#include "model/structures/structure.h"

namespace sandtable {

/// Which variant fills the slot of this name, in one building.
struct SANDTABLE_API VariantChoice : RecordOf<VariantChoice> {
    static const RecordType& recordType();

    Setting<int> shown{1}; ///< As a slot's.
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

    /// To the centimetre.
    void moveTo(glm::vec2 point);

    /// That structure with this building's choices made.
    [[nodiscard]] Structure chosenFrom(Structure usual) const;
};

} // namespace sandtable
