#include "model/simulation/formation/way_ahead.h"

namespace sandtable {
namespace {

constexpr float metresBetweenPoints = 2;
constexpr int pointsToSteerPoint = 7;

/// A formation keeps its width if this share is free of a line that is twice as long as its front.
constexpr float leastFreeShare = 0.7F;

/// Metres from the origin to the first obstacle on each side, up to `most`.
glm::vec2 roomAcross(const NavGrid& navGrid, const Axes& axes, float most) {
    const float stride = navGrid.cellSize() / 2;
    glm::vec2 room(0);
    for (const int side : {0, 1}) {
        while (room[side] < most && navGrid.allows(axes.toWorld(
                                        {(room[side] + stride) * (side == 0 ? -1.0F : 1.0F), 0}))) {
            room[side] += stride;
        }
    }
    return room;
}

/// The share of a front of that width on which men could stand.
float freeShareOf(const NavGrid& navGrid, const Axes& axes, float width) {
    constexpr int samples = 32;
    int free = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const float share = (static_cast<float>(sample) + 0.5F) / samples - 0.5F;
        free += int{navGrid.allows(axes.toWorld({share * width, 0}))};
    }
    return static_cast<float>(free) / samples;
}

/// The shortest line across the open ground through a point of the way, which runs along `axes`. It
/// is given as a gap without length.
Gap narrowestAcross(const NavGrid& navGrid, const Axes& axes, float most) {
    constexpr float degreesApart = 10;
    Gap best{axes, {2 * most, 0}};
    // Turns are tried from the least outwards, so that a tie goes to the way's own direction.
    for (int turn = 0; turn <= 14; ++turn) {
        const int steps = turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2;
        const Axes turned{axes.origin, Axes{{}, axes.forward}.toWorld(
                                           directionOf(degreesApart * static_cast<float>(steps)))};
        const glm::vec2 room = roomAcross(navGrid, turned, most);
        if (room.x + room.y < best.size.x) {
            best = {{turned.toWorld({(room.y - room.x) / 2, 0}), turned.forward},
                    {room.x + room.y, 0}};
        }
    }
    return best;
}

/// How far the gap goes on straight and narrow, forwards if `sign` is 1 and backwards if it is -1.
float lengthOf(const NavGrid& navGrid, const Gap& gap, float sign) {
    constexpr float mostMetres = 30;
    float metres = 0;
    while (metres < mostMetres) {
        const Axes next{gap.axes.toWorld({0, sign * (metres + 1)}), gap.axes.forward};
        const glm::vec2 room = roomAcross(navGrid, next, gap.size.x + 4);
        if (room.x + room.y > 1.3F * gap.size.x + 4 ||
            std::min(room.x, room.y) < 0.3F * gap.size.x) {
            break;
        }
        ++metres;
    }
    return metres;
}

} // namespace

std::vector<glm::vec2> traceWay(const FlowFieldCache& flowFields, glm::vec2 from, glm::vec2 goal,
                                float metres) {
    const auto mostPoints = static_cast<int>(metres / metresBetweenPoints);
    const NavGrid& navGrid = flowFields.navGrid;
    std::vector<glm::vec2> way{from};
    FlowFieldPtr field;
    bool isStraight = false;
    while (std::ssize(way) < mostPoints && way.back() != goal) {
        glm::vec2 point = way.back();
        isStraight = isStraight || navGrid.isClear(point, goal) || !navGrid.connects(point, goal);
        if (isStraight) {
            way.push_back(glm::distance(point, goal) <= metresBetweenPoints
                              ? goal
                              : point + limitedTo(metresBetweenPoints, goal - point));
            continue;
        }
        constexpr int strides = 4;
        for (int stride = 0; stride < strides; ++stride) {
            const Cell cell = navGrid.cellOf(point);
            if (!field || !field->covers(cell)) {
                field = flowFields.fieldTo(navGrid.visibleGoalCell(goal), {&cell, 1});
            }
            const float heading = field->headingAt(cell).value_or(headingOf(goal - point));
            point = navGrid.slide(point, point + directionOf(heading) * metresBetweenPoints /
                                                     float{strides});
        }
        way.push_back(point);
    }
    return way;
}

