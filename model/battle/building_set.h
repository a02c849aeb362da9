#pragma once

#include "model/battle/numbers.h"
#include "model/core/id.h"
#include "model/geometry/axes.h"
#include "model/geometry/bounds.h"
#include "model/navigation/obstacle.h"
#include "model/platform/export.h"

#include <memory>
#include <span>
#include <vector>

namespace sandtable {

class Collider;
struct CompiledStructure;
struct Member;
struct Footprint;

/// The damage that one part of a building has taken.
struct PartState {
    static constexpr int never = std::numeric_limits<int>::max();

    float health = 0;
    /// The frame on which the part falls. When a hold fails, this is set a few frames ahead.
    int fallsOn = never;

    bool operator==(const PartState&) const = default;
};

/// Tells which parts still stand on one frame.
struct IntactParts {
    [[nodiscard]] bool has(PartNumber part) const { return parts[part].fallsOn > frame; }

    std::span<const PartState> parts;
    int frame = 0;
};

/// A building placed in the battle. Its parts are its structure's members, in the same order.
struct SANDTABLE_API BuildingInstance {
    [[nodiscard]] int partCount() const;
    [[nodiscard]] glm::vec3 toWorld(glm::vec3 local) const;
    [[nodiscard]] glm::vec3 toLocal(glm::vec3 point) const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] Footprint footprint() const;

    RecordId record = RecordId::None;
    std::shared_ptr<const CompiledStructure> structure;
    Axes axes;
    float heading = 0;
    float y = 0; ///< The world height of the structure's origin.
    PartNumber firstPart = 0;

    bool operator==(const BuildingInstance&) const = default;
};

/// A part that a query has found.
struct PartHit {
    PartNumber part = noPart;
    float share = 1; ///< The fraction of the segment at which the part is hit.
};

/// A battle's buildings, with queries for the shots, lines of sight and paths that they block.
class SANDTABLE_API BuildingSet {
public:
    BuildingSet() = default;

    /// Numbers the buildings' parts, and sets each `firstPart`.
    explicit BuildingSet(std::vector<BuildingInstance> instances);

    [[nodiscard]] bool isEmpty() const { return m_instances.empty(); }
    [[nodiscard]] const std::vector<BuildingInstance>& all() const { return m_instances; }

    /// Null if the building was left out of the battle.
    [[nodiscard]] const BuildingInstance* find(RecordId building) const;
    [[nodiscard]] const BuildingInstance& buildingOf(PartNumber part) const {
        return m_instances[m_buildingOfPart[part]];
    }
    [[nodiscard]] const Member& memberOf(PartNumber part) const;
    [[nodiscard]] const Collider& colliderOf(PartNumber part) const;

    /// Whether shots can break the part. A structure's frame never breaks, though it may fall with
    /// what holds it.
    [[nodiscard]] bool canBreak(PartNumber part) const { return m_whole[part].health > 0; }
    /// The point in the world at which a unit aims to hit the part.
    [[nodiscard]] glm::vec3 aimPointOf(PartNumber part) const;

    /// The state of every part before the battle.
    [[nodiscard]] const std::vector<PartState>& initialParts() const { return m_whole; }

    /// The first standing part on the segment, if any.
    [[nodiscard]] PartHit firstHit(glm::vec3 from, glm::vec3 to, IntactParts intact) const;

    /// Whether any standing part is on the segment. `lastBlocker` is tried first, and is set to the
    /// part that is found.
    [[nodiscard]] bool hides(glm::vec3 from, glm::vec3 to, IntactParts intact,
                             PartNumber& lastBlocker) const;

    /// The standing parts within `reach` of the point. Each hit's `share` is its distance divided
    /// by `reach`.
    [[nodiscard]] std::vector<PartHit> partsNear(glm::vec3 point, float reach,
                                                 IntactParts intact) const;

    /// The world height of the highest standing part over or under the way from `from` to `to`, for
    /// a body of that radius; or none.
    [[nodiscard]] std::optional<float> roofAlong(glm::vec2 from, glm::vec2 to, float radius,
                                                 IntactParts intact) const;

    /// The footprints of the walls that still stand.
    [[nodiscard]] Obstacles obstacles(IntactParts intact) const;

    /// The ground that the buildings' lowest parts cover, rooms included.
    [[nodiscard]] Obstacles floors() const;

private:
    /// Calls `visit` once with the index of each building near the box, until it returns true.
    template <class Visit> bool anyBuildingIn(glm::vec3 low, glm::vec3 high, Visit visit) const;

    /// Calls `visit` with each hit of the segment on a standing part, until it returns true.
    template <class Visit>
    bool anyHit(glm::vec3 from, glm::vec3 to, IntactParts intact, Visit visit) const;

    [[nodiscard]] glm::ivec2 cellOf(glm::vec3 point) const;

    static constexpr int cellsOnASide = 32;

    std::vector<BuildingInstance> m_instances;
    std::vector<Bounds> m_bounds; ///< By building.
    Bounds m_all;
    std::vector<int> m_buildingOfPart;
    std::vector<PartState> m_whole;
    glm::vec2 m_cellsPerMetre{0};
    std::vector<glm::ivec2> m_firstCell;   ///< By building.
    std::vector<std::vector<int>> m_cells; ///< By cell, the buildings that overlap it.
};

} // namespace sandtable
