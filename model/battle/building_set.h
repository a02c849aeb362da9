#pragma once

#include "model/battle/numbers.h"
#include "model/core/id.h"
#include "model/geometry/axes.h"
#include "model/geometry/bounds.h"
#include "model/navigation/obstacle.h"

#include <memory>
#include <span>
#include <vector>

namespace sandtable {

class Collider;
struct CompiledStructure;
struct Member;
struct Plot;

/// How one part of a building is faring.
struct PartState {
    static constexpr int never = std::numeric_limits<int>::max();

    float health = 0;
    int fallsOn = never; ///< The frame. It is known a little ahead, once a hold has failed.

    bool operator==(const PartState&) const = default;
};

/// The parts as they are on one frame.
struct IntactParts {
    [[nodiscard]] bool has(PartNumber part) const { return parts[part].fallsOn > frame; }

    std::span<const PartState> parts;
    int frame = 0;
};

/// A building where it stands. Its blueprint's members are its parts, in order.
struct BuildingInstance {
    [[nodiscard]] int partCount() const;
    [[nodiscard]] glm::vec3 toWorld(glm::vec3 own) const;
    [[nodiscard]] glm::vec3 toOwn(glm::vec3 point) const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] Plot plot() const;

    RecordId record = RecordId::None;
    std::shared_ptr<const CompiledStructure> structure;
    Axes axes;
    float heading = 0;
    float y = 0; ///< Of its blueprint's origin.
    PartNumber firstPart = 0;

    bool operator==(const BuildingInstance&) const = default;
};

struct PartHit {
    PartNumber part = noPart;
    float share = 1; ///< Of the segment.
};

/// A battle's buildings, and what they are in the way of.
class BuildingSet {
public:
    BuildingSet() = default;

    /// It numbers their parts.
    explicit BuildingSet(std::vector<BuildingInstance> all);

    [[nodiscard]] bool isEmpty() const { return m_instances.empty(); }
    [[nodiscard]] const std::vector<BuildingInstance>& all() const { return m_instances; }

    /// Null if that building was left out.
    [[nodiscard]] const BuildingInstance* find(RecordId building) const;
    [[nodiscard]] const BuildingInstance& buildingOf(PartNumber part) const {
        return m_instances[m_buildingOfPart[part]];
    }
    [[nodiscard]] const Member& memberOf(PartNumber part) const;
    [[nodiscard]] const Collider& colliderOf(PartNumber part) const;

    /// Frames never do, though one may fall with what holds it.
    [[nodiscard]] bool canBreak(PartNumber part) const { return m_whole[part].health > 0; }
    [[nodiscard]] glm::vec3 markOf(PartNumber part) const;

    /// As they are before the battle.
    [[nodiscard]] const std::vector<PartState>& wholeParts() const { return m_whole; }

    /// The first standing part on the segment, if any.
    [[nodiscard]] PartHit firstHit(glm::vec3 from, glm::vec3 to, IntactParts intact) const;

    /// Whether any is. `suspect` is tried first, and becomes the one that is found.
    [[nodiscard]] bool hides(glm::vec3 from, glm::vec3 to, IntactParts intact,
                             PartNumber& suspect) const;

    /// The standing parts nearer than that, each with its distance over the reach as its share.
    [[nodiscard]] std::vector<PartHit> partsNear(glm::vec3 point, float reach,
                                                 IntactParts intact) const;

    /// The walls that stand.
    [[nodiscard]] Obstacles obstacles(IntactParts intact) const;

    /// The ground that its lowest parts cover, rooms included.
    [[nodiscard]] Obstacles floors() const;

    bool operator==(const BuildingSet& other) const { return m_instances == other.m_instances; }

private:
    /// Calls `visit` once with the number of each house near the box, until it returns true.
    template <class Visit> bool anyBuildingIn(glm::vec3 low, glm::vec3 high, Visit visit) const;

    /// The same with each hit of a standing part.
    template <class Visit>
    bool anyHit(glm::vec3 from, glm::vec3 to, IntactParts intact, Visit visit) const;

    [[nodiscard]] glm::ivec2 cellOf(glm::vec3 point) const;

    static constexpr int cellsOnASide = 32;

    std::vector<BuildingInstance> m_instances;
    std::vector<Bounds> m_bounds; ///< Of each house.
    Bounds m_all;
    std::vector<int> m_buildingOfPart;
    std::vector<PartState> m_whole;
    glm::vec2 m_cellsPerMetre{0};
    std::vector<glm::ivec2> m_firstCell;   ///< Of each house.
    std::vector<std::vector<int>> m_cells; ///< The houses that reach into each.
};

} // namespace sandtable