glm::vec2 reachableTowards(const NavGrid& navGrid, glm::vec2 from, glm::vec2 goal) {
    constexpr float metresShort = 3;
    // An enemy's edge may lie on a wall that he stands beside.
    if (navGrid.connects(from, goal) || !navGrid.allows(goal)) {
        return goal;
    }
    const glm::vec2 direction = unitOrZero(goal - from);
    float metres = glm::distance(from, goal);
    while (metres > 0 && !navGrid.connects(from, from + direction * metres)) {
        metres -= navGrid.cellSize();
    }
    return from + direction * std::max(0.0F, metres - metresShort);
}

glm::vec2 steerPointOn(const NavGrid& navGrid, std::span<const glm::vec2> way, glm::vec2 goal) {
    if (navGrid.isClear(way.front(), goal) || !navGrid.connects(way.front(), goal)) {
        return goal;
    }
    std::size_t index = std::min<std::size_t>(way.size() - 1, pointsToSteerPoint);
    while (index > 1 && !navGrid.isClear(way.front(), way[index])) {
        --index;
    }
    return way[index];
}

std::optional<glm::vec2> pointBesideObstacle(const NavGrid& navGrid, glm::vec2 from, glm::vec2 to,
                                             float width) {
    constexpr int lanesOfBroadObstacle = 4;
    constexpr float metresBeforeGoal = 8;
    const Axes axes{from, unitOrZero(to - from)};
    const float length = std::min(20 + width / 2, glm::distance(from, to) - metresBeforeGoal);
    const auto metresFree = [&](int lane) {
        float metres = 0;
        while (metres < length && navGrid.allows(axes.toWorld(
                                      {static_cast<float>(lane) * metresBetweenPoints, metres}))) {
            metres += metresBetweenPoints;
        }
        return metres;
    };
    const int half = static_cast<int>(std::min(width, 200.0F) / 2 / metresBetweenPoints) + 1;
    int blocked = 0;
    float room = length;
    for (int lane = -half; lane <= half; ++lane) {
        const float metres = metresFree(lane);
        blocked += int{metres < length};
        room = std::min(room, metres);
    }
    if (blocked < lanesOfBroadObstacle) {
        return std::nullopt;
    }
    // The front slides outwards on both sides at once, until one side has enough free lanes in a
    // row.
    std::array<int, 2> freeInARow{};
    for (int lane = -half; lane <= 3 * half; ++lane) {
        for (const int sign : {1, -1}) {
            int& free = freeInARow[sign > 0 ? 0 : 1];
            free = metresFree(sign * lane) < length ? 0 : free + 1;
            if (free > 2 * half) {
                const glm::vec2 point = axes.toWorld(
                    {static_cast<float>(sign * (lane - half + 1)) * metresBetweenPoints, room / 2});
                return navGrid.isClear(from, point) ? std::optional(point) : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

std::optional<GapAhead> findGap(const NavGrid& navGrid, std::span<const glm::vec2> way,
                                glm::vec2 goal, float width) {
    std::optional<Gap> narrowest;
    float metres = 0;
    for (std::size_t index = 1; index < way.size(); ++index) {
        const Axes axes{way[index],
                        unitOrZero(way[std::min(index + 1, way.size() - 1)] - way[index - 1])};
        const float room =
            static_cast<float>(navGrid.clearance(navGrid.cellOf(axes.origin))) * navGrid.cellSize();
        const std::optional<Gap> here = 2 * room < width && axes.forward != glm::vec2(0)
                                            ? std::optional(narrowestAcross(navGrid, axes, width))
                                            : std::nullopt;
        if (here && here->size.x < width &&
            freeShareOf(navGrid, here->axes, 2 * width) < leastFreeShare) {
            if (!narrowest || here->size.x < narrowest->size.x) {
                narrowest = here;
                metres = static_cast<float>(index) * metresBetweenPoints;
            }
            // The way may go on to where the gap is narrower still.
            if (index + 1 == way.size() && way.back() != goal && narrowest == here) {
                return std::nullopt;
            }
        } else if (narrowest) {
            break;
        }
    }
    if (!narrowest) {
        return std::nullopt;
    }
    const float before = lengthOf(navGrid, *narrowest, -1);
    return GapAhead{{{narrowest->axes.toWorld({0, -before}), narrowest->axes.forward},
                     {narrowest->size.x, before + lengthOf(navGrid, *narrowest, 1)}},
                    metres};
}

} // namespace sandtable
