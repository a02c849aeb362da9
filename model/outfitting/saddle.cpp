#include "model/outfitting/saddle.h"

#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/assets/name_words.h"
#include "model/geometry/heading.h"

namespace sandtable {
namespace {

/// The height at which a vertical line passes through the triangle, if it does.
std::optional<float> heightOver(glm::vec2 spot, const std::array<glm::vec3, 3>& corners) {
    const glm::mat2 edges(onGround(corners[1] - corners[0]), onGround(corners[2] - corners[0]));
    if (glm::determinant(edges) == 0) {
        return std::nullopt;
    }
    constexpr float margin = 1e-4F; // The line often runs along a seam.
    const glm::vec2 shares = glm::inverse(edges) * (spot - onGround(corners[0]));
    if (std::min({shares.x, shares.y, 1 - shares.x - shares.y}) < -margin) {
        return std::nullopt;
    }
    return corners[0].y + glm::dot(shares, glm::vec2(corners[1].y, corners[2].y) - corners[0].y);
}

/// A saddle lies a little ahead of the middle of the feet.
glm::vec3 pointUnderBack(std::span<const glm::vec3> points) {
    const Bounds whole = boundsOf(points);
    Bounds feet;
    for (const glm::vec3 point : points) {
        if (point.y <= whole.low.y + 0.1F * whole.size().y) {
            feet.add(point);
        }
    }
    return feet.isEmpty() ? glm::vec3(0) : feet.centre() + glm::vec3(0, 0, 0.06F * feet.size().z);
}

} // namespace

Saddle saddleOf(const Model& mount, std::optional<int> bone) {
    bone = bone ? bone : indexOf(mount.nodes, [](const Node& node) {
        return hasWord(node.name, {"saddle", "seat", "rider"});
    });
    const std::vector<glm::vec3> points = posedPositions(mount, Clip(), 0);
    Saddle saddle{bone.value_or(0),
                  bone ? glm::vec3(restMatrices(mount)[*bone][3]) : pointUnderBack(points)};
    std::span<const glm::vec3> own = points;
    for (const Mesh& mesh : mount.meshes) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const std::span corners = std::span(mesh.indices).subspan(first, 3);
            const std::optional<float> height = heightOver(
                onGround(saddle.seat), {own[corners[0]], own[corners[1]], own[corners[2]]});
            if (height && *height > saddle.seat.y) {
                saddle.seat.y = *height;
                saddle.bone = bone.value_or(mesh.nodeMoving(corners[0]));
            }
        }
        own = own.subspan(mesh.positions.size());
    }
    for (const glm::vec3 point : points) {
        const glm::vec3 offset = point - saddle.seat;
        if (offset.y > -0.4F * saddle.seat.y && std::abs(offset.z) < 0.25F * saddle.seat.y) {
            saddle.halfWidth = std::max(saddle.halfWidth, std::abs(offset.x));
        }
    }
    return saddle;
}

} // namespace sandtable
