#include "model/structures/fitting.h"

#include "model/geometry/boxes.h"

#include <map>
#include <set>

namespace sandtable {
namespace {

// In metres.
constexpr double finestDetail = 0.06;
constexpr double stepOnSlants = 0.4;
constexpr float kneeHeight = 0.45F;
constexpr float headHeight = 1.6F;

constexpr std::size_t mostLines = 24;
constexpr std::size_t mostTrianglesInAPolyhedron = 2000;

/// Returns the axis that the triangle is perpendicular to, if any.
std::optional<int> axisOf(const Triangle& triangle) {
    const glm::dvec3 area = glm::abs(triangle.area());
    const int axis = area.x > std::max(area.y, area.z) ? 0 : area.y > area.z ? 1 : 2;
    return area[axis] >= 0.9999 * glm::length(area) ? std::optional(axis) : std::nullopt;
}

bool isSlanted(const Solid& solid) {
    double slanted = 0;
    double all = 0;
    for (const Triangle& triangle : solid) {
        all += glm::length(triangle.area());
        slanted += axisOf(triangle) ? 0 : glm::length(triangle.area());
    }
    return slanted > 0.01 * all;
}

/// Returns the cell boundaries along an axis: at the largest faces, and also evenly between them if
/// `isFine`.
std::vector<double> linesAlong(int axis, const Solid& solid, bool isFine) {
    std::map<double, double> areas;
    for (const Triangle& triangle : solid) {
        areas[std::round(triangle.corners[0].position[axis] * 1e4) / 1e4] +=
            axisOf(triangle) == axis ? std::abs(triangle.area()[axis]) : 0;
    }
    std::vector<std::pair<double, double>> faces(areas.begin(), areas.end());
    std::ranges::stable_sort(faces, std::greater(), &std::pair<double, double>::second);
    const Bounds bounds = boundsOf(solid);
    const double half = std::max<double>(bounds.size()[axis], finestDetail) / 2;
    std::set<double> lines{bounds.centre()[axis] - half, bounds.centre()[axis] + half};
    for (const std::pair<double, double>& face : faces) {
        if (face.second > 0 && lines.size() < mostLines &&
            std::ranges::none_of(
                lines, [&](double line) { return std::abs(line - face.first) < finestDetail; })) {
            lines.insert(face.first);
        }
    }
    std::vector<double> all;
    for (const double line : lines) {
        const double from = all.empty() ? line : all.back();
        const int steps =
            isFine ? static_cast<int>(
                         std::ceil((line - from) / std::max(stepOnSlants, 2 * half / mostLines)))
                   : 1;
        for (int step = 1; step < steps; ++step) {
            all.push_back(std::lerp(from, line, 1.0 * step / steps));
        }
        all.push_back(line);
    }
    return all;
}

/// An unevenly spaced grid over a solid, which records the cells that the solid fills.
class OccupancyGrid {
public:
    OccupancyGrid(const Solid& solid, bool isFine) {
        for (int axis = 0; axis < 3; ++axis) {
            m_lines[axis] = linesAlong(axis, solid, isFine);
            m_count[axis] = static_cast<int>(m_lines[axis].size()) - 1;
        }
        m_windings.resize(std::size_t(m_count.x) * m_count.y * m_count.z);
    }

    /// Adds a triangle of a closed shell to the winding numbers of the cells under it. Together,
    /// the shell's triangles fill the cells whose centres are inside the shell.
    void fillUnder(const Triangle& triangle) {
        const Bounds bounds = boundsOf(Solid{triangle});
        const glm::ivec3 low = cellAt(bounds.low);
        const glm::ivec3 high = cellAt(bounds.high);
        for (glm::ivec3 cell = low; cell.x <= high.x; ++cell.x) {
            for (cell.z = low.z; cell.z <= high.z; ++cell.z) {
                cell.y = 0;
                const glm::dvec3 foot =
                    // The offset avoids diagonal edges.
                    centreOf(cell) + glm::dvec3(1.3e-5, 0, 2.9e-5);
                const std::optional<SolidHit> hit = firstHit({triangle}, foot, {0, 1, 0});
                for (; hit && cell.y < m_count.y && centreOf(cell).y < foot.y + hit->distance;
                     ++cell.y) {
                    at(cell) += hit->normal.y > 0 ? 1 : -1;
                }
            }
        }
    }

    /// Fills the cells that a triangle passes through. It is for open shells, which have no inside.
    void fillAlong(const Triangle& triangle) {
        const std::array<Vertex, 3>& corners = triangle.corners;
        const int steps = std::clamp(
            static_cast<int>(glm::length(boundsOf(Solid{triangle}).size()) * 10), 1, 100);
        const glm::dvec3 inwards =
            triangle.area() * (-0.01 / std::max(1e-12, glm::length(triangle.area())));
        for (int row = 0; row < steps; ++row) {
            for (int step = 0; step <= row; ++step) {
                const glm::dvec3 edge =
                    glm::mix(corners[1].position, corners[2].position, (step + 0.5) / (row + 1));
                at(cellAt(glm::mix(corners[0].position, edge, (row + 0.5) / steps) + inwards)) = 1;
            }
        }
    }

    /// Covers the filled cells with boxes greedily, and empties the cells.
    std::vector<Bounds> takeBoxes() {
        std::vector<Bounds> boxes;
        forEach({}, m_count, [&](glm::ivec3 low) {
            if (at(low) != 0) {
                const glm::ivec3 end = grownFrom(low);
                forEach(low, end, [this](glm::ivec3 cell) { at(cell) = 0; });
                boxes.push_back({cornerOf(low), cornerOf(end)});
            }
        });
        return boxes;
    }

private:
    template <class Visit> static void forEach(glm::ivec3 low, glm::ivec3 end, Visit visit) {
        const glm::ivec3 span = end - low;
        for (int index = 0; index < span.x * span.y * span.z; ++index) {
            visit(low +
                  glm::ivec3(index % span.x, index / span.x / span.z, index / span.x % span.z));
        }
    }

