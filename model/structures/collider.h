#pragma once

#include "model/navigation/obstacle.h"
#include "model/platform/export.h"
#include "model/structures/flat_structure.h"

namespace sandtable {

/// The part of a segment between two fractions of its length.
struct SegmentInterval {
    float enter = 0;
    float leave = 1;
};

/// Whether `box` and the box from `low` to `high` have a point in common. It is branchless.
inline bool boxesOverlap(const Bounds& box, glm::vec3 low, glm::vec3 high) {
    const glm::vec3 gap = glm::max(box.low - high, low - box.high);
    return std::max({gap.x, gap.y, gap.z}) <= 0;
}

/// A line segment, prepared for tests against many boxes.
class Segment {
public:
    Segment(glm::vec3 start, glm::vec3 end) : from(start), to(end) {
        for (int axis = 0; axis < 3; ++axis) {
            m_inverseDirection[axis] =
                1 / (to[axis] == from[axis] ? 1e-20F : to[axis] - from[axis]);
        }
    }

    /// Whether the segment meets the box. A near miss may also give true. It is branchless.
    [[nodiscard]] bool mayCross(const Bounds& box) const {
        constexpr float margin = 1e-3F; // Metres.
        const glm::vec3 a = (box.low - margin - from) * m_inverseDirection;
        const glm::vec3 b = (box.high + margin - from) * m_inverseDirection;
        const glm::vec3 enter = glm::min(a, b);
        const glm::vec3 leave = glm::max(a, b);
        return std::max(std::max(enter.x, enter.y), std::max(enter.z, 0.0F)) <=
               std::min(std::min(leave.x, leave.y), std::min(leave.z, 1.0F));
    }

    glm::vec3 from;
    glm::vec3 to;

private:
    glm::vec3 m_inverseDirection{0};
};

/// Returns the part of the segment that lies within the box, or none.
SANDTABLE_API std::optional<SegmentInterval> clipSegmentToBox(const Bounds& box, glm::vec3 from,
                                                              glm::vec3 to);

/// The geometry of one member that stops shots, sight and walkers, in the structure's metres. It is
/// made of the member's bullet volumes other than windows, with the holes cut out.
class SANDTABLE_API Collider {
public:
    /// A member without any volume collides as the box `drawnBounds`.
    Collider(const Member& member, const Bounds& drawnBounds);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] bool isEmpty() const { return m_blocks.empty(); }

    /// Returns the fraction of the segment's length at which it first hits, or none.
    [[nodiscard]] std::optional<float> firstHit(const Segment& segment) const;

    /// Returns the distance to the nearest volume's bounds. The collider must not be empty.
    [[nodiscard]] float distanceTo(glm::vec3 point) const;

    /// Returns the point that a gunner aims at: the middle of the face that is largest from the
    /// side.
    [[nodiscard]] glm::vec3 aimPoint() const { return m_aimPoint; }

    /// Returns the areas of ground that are blocked for a walker whose feet are at the height
    /// `ground`.
    [[nodiscard]] Obstacles obstaclesAt(float ground) const;

private:
    using Corners = std::array<glm::vec3, 3>;

    /// One volume, prepared for hit tests.
    struct Block {
        glm::mat4 toLocal;
        Bounds localBounds;
        Bounds bounds{};
        std::vector<Corners> surface{};
        bool isBox = true;
        bool isHoled = false;
        bool isObstacle = true;
    };

    static Block blockOf(const Volume& volume, const glm::mat4& matrix, Space space);
    void add(Block block);
    [[nodiscard]] std::optional<float> hitOn(const Block& block, glm::vec3 from,
                                             glm::vec3 to) const;

    /// Returns the first fraction, from `share` on, at which the segment is outside every hole.
    [[nodiscard]] float pastHoles(float share, glm::vec3 from, glm::vec3 to) const;

    std::vector<Block> m_blocks;
    std::vector<Block> m_holes;
    Bounds m_bounds;
    glm::vec3 m_aimPoint{0};
    float m_aimFaceArea = -1;
};

} // namespace sandtable
