#include "model/structures/rooms.h"

#include <algorithm>

namespace sandtable {
namespace {

// In metres.
constexpr float finestCell = 0.05F;
constexpr float leastHeadroom = 2;
constexpr float narrowestRoom = 2;
constexpr float sectionSpacing = 0.2F;
/// Sections start above plinths, steps and railings.
constexpr float lowestSection = 1.1F;

constexpr int mostCellsAcross = 400;
constexpr int mostSections = 100;
constexpr int mostRoomsOfStorey = 4;

/// One flag for each cell of a `PlanGrid`.
using CellMask = std::vector<bool>;

/// A grid over the ground plan of a house, with free cells all round it.
class PlanGrid {
public:
    explicit PlanGrid(const Bounds& house)
        : m_cell(std::max(finestCell, std::max(house.size().x, house.size().z) / mostCellsAcross)),
          m_origin(glm::vec2(house.low.x, house.low.z) - 1.5F * m_cell),
          m_count(glm::ivec2(glm::vec2(house.size().x, house.size().z) / m_cell) + 4) {}

    /// Returns the cells that the house's section at that height surrounds and does not cross.
    [[nodiscard]] CellMask enclosedAt(const Solid& house, double height) const {
        CellMask isWall(std::size_t(m_count.x) * m_count.y);
        for (const Triangle& triangle : house) {
            markSection(triangle, height, isWall);
        }
        CellMask isEnclosed = isWall;
        isEnclosed.flip();
        for (std::vector<glm::ivec2> waiting{{0, 0}}; !waiting.empty();) {
            const glm::ivec2 cell = waiting.back();
            waiting.pop_back();
            if (cell == glm::clamp(cell, glm::ivec2(0), m_count - 1) && isEnclosed[indexOf(cell)]) {
                isEnclosed[indexOf(cell)] = false;
                waiting.insert(waiting.end(), {cell + glm::ivec2(1, 0), cell - glm::ivec2(1, 0),
                                               cell + glm::ivec2(0, 1), cell - glm::ivec2(0, 1)});
            }
        }
        // A wall within the house does not bound its rooms.
        return withInnerWalls(isEnclosed, isWall);
    }

    /// Returns the largest rectangle of set cells that is wide enough for a room, and clears them.
    /// It has no height, and is empty if there is none.
    Bounds takeLargestRectangle(CellMask& mask) const {
        const int least = static_cast<int>(std::ceil(narrowestRoom / m_cell));
        std::vector<int> depths(m_count.x);
        glm::ivec2 low(0);
        glm::ivec2 size(0);
        for (int z = 0; z < m_count.y; ++z) {
            for (int x = 0; x < m_count.x; ++x) {
                int depth = depths[x] = mask[indexOf({x, z})] ? depths[x] + 1 : 0;
                for (int width = 1; width <= x + 1 && depth >= least; ++width) {
                    depth = std::min(depth, depths[x + 1 - width]);
                    if (std::min(width, depth) >= least && width * depth > size.x * size.y) {
                        size = {width, depth};
                        low = glm::ivec2(x, z) + 1 - size;
                    }
                }
            }
        }
        for (int index = 0; index < size.x * size.y; ++index) {
            mask[indexOf(low + glm::ivec2(index % size.x, index / size.x))] = false;
        }
        return size.x == 0 ? Bounds() : Bounds{cornerOf(low), cornerOf(low + size)};
    }

private:
    [[nodiscard]] std::size_t indexOf(glm::ivec2 cell) const {
        return std::size_t(cell.y) * m_count.x + cell.x;
    }

    [[nodiscard]] glm::vec3 cornerOf(glm::ivec2 cell) const {
        const glm::vec2 corner = m_origin + glm::vec2(cell) * m_cell;
        return {corner.x, 0, corner.y};
    }