    /// Grows a box of filled cells from `low` along the axes in several orders, and returns the end
    /// of the largest box.
    glm::ivec3 grownFrom(glm::ivec3 low) {
        glm::ivec3 best = low;
        const auto sizeOf = [&](glm::ivec3 end) {
            const glm::dvec3 size = cornerOf(end) - cornerOf(low);
            return size.x * size.y * size.z;
        };
        for (const glm::ivec3 order : {glm::ivec3(1, 0, 2), {1, 2, 0}, {0, 2, 1}, {2, 0, 1}}) {
            glm::ivec3 end = low + 1;
            for (int turn = 0; turn < 3; ++turn) {
                while (growsAlong(order[turn], low, end)) {
                    ++end[order[turn]];
                }
            }
            best = sizeOf(end) > sizeOf(best) ? end : best;
        }
        return best;
    }

    bool growsAlong(int axis, glm::ivec3 low, glm::ivec3 end) {
        low[axis] = end[axis]++;
        bool isFull = end[axis] <= m_count[axis];
        forEach(low, end, [&](glm::ivec3 cell) { isFull = isFull && at(cell) != 0; });
        return isFull;
    }

    int& at(glm::ivec3 cell) {
        return m_windings[(cell.y * m_count.z + cell.z) * m_count.x + cell.x];
    }
    [[nodiscard]] glm::dvec3 cornerOf(glm::ivec3 cell) const {
        return {m_lines[0][cell.x], m_lines[1][cell.y], m_lines[2][cell.z]};
    }
    [[nodiscard]] glm::dvec3 centreOf(glm::ivec3 cell) const {
        return (cornerOf(cell) + cornerOf(cell + 1)) / 2.0;
    }
    [[nodiscard]] glm::ivec3 cellAt(glm::dvec3 point) const {
        const auto along = [&](int axis) {
            return std::ranges::upper_bound(m_lines[axis], point[axis]) - m_lines[axis].begin() - 1;
        };
        return glm::clamp(glm::ivec3(along(0), along(1), along(2)), glm::ivec3(0), m_count - 1);
    }

    std::array<std::vector<double>, 3> m_lines;
    glm::ivec3 m_count{0};
    std::vector<int> m_windings;
};

std::vector<Bounds> boxesIn(const Solid& closed, const Solid& open) {
    Solid all = closed;
    all.insert(all.end(), open.begin(), open.end());
    if (all.empty()) {
        return {};
    }
    OccupancyGrid cells(all, !open.empty() || isSlanted(closed));
    std::ranges::for_each(closed, [&](const Triangle& triangle) { cells.fillUnder(triangle); });
    std::ranges::for_each(open, [&](const Triangle& triangle) { cells.fillAlong(triangle); });
    return cells.takeBoxes();
}

Volume volumeAt(const Bounds& bounds, float ground, std::size_t number) {
    Volume volume;
    volume.name = "body" + QString::number(number);
    volume.position.set(withoutFloatNoise(bounds.centre()));
    volume.tags.set("body");
    if (bounds.high.y < ground + kneeHeight || bounds.low.y > ground + headHeight) {
        volume.obstacle.set(false);
    }
    return volume;
}

} // namespace

Volume boxVolume(const Bounds& box, float ground, std::size_t number) {
    Volume volume = volumeAt(box, ground, number);
    volume.size.set(withoutFloatNoise(glm::max(box.size(), 0.01F)));
    return volume;
}

std::vector<Volume> fitVolumes(const Solid& solid, float ground, std::size_t most) {
    std::vector<Volume> volumes;
    Solid closed;
    Solid open;
    std::vector<Solid> shells = shellsOf(solid);
    // Only the largest shells may become polyhedra, since a roof may be made of hundreds of tiles.
    if (shells.size() > most) {
        std::ranges::stable_sort(shells, std::greater(),
                                 [](const Solid& shell) { return volumeOf(boundsOf(shell)); });
    }
    const std::size_t mostPolyhedra = shells.size() > most ? most / 2 : most;
    for (const Solid& shell : shells) {
        const Bounds bounds = boundsOf(shell);
        const bool isWhole = isClosed(shell);
        if (isWhole && isSlanted(shell) && shell.size() <= mostTrianglesInAPolyhedron &&
            bounds.low.y > ground + headHeight && volumes.size() < mostPolyhedra) {
            Volume& volume = volumes.emplace_back(volumeAt(bounds, ground, volumes.size() + 1));
            volume.shape.set(VolumeShape::Polyhedron);
            volume.mesh.set(
                BulkOf(Shape({{volume.name, moved(shell, glm::inverse(volume.matrix()))}})));
        } else {
            std::ranges::copy(shell, std::back_inserter(isWhole ? closed : open));
        }
    }
    std::vector<Bounds> boxes = boxesIn(closed, open);
    if (boxes.empty() && volumes.empty() && !solid.empty()) {
        boxes = {boundsOf(solid)};
    }
    for (const Bounds& box : mergedDownTo(std::max<std::size_t>(1, most - volumes.size()), boxes)) {
        volumes.push_back(boxVolume(box, ground, volumes.size() + 1));
    }
    return volumes;
}

} // namespace sandtable
