#pragma once

#include "model/navigation/obstacle.h"
#include "model/platform/export.h"
#include "model/structures/flat_structure.h"

namespace sandtable {

/// A stretch of a segment, as shares of its length.
struct Stretch {
    float enter = 0;
    float leave = 1;
};

/// Whether the boxes have a point in common, without a branch.
inline bool touches(const Bounds& box, glm::vec3 low, glm::vec3 high) {
    const glm::vec3 gap = glm::max(box.low - high, low - box.high);
    return std::max({gap.x, gap.y, gap.z}) <= 0;
}

/// A segment made ready to be tried against many boxes.
class Segment {
public:
    Segment(glm::vec3 start, glm::vec3 end) : from(start), to(end) {
        for (int axis = 0; axis < 3; ++axis) {
            m_perMetre[axis] = 1 / (to[axis] == from[axis] ? 1e-20F : to[axis] - from[axis]);
        }
    }

    /// True if it meets the box, and perhaps if it only grazes it. It takes no branch.
    [[nodiscard]] bool mayCross(const Bounds& box) const {
        constexpr float margin = 1e-3F; // Metres.
        const glm::vec3 a = (box.low - margin - from) * m_perMetre;
        const glm::vec3 b = (box.high + margin - from) * m_perMetre;
        const glm::vec3 enter = glm::min(a, b);
        const glm::vec3 leave = glm::max(a, b);
        return std::max(std::max(enter.x, enter.y), std::max(enter.z, 0.0F)) <=
               std::min(std::min(leave.x, leave.y), std::min(leave.z, 1.0F));
    }

    glm::vec3 from;
    glm::vec3 to;

private:
    glm::vec3 m_perMetre{0};
};

/// Where the segment runs within the box, if it does.
SANDTABLE_API std::optional<Stretch> crossing(const Bounds& box, glm::vec3 from, glm::vec3 to);

/// What of one member stops shots, sight and walkers, in the whole's metres: its volumes that take
/// bullets, but for panes, and less its holes.
class SANDTABLE_API Collider {
public:
    /// A member without any volume is a box of the size of its `body`.
    Collider(const Member& member, const Bounds& body);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] bool isEmpty() const { return m_blocks.empty(); }

    /// The share of the segment at which it is stopped, if it is.
    [[nodiscard]] std::optional<float> firstHit(const Segment& segment) const;

    /// To the nearest of its volumes' bounds. It must not be empty.
    [[nodiscard]] float distanceTo(glm::vec3 point) const;

    /// What a gunner aims at: the middle of the face that shows the most from the side.
    [[nodiscard]] glm::vec3 mark() const { return m_mark; }

    /// The ground that its obstacles bar to a walker whose feet are at that height.
    [[nodiscard]] Obstacles obstaclesAt(float ground) const;

private:
    using Corners = std::array<glm::vec3, 3>;

    struct Block {
        glm::mat4 toOwn;
        Bounds own;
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

    /// The first share from that one on at which the segment is in no hole.
    [[nodiscard]] float pastHoles(float share, glm::vec3 from, glm::vec3 to) const;

    std::vector<Block> m_blocks;
    std::vector<Block> m_holes;
    Bounds m_bounds;
    glm::vec3 m_mark{0};
    float m_markArea = -1;
};

} // namespace sandtable
