#pragma once

#include "model/platform/export.h"
#include "model/structures/structure.h"

namespace sandtable {

/// One part or frame of a flattened structure, with its transform. A frame is a structure's own
/// entity, which carries the slots. "The structure's metres" are those of the outermost structure.
struct SANDTABLE_API Member {
    /// The slot's name, after the names of any enclosing slots, as in `wing/w1`. The outermost
    /// frame has the structure's name.
    QString name;
    const Slot* slot = nullptr; ///< Null for the outermost frame.
    RecordPtr record;           ///< A `Part`, or a `Structure` for a frame.
    glm::mat4 matrix{1};        ///< From the entity's own space to the structure's metres.
    glm::mat4 slotSpace{1};     ///< The `matrix` of the frame that has the member's slot.
    int frame = 0;              ///< The index of that frame among the members.

    [[nodiscard]] const Entity& entity() const { return dynamic_cast<const Entity&>(*record); }
    /// Returns the member's part, or null for a frame.
    [[nodiscard]] const Part* part() const { return dynamic_cast<const Part*>(record.get()); }
    /// Returns the matrix for the member's model, shape and wreck, which are in metres.
    [[nodiscard]] glm::mat4 modelMatrix() const {
        return matrix * glm::inverse(toMetres(*entity().space));
    }
    /// Returns the bounds of one of the member's volumes, in the structure's metres.
    [[nodiscard]] Bounds boundsOf(const Volume& volume) const;
    [[nodiscard]] Bounds contactBounds() const;
};

/// A structure with its slots filled and its nested structures flattened into one list of members.
/// It keeps its records alive.
struct SANDTABLE_API FlatStructure {
    FlatStructure() = default;
    FlatStructure(const Structure& structure, const Record& project);

    /// Returns the first member in a slot with the name, ignoring letter case.
    [[nodiscard]] std::optional<int> find(const QString& name) const;
    /// Returns the height of the bottom of the lowest contact volume, or 0 if that is higher.
    [[nodiscard]] float groundLevel() const;
    /// Whether the member's contact volumes all start well above the height `ground`.
    [[nodiscard]] bool isRaised(int member, float ground) const;

    std::vector<Member> members; ///< The outermost frame is first.
    Diagnostics problems;        ///< Why slots had to be left empty.
};

} // namespace sandtable