    void markSection(const Triangle& triangle, double height, CellMask& isWall) const {
        std::vector<glm::vec2> ends;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::dvec3 from = triangle.corners[corner].position;
            const glm::dvec3 to = triangle.corners[(corner + 1) % 3].position;
            if ((from.y < height) != (to.y < height)) {
                const glm::dvec3 point = glm::mix(from, to, (height - from.y) / (to.y - from.y));
                ends.push_back((glm::vec2(point.x, point.z) - m_origin) / m_cell);
            }
        }
        const int steps =
            ends.size() == 2 ? 1 + 2 * static_cast<int>(glm::distance(ends[0], ends[1]) + 1) : -1;
        for (int step = 0; step <= steps; ++step) {
            const glm::ivec2 cell(
                glm::mix(ends[0], ends[1], static_cast<float>(step) / static_cast<float>(steps)));
            isWall[indexOf(glm::clamp(cell, glm::ivec2(1), m_count - 2))] = true;
        }
    }

    /// Adds the wall cells that have no neighbour outside the house.
    [[nodiscard]] CellMask withInnerWalls(const CellMask& isEnclosed,
                                          const CellMask& isWall) const {
        CellMask all = isEnclosed;
        const auto isInside = [&](std::size_t cell) { return isEnclosed[cell] || isWall[cell]; };
        for (std::size_t cell = 0; cell < all.size(); ++cell) {
            if (isWall[cell]) {
                all[cell] = isInside(cell - 1) && isInside(cell + 1) &&
                            isInside(cell - m_count.x) && isInside(cell + m_count.x);
            }
        }
        return all;
    }

    float m_cell;
    glm::vec2 m_origin;
    glm::ivec2 m_count;
};

void addRoomsOfStorey(const Solid& house, const PlanGrid& grid, float floor, float top,
                      std::vector<Bounds>& rooms) {
    const float span = top - floor - lowestSection;
    const int steps = std::min(mostSections, static_cast<int>(std::ceil(span / sectionSpacing)));
    // The last section lies just under the top, where a flat roof or a floor may be.
    const auto heightOf = [&](std::size_t section) {
        return floor + lowestSection +
               (span - 0.01F) * static_cast<float>(section) / static_cast<float>(steps);
    };
    std::vector<CellMask> sections;
    std::vector<double> areas;
    while (steps > 0 && std::ssize(sections) <= steps) {
        sections.push_back(grid.enclosedAt(house, heightOf(sections.size())));
        areas.push_back(static_cast<double>(std::ranges::count(sections.back(), true)));
    }
    if (sections.size() < 3) {
        return;
    }
    // A section through an open window encloses less than the storey, and one through a porch's
    // roof more, so the usual area is that of the third largest.
    std::vector<double> sorted = areas;
    std::ranges::sort(sorted, std::greater());
    const double leastArea = 0.7 * sorted[2];
    // The storey ends where a sloping roof has taken a tenth of it.
    const double lowestArea =
        *std::ranges::find_if(areas, [&](double area) { return area >= leastArea; });
    CellMask free(sections.front().size(), true);
    std::size_t last = 0;
    for (std::size_t section = 0; section < sections.size(); ++section) {
        if (areas[section] >= std::max(leastArea, 0.9 * lowestArea)) {
            std::transform(free.begin(), free.end(), sections[section].begin(), free.begin(),
                           std::logical_and());
            last = section;
        }
    }
    const float ceiling = last + 1 == sections.size() ? top : heightOf(last);
    for (int count = 0; count < mostRoomsOfStorey && ceiling - floor >= leastHeadroom; ++count) {
        if (Bounds room = grid.takeLargestRectangle(free); !room.isEmpty()) {
            room.low.y = floor;
            room.high.y = ceiling;
            rooms.push_back(room);
        }
    }
}

} // namespace

std::vector<Bounds> roomsIn(const Solid& house, const std::vector<double>& floors) {
    const Bounds whole = boundsOf(house);
    const PlanGrid grid(whole);
    std::vector<Bounds> rooms;
    float floor = whole.low.y;
    for (const double next : floors) {
        if (next > floor && next < whole.high.y) {
            addRoomsOfStorey(house, grid, floor, static_cast<float>(next), rooms);
            floor = static_cast<float>(next);
        }
    }
    // The top storey's ceiling lies under the roof.
    addRoomsOfStorey(house, grid, floor, whole.high.y - sectionSpacing, rooms);
    return rooms;
}

} // namespace sandtable
