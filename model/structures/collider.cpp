#include "model/structures/collider.h"

#include "model/structures/volume.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

/// Returns the fraction of the segment at which it passes through the triangle, from either side.
std::optional<float> triangleHitFraction(const std::array<glm::vec3, 3>& triangle, glm::vec3 from,
                                         glm::vec3 path) {
    const glm::vec3 first = triangle[1] - triangle[0];
    const glm::vec3 second = triangle[2] - triangle[0];
    const glm::vec3 normal = glm::cross(first, second);
    const float facing = -glm::dot(path, normal);
    if (facing == 0) {
        return std::nullopt;
    }
    const glm::vec3 start = from - triangle[0];
    const glm::vec3 sweep = glm::cross(start, path);
    const glm::vec3 hit =
        glm::vec3(glm::dot(second, sweep), -glm::dot(first, sweep), glm::dot(start, normal)) /
        facing;
    const bool isInside = hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1;
    return isInside && hit.z >= 0 && hit.z <= 1 ? std::optional(hit.z) : std::nullopt;
}

} // namespace

std::optional<SegmentInterval> clipSegmentToBox(const Bounds& box, glm::vec3 from, glm::vec3 to) {
    if (!boxesOverlap(box, glm::min(from, to), glm::max(from, to))) {
        return std::nullopt;
    }
    SegmentInterval within;
    for (int axis = 0; axis < 3; ++axis) {
        if (const float span = to[axis] - from[axis]; span != 0) {
            const float a = (box.low[axis] - from[axis]) / span;
            const float b = (box.high[axis] - from[axis]) / span;
            within.enter = std::max(within.enter, std::min(a, b));
            within.leave = std::min(within.leave, std::max(a, b));
        }
    }
    return within.enter <= within.leave ? std::optional(within) : std::nullopt;
}

Collider::Collider(const Member& member, const Bounds& drawnBounds) {
    const std::vector<const Volume*> volumes = member.record->all<Volume>();
    for (const Volume* volume : volumes) {
        const VolumeRole role = volume->role();
        const glm::mat4 matrix = member.matrix * volume->matrix();
        if (glm::determinant(matrix) == 0) {
            continue;
        }
        if (role == VolumeRole::Hole) {
            m_holes.push_back(blockOf(*volume, matrix, *member.entity().space));
        } else if (*volume->bullet && role != VolumeRole::Window) {
            add(blockOf(*volume, matrix, *member.entity().space));
        }
    }
    if (volumes.empty() && !drawnBounds.isEmpty()) {
        Volume box;
        box.size.set(drawnBounds.size());
        add(blockOf(box, glm::translate(glm::mat4(1), drawnBounds.centre()), Space::Metres));
    }
}

Collider::Block Collider::blockOf(const Volume& volume, const glm::mat4& matrix, Space space) {
    Block block{.toLocal = glm::inverse(matrix),
                .localBounds = volume.bounds(space),
                .isBox = *volume.shape == VolumeShape::Box,
                .isHoled = *volume.holed,
                .isObstacle = *volume.obstacle};
    for (const Triangle& triangle : volume.surface(space)) {
        Corners& corners = block.surface.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            corners[corner] = transformed(matrix, triangle.corners[corner].position);
            block.bounds.add(corners[corner]);
        }
    }
    return block;
}

void Collider::add(Block block) {
    if (block.surface.empty()) {
        return;
    }
    m_bounds.add(block.bounds);
    for (const auto& [a, b, c] : block.surface) {
        const glm::vec3 normal = glm::cross(b - a, c - a);
        if (const float area = glm::length(normal * glm::vec3(1, 0.1F, 1)); area > m_aimFaceArea) {
            m_aimFaceArea = area;
            m_aimPoint = block.isBox ? block.bounds.centre() : (a + b + c) / 3.0F;
        }
    }
    m_blocks.push_back(std::move(block));
}

float Collider::pastHoles(float share, glm::vec3 from, glm::vec3 to) const {
    constexpr float rounding = 1e-4F; // A hole's face may coincide with its wall's face.
    for (bool hasMoved = true; std::exchange(hasMoved, false);) {
        for (const Block& hole : m_holes) {
            const std::optional<SegmentInterval> within = clipSegmentToBox(
                hole.localBounds, transformed(hole.toLocal, from), transformed(hole.toLocal, to));
            if (within && within->enter <= share + rounding && share < within->leave + rounding) {
                share = within->leave + rounding;
                hasMoved = true;
            }
        }
    }
    return share;
}

std::optional<float> Collider::hitOn(const Block& block, glm::vec3 from, glm::vec3 to) const {
    if (block.isBox) {
        const std::optional<SegmentInterval> within = clipSegmentToBox(
            block.localBounds, transformed(block.toLocal, from), transformed(block.toLocal, to));
        if (!within) {
            return std::nullopt;
        }
        const float share = block.isHoled ? pastHoles(within->enter, from, to) : within->enter;
        return share <= within->leave ? std::optional(share) : std::nullopt;
    }
    std::optional<float> first;
    for (const Corners& triangle : block.surface) {
        const std::optional<float> share = triangleHitFraction(triangle, from, to - from);
        if (share && *share < first.value_or(2) &&
            (!block.isHoled || pastHoles(*share, from, to) == *share)) {
            first = share;
        }
    }
    return first;
}

std::optional<float> Collider::firstHit(const Segment& segment) const {
    std::optional<float> first;
    for (const Block& block : m_blocks) {
        const std::optional<float> share =
            segment.mayCross(block.bounds) ? hitOn(block, segment.from, segment.to) : std::nullopt;
        first = share && *share < first.value_or(2) ? share : first;
    }
    return first;
}

float Collider::distanceTo(glm::vec3 point) const {
    float nearest = std::numeric_limits<float>::max();
    for (const Block& block : m_blocks) {
        nearest = std::min(
            nearest, glm::distance(point, glm::clamp(point, block.bounds.low, block.bounds.high)));
    }
    return nearest;
}

Obstacles Collider::obstaclesAt(float ground) const {
    const float knee = ground + 0.6F;
    const float head = ground + 1.6F;
    Obstacles obstacles;
    for (const Block& block : m_blocks) {
        for (const auto& [a, b, c] : block.surface) {
            if (block.isObstacle && std::max({a.y, b.y, c.y}) > knee &&
                std::min({a.y, b.y, c.y}) < head) {
                obstacles.push_back({{{a.x, a.z}, {b.x, b.z}, {c.x, c.z}}});
            }
        }
    }
    return obstacles;
}

} // namespace sandtable
