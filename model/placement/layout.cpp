#include "model/placement/layout.h"

#include "model/core/heading.h"
#include "model/core/text.h"
#include "model/placement/scatter.h"

#include <glm/common.hpp>

namespace sandtable {
namespace {

glm::vec2 originOf(const Placement& placement) {
    return {*placement.x, *placement.z};
}

glm::vec2 halfSizeOf(const Placement& placement) {
    return {*placement.width / 2, *placement.depth / 2};
}

glm::vec2 alongLine(const Placement& placement, double steps) {
    return {*placement.x + *placement.stepX * steps, *placement.z + *placement.stepZ * steps};
}

glm::vec2 centreOf(const Placement& placement) {
    return *placement.style == PlacementStyle::LineStraight
               ? alongLine(placement, (*placement.count - 1) / 2.0)
               : originOf(placement);
}

std::vector<glm::vec2> inRectangle(const Placement& placement, const Wayfinder& ways) {
    const Heightfield& ground = ways.ground;
    constexpr float margin = 0.002F; // Covers rounding, in floats and in printed tracks.
    const glm::vec2 low = ground.clamp(originOf(placement) - halfSizeOf(placement));
    const glm::vec2 high = ground.clamp(originOf(placement) + halfSizeOf(placement));
    const auto widestBody =
        static_cast<float>(2 * *placement.bodyRadius * (1 + *placement.variation));
    std::vector<glm::vec2> points =
        scatter(high - low, *placement.count, widestBody + margin, Dice(*placement.seed),
                [&](glm::vec2 point) { return ways.passage.allows(glm::min(point + low, high)); });
    for (glm::vec2& point : points) {
        point = glm::min(point + low, high);
    }
    return points;
}

std::vector<glm::vec2> inLine(const Placement& placement) {
    std::vector<glm::vec2> points(*placement.count);
    for (int place = 0; place < *placement.count; ++place) {
        points[place] = alongLine(placement, place);
    }
    return points;
}

/// Evenly spaced, from +Z towards +X.
std::vector<glm::vec2> inRing(const Placement& placement, int count) {
    std::vector<glm::vec2> points(count);
    for (int place = 0; place < count; ++place) {
        points[place] =
            originOf(placement) + directionOf(static_cast<float>(360.0 * place / count)) *
                                      static_cast<float>(*placement.radius);
    }
    return points;
}

std::vector<glm::vec2> positionsOf(const Placement& placement, const Wayfinder& ways) {
    switch (*placement.style) {
    case PlacementStyle::RectRandom: return inRectangle(placement, ways);
    case PlacementStyle::LineStraight: return inLine(placement);
    case PlacementStyle::Circle: return inRing(placement, *placement.count);
    }
    return {};
}

float headingAt(const Placement& placement, glm::vec2 position) {
    const glm::vec2 outward = position - centreOf(placement);
    if (*placement.facing == Facing::Heading || outward == glm::vec2(0)) {
        return wrapDegrees(static_cast<float>(*placement.heading));
    }
    return headingOf(*placement.facing == Facing::Outward ? outward : -outward);
}

} // namespace

std::vector<Spot> layOut(const Placement& placement, const Wayfinder& ways, Diagnostics& problems) {
    std::vector<Spot> spots;
    int offTerrain = 0;
    for (const glm::vec2 position : positionsOf(placement, ways)) {
        if (ways.passage.allows(position)) {
            spots.push_back({ways.ground.clamp(position), headingAt(placement, position)});
            offTerrain += spots.back().position == position ? 0 : 1;
        }
    }
    if (std::ssize(spots) < *placement.count) {
        const QString fit = QString::number(spots.size());
        problems.push_back(warningAt(placement.id, "count",
                                     Text::tr("only %1 of its %2 units fit on ground that they may "
                                              "stand on; enlarge or move it, or lower the count")
                                         .arg(fit, QString::number(*placement.count)),
                                     *placement.style == PlacementStyle::RectRandom
                                         ? std::optional(Fix{Text::tr("Use %1").arg(fit), fit})
                                         : std::nullopt));
    }
    if (offTerrain > 0) {
        problems.push_back(warningAt(placement.id, {},
                                     Text::tr("%1 of its units lie off the terrain and start at "
                                              "the edge; move the army or enlarge the terrain")
                                         .arg(offTerrain)));
    }
    return spots;
}

std::vector<glm::vec2> outlineOf(const Placement& placement) {
    if (*placement.style == PlacementStyle::LineStraight) {
        return {originOf(placement), alongLine(placement, std::max(0, *placement.count - 1))};
    }
    const glm::vec2 low = originOf(placement) - halfSizeOf(placement);
    const glm::vec2 high = originOf(placement) + halfSizeOf(placement);
    std::vector<glm::vec2> path = *placement.style == PlacementStyle::Circle
                                      ? inRing(placement, 48)
                                      : std::vector{low, {high.x, low.y}, high, {low.x, high.y}};
    path.push_back(path.front());
    return path;
}

Bounds boundsOnGround(const Placement& placement) {
    Bounds bounds;
    for (const glm::vec2 corner : outlineOf(placement)) {
        bounds.add({corner.x, 0, corner.y});
    }
    return bounds;
}

} // namespace sandtable
