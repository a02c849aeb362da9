#include "model/structures/windows.h"

#include "model/geometry/boxes.h"

namespace sandtable {
namespace {

// In metres.
constexpr float widestBar = 0.3F;
constexpr float smallestWindow = 0.35F;
constexpr float largestWindow = 4; ///< Its diagonal.
/// How far a window may lie outside the box of its room.
constexpr float deepestRecess = 0.7F;
constexpr float windowSpacing = 3;
constexpr glm::vec2 usualWindow(1, 1.2);
constexpr float usualSill = 0.8F;

/// Whether the box is upright, thin and small enough to be a window or a pane of one.
bool fitsInAWall(const Bounds& box) {
    const float depth = std::min(box.size().x, box.size().z);
    return depth < std::min(deepestRecess, box.size().y / 2) &&
           glm::length(box.size()) < largestWindow;
}

/// One of the four sides of a room.
struct RoomSide {
    const Bounds& room;
    int axis; ///< The axis through the wall.
    float sign;

    [[nodiscard]] int along() const { return 2 - axis; }
    [[nodiscard]] float face() const { return sign > 0 ? room.high[axis] : room.low[axis]; }

    /// Returns the opening that spans the box across and up, kept clear of the other walls, the
    /// floor and the ceiling. None if too little is left.
    [[nodiscard]] std::optional<Opening> openingFor(Bounds box, float wall, float outside) const {
        box.low[axis] = box.high[axis] = room.centre()[axis];
        const Bounds inner{room.low + glm::vec3(wall, floorThickness, wall),
                           room.high - glm::vec3(wall, ceilingThickness, wall)};
        const Bounds own = intersectionOf(box, inner);
        if (std::min(own.size()[along()], own.size().y) < smallestWindow) {
            return std::nullopt;
        }
        Opening opening{.centre = own.centre(),
                        .outward = glm::mat3(sign)[axis],
                        .size = {own.size()[along()], own.size().y, wall + outside},
                        .floor = inner.low.y};
        opening.centre[axis] = face() + sign * (outside - wall) / 2;
        return opening;
    }
};

void addAtWindows(const RoomSide& side, const std::vector<Bounds>& windows, float wall,
                  std::vector<Opening>& openings) {
    for (const Bounds& window : windows) {
        const float outside = side.sign * (window.centre()[side.axis] - side.face());
        if (std::abs(outside) < deepestRecess &&
            window.size()[side.axis] < window.size()[side.along()]) {
            if (const auto opening = side.openingFor(
                    window, wall, std::max(0.0F, outside) + window.size()[side.axis] / 2)) {
                openings.push_back(*opening);
            }
        }
    }
}

void addEvenly(const RoomSide& side, float wall, std::vector<Opening>& openings) {
    const float length = side.room.size()[side.along()];
    const int count = std::clamp(static_cast<int>(length / windowSpacing), 1, 50);
    for (int index = 0; index < count; ++index) {
        glm::vec3 centre = side.room.low;
        centre[side.along()] +=
            length * (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
        centre.y += floorThickness + usualSill + usualWindow.y / 2;
        const Bounds box =
            grown({centre, centre}, glm::vec3(usualWindow.x, usualWindow.y, usualWindow.x) / 2.0F);
        if (const auto opening = side.openingFor(box, wall, 0.1F)) {
            openings.push_back(*opening);
        }
    }
}

template <class Visit> void forEachSide(const std::vector<Bounds>& rooms, Visit visit) {
    for (const Bounds& room : rooms) {
        for (int side = 0; side < 4; ++side) {
            visit(RoomSide{room, side < 2 ? 2 : 0, side % 2 == 0 ? 1.0F : -1.0F});
        }
    }
}

} // namespace

std::vector<Bounds> windowsOf(const Solid& house, int material) {
    Solid own;
    std::ranges::copy_if(house, std::back_inserter(own),
                         [&](const Triangle& triangle) { return triangle.material == material; });
    std::vector<Bounds> windows;
    for (const Solid& shell : shellsOf(own)) {
        Bounds window = boundsOf(shell);
        if (!fitsInAWall(window)) {
            continue;
        }
        const auto absorbs = [&](const Bounds& other) {
            const bool isNear =
                !intersectionOf(grown(window, glm::vec3(widestBar)), other).isEmpty();
            window.add(isNear ? other : Bounds());
            return isNear;
        };
        while (std::erase_if(windows, absorbs) > 0) {
        }
        windows.push_back(window);
    }
    std::erase_if(windows, [](const Bounds& window) {
        return window.size().y < smallestWindow || !fitsInAWall(window);
    });
    return windows;
}

std::vector<Opening> openingsOf(const std::vector<Bounds>& rooms,
                                const std::vector<Bounds>& windows, float wall) {
    std::vector<Opening> openings;
    forEachSide(rooms, [&](const RoomSide& side) { addAtWindows(side, windows, wall, openings); });
    const std::vector<Opening> own = openings;
    forEachSide(rooms, [&](const RoomSide& side) {
        if (std::ranges::count(own, side.room.low.y + floorThickness, &Opening::floor) == 0) {
            addEvenly(side, wall, openings);
        }
    });
    std::erase_if(openings, [&](const Opening& opening) {
        const glm::vec3 beyond = opening.centre + opening.outward * (opening.size.z / 2 + wall);
        return std::ranges::any_of(rooms, [&](const Bounds& room) {
            return glm::clamp(beyond, room.low, room.high) == beyond;
        });
    });
    return openings;
}

Bounds boxOf(const Opening& opening) {
    const glm::vec3 size = opening.outward.x == 0
                               ? opening.size
                               : glm::vec3(opening.size.z, opening.size.y, opening.size.x);
    return grown({opening.centre, opening.centre}, size / 2.0F);
}

} // namespace sandtable
