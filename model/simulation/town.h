#pragma once

#include "model/placement/shape.h"
#include "model/simulation/numbers.h"
#include "model/structures/blueprint.h"
#include "model/terrain/brush.h"

namespace sandtable {

/// How one part of a building is faring.
struct PartState {
    static constexpr int never = std::numeric_limits<int>::max();

    float health = 0;
    int fallsOn = never; ///< The frame. It is known a little ahead, once a hold has failed.

    bool operator==(const PartState&) const = default;
};

/// The parts as they are on one frame.
struct Standing {
    [[nodiscard]] bool has(PartNumber part) const { return parts[part].fallsOn > frame; }

    std::span<const PartState> parts;
    int frame = 0;
};

/// A building where it stands. Its blueprint's members are its parts, in order.
struct House {
    [[nodiscard]] int partCount() const { return static_cast<int>(plan->members().size()); }
    [[nodiscard]] glm::vec3 toWorld(glm::vec3 own) const;
    [[nodiscard]] glm::vec3 toOwn(glm::vec3 point) const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] Plot plot() const;

    RecordId building = RecordId::None;
    BlueprintPtr plan;
    Axes axes;
    float heading = 0;
    float y = 0; ///< Of its blueprint's origin.
    PartNumber firstPart = 0;

    bool operator==(const House&) const = default;
};

struct PartHit {
    PartNumber part = noPart;
    float share = 1; ///< Of the segment.
};

/// A battle's buildings, and what they are in the way of.
class Town {
public:
    Town() = default;

    /// It numbers their parts.
    explicit Town(std::vector<House> houses);

    [[nodiscard]] bool isEmpty() const { return m_houses.empty(); }
    [[nodiscard]] const std::vector<House>& houses() const { return m_houses; }

    /// Null if that building was left out.
    [[nodiscard]] const House* find(RecordId building) const;
    [[nodiscard]] const House& houseOf(PartNumber part) const {
        return m_houses[m_houseOfPart[part]];
    }
    [[nodiscard]] const Member& memberOf(PartNumber part) const;
    [[nodiscard]] const Cover& coverOf(PartNumber part) const;

    /// Frames never do, though one may fall with what holds it.
    [[nodiscard]] bool canBreak(PartNumber part) const { return m_whole[part].health > 0; }
    [[nodiscard]] glm::vec3 markOf(PartNumber part) const;

    /// As they are before the battle.
    [[nodiscard]] const std::vector<PartState>& wholeParts() const { return m_whole; }

    /// The first standing part on the segment, if any.
    [[nodiscard]] PartHit firstHit(glm::vec3 from, glm::vec3 to, Standing standing) const;

    /// Whether any is. `suspect` is tried first, and becomes the one that is found.
    [[nodiscard]] bool hides(glm::vec3 from, glm::vec3 to, Standing standing,
                             PartNumber& suspect) const;

    /// The standing parts nearer than that, each with its distance over the reach as its share.
    [[nodiscard]] std::vector<PartHit> partsNear(glm::vec3 point, float reach,
                                                 Standing standing) const;

    /// The walls that stand.
    [[nodiscard]] Obstacles obstacles(Standing standing) const;

    /// The ground that its lowest parts cover, rooms included.
    [[nodiscard]] Obstacles floors() const;

    bool operator==(const Town& other) const { return m_houses == other.m_houses; }

private:
    /// Calls `visit` once with the number of each house near the box, until it returns true.
    template <class Visit> bool anyHouseIn(glm::vec3 low, glm::vec3 high, Visit visit) const;

    /// The same with each hit of a standing part.
    template <class Visit>
    bool anyHit(glm::vec3 from, glm::vec3 to, Standing standing, Visit visit) const;

    [[nodiscard]] glm::ivec2 cellOf(glm::vec3 point) const;

    static constexpr int cellsOnASide = 32;

    std::vector<House> m_houses;
    std::vector<Bounds> m_bounds; ///< Of each house.
    Bounds m_all;
    std::vector<int> m_houseOfPart;
    std::vector<PartState> m_whole;
    glm::vec2 m_cellsPerMetre{0};
    std::vector<glm::ivec2> m_firstCell;   ///< Of each house.
    std::vector<std::vector<int>> m_cells; ///< The houses that reach into each.
};

} // namespace sandtable
