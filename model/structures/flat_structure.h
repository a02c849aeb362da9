#pragma once

#include "model/platform/export.h"
#include "model/structures/structure.h"

namespace sandtable {

/// A part or a frame where it stands in the whole.
struct SANDTABLE_API Member {
    QString name; ///< Its slot's, after those of any slots round it: `wing/w1`. The outermost frame
                  ///< has its own.
    const Slot* slot = nullptr; ///< Null for the outermost frame.
    RecordPtr record;           ///< A `Part`, or a `Structure` for a frame.
    glm::mat4 matrix{1};        ///< From the entity's own space to the whole's metres.
    glm::mat4 slotSpace{1};     ///< The same for the structure that has its slot.
    int frame = 0;              ///< That structure's number among the members.

    [[nodiscard]] const Entity& entity() const { return dynamic_cast<const Entity&>(*record); }
    /// Null for a frame.
    [[nodiscard]] const Part* part() const { return dynamic_cast<const Part*>(record.get()); }
    /// For its model, its shape and its wreck, which are in metres.
    [[nodiscard]] glm::mat4 modelMatrix() const {
        return matrix * glm::inverse(toMetres(*entity().space));
    }
    /// In the whole's metres.
    [[nodiscard]] Bounds boundsOf(const Volume& volume) const;
    [[nodiscard]] Bounds contactBounds() const;
};

/// A structure put together, with the structures within it laid out flat. It keeps its records
/// alive.
struct SANDTABLE_API FlatStructure {
    FlatStructure() = default;
    FlatStructure(const Structure& structure, const Record& project);

    /// The first of that name, in any letter case.
    [[nodiscard]] std::optional<int> find(const QString& name) const;
    /// The height of the lowest contact volume's foot, or of the origin if that is higher.
    [[nodiscard]] float groundLevel() const;
    /// Whether the member's contact volumes all start well above that level.
    [[nodiscard]] bool isRaised(int member, float ground) const;

    std::vector<Member> members; ///< The outermost frame first.
    Diagnostics problems;        ///< Of slots that had to be left empty.
};

} // namespace sandtable
