#include "model/placement/shape.h"

#include "model/geometry/heading.h"

#include <glm/geometric.hpp>

namespace sandtable {
namespace {

using Style = PlacementStyle;

std::vector<glm::vec2> box(const Axes& axes, glm::vec2 low, glm::vec2 high) {
    return {axes.toWorld(low), axes.toWorld({high.x, low.y}), axes.toWorld(high),
            axes.toWorld({low.x, high.y}), axes.toWorld(low)};
}

std::vector<glm::vec2> lineOutline(const Placement& line) {
    const glm::vec2 start(*line.x, *line.z);
    const glm::vec2 end =
        start + glm::vec2(*line.stepX, *line.stepZ) * static_cast<float>(filesOf(line) - 1);
    const glm::vec2 back = rankStep(line) * static_cast<float>(*line.ranks - 1);
    return *line.ranks == 1 ? std::vector{start, end}
                            : std::vector{start, end, end + back, start + back, start};
}

std::vector<glm::vec2> circleOutline(const Placement& circle) {
    constexpr int spans = 48;
    const Axes axes = axesOf(circle);
    std::vector<glm::vec2> path;
    for (int point = 0; point <= spans; ++point) {
        const auto angle =
            static_cast<float>(*circle.arc * (static_cast<double>(point) / spans - 0.5));
        path.push_back(axes.toWorld(directionOf(angle) * static_cast<float>(*circle.radius)));
    }
    if (*circle.filled && *circle.arc < 360) {
        path.insert(path.end(), {axes.origin, glm::vec2(path.front())});
    }
    return path;
}

std::vector<glm::vec2> paintedOutline(const Placement& army) {
    Bounds bounds;
    for (const glm::vec2 spot : army.painted->value().all()) {
        bounds.add({spot, 0});
    }
    return bounds.isEmpty() ? std::vector{axesOf(army).origin}
                            : box(axesOf(army), bounds.low, bounds.high);
}

} // namespace

Axes axesOf(const Placement& placement) {
    return {{*placement.x, *placement.z},
            directionOf(
                static_cast<float>(placement.isTurned() ? *placement.turn : *placement.heading))};
}

int countOf(const Placement& placement) {
    return *placement.style == Style::Paint ? placement.painted->value().count() : *placement.count;
}

int filesOf(const Placement& placement) {
    const int files = *placement.style == Style::Grid
                          ? static_cast<int>(*placement.width / *placement.spacing + 1.001)
                          : (*placement.count + *placement.ranks - 1) / *placement.ranks;
    return std::max(1, std::min(files, *placement.count));
}

int ranksOf(const Placement& placement) {
    const int count = std::max(1, *placement.count);
    return *placement.style == Style::Grid
               ? (count + filesOf(placement) - 1) / filesOf(placement)
               : static_cast<int>(std::ceil((std::sqrt(8.0 * count + 1) - 1) / 2));
}

glm::vec2 rankStep(const Placement& placement) {
    const glm::vec2 ahead = directionOf(static_cast<float>(*placement.heading));
    const glm::vec2 across(*placement.stepZ, -*placement.stepX);
    const glm::vec2 normal = across == glm::vec2(0) ? ahead : glm::normalize(across);
    return normal * static_cast<float>(glm::dot(normal, ahead) > 0 ? -*placement.spacing
                                                                   : *placement.spacing);
}

std::vector<glm::vec2> outlineOf(const Placement& placement) {
    const Axes axes = axesOf(placement);
    const auto spacing = static_cast<float>(*placement.spacing);
    glm::vec2 half(*placement.width / 2, *placement.depth / 2);
    switch (*placement.style) {
    case Style::LineStraight: return lineOutline(placement);
    case Style::Circle: return circleOutline(placement);
    case Style::Paint: return paintedOutline(placement);
    case Style::Garrison: return {axes.origin};
    case Style::Wedge: {
        const glm::vec2 wing =
            glm::vec2(0.5, -wedgeRankDepth) * spacing * static_cast<float>(ranksOf(placement) - 1);
        return {axes.origin, axes.toWorld(wing), axes.toWorld({-wing.x, wing.y}), axes.origin};
    }
    case Style::Grid:
        half = glm::vec2(filesOf(placement) - 1, ranksOf(placement) - 1) * spacing / 2.0F;
        break;
    case Style::RectRandom:
    case Style::DensityMap: break;
    }
    return box(axes, -half, half);
}

Bounds boundsOnGround(const Placement& placement) {
    Bounds bounds;
    for (const glm::vec2 corner : outlineOf(placement)) {
        bounds.add({corner.x, 0, corner.y});
    }
    return bounds;
}

glm::vec2 middleOf(const Placement& placement) {
    const glm::vec3 middle = boundsOnGround(placement).centre();
    return *placement.style == Style::Circle ? glm::vec2(*placement.x, *placement.z)
                                             : glm::vec2(middle.x, middle.z);
}

} // namespace sandtable
