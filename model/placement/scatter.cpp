#include "model/placement/scatter.h"

#include "model/geometry/heading.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace sandtable {
namespace {

/// A hexagonal lattice of staggered rows, which is the densest packing.
struct HexLattice {
    HexLattice(glm::vec2 size, float pitch)
        : gap(pitch, pitch * std::numbers::sqrt3_v<float> / 2),
          rows(static_cast<std::int64_t>(size.y / gap.y) + 1),
          inEvenRow(static_cast<std::int64_t>(size.x / pitch) + 1),
          inOddRow(static_cast<std::int64_t>(std::lround(size.x / pitch))) {}

    [[nodiscard]] std::int64_t sites() const {
        return (rows + 1) / 2 * inEvenRow + rows / 2 * inOddRow;
    }

    [[nodiscard]] glm::vec2 site(std::int64_t index) const {
        const std::int64_t pair = index / (inEvenRow + inOddRow);
        const std::int64_t along = index % (inEvenRow + inOddRow);
        return along < inEvenRow
                   ? glm::vec2(along, 2 * pair) * gap
                   : (glm::vec2(along - inEvenRow, 2 * pair + 1) + glm::vec2(0.5, 0)) * gap;
    }

    glm::vec2 gap;
    std::int64_t rows;
    std::int64_t inEvenRow;
    std::int64_t inOddRow;
};

/// Places a crowd that is too dense for random sampling. It uses the loosest lattice that has
/// enough sites, and jitters each point within the spare room.
std::vector<glm::vec2> pack(glm::vec2 size, int count, float spacing, HashRng rng,
                            const std::function<bool(glm::vec2)>& allows) {
    constexpr std::int64_t mostSitesTried = 20'000'000;
    const auto sitesAt = [&](float pitch) {
        const HexLattice lattice(size, pitch);
        std::vector<glm::vec2> sites;
        for (std::int64_t index = 0; index < lattice.sites();
             index += lattice.sites() / mostSitesTried + 1) {
            const HashRng pointRng = rng.with(index);
            const glm::vec2 jitter = directionOf(360 * pointRng.with(0).uniform()) *
                                     (pitch - spacing) / 2.0F * pointRng.with(1).uniform();
            if (const glm::vec2 site = glm::clamp(lattice.site(index) + jitter, glm::vec2(0), size);
                allows(site)) {
                sites.push_back(site);
            }
        }
        return sites;
    };
    std::vector<glm::vec2> sites = sitesAt(spacing);
    if (std::ssize(sites) > count) {
        const float room = std::sqrt(static_cast<float>(sites.size()) / static_cast<float>(count));
        for (float pitch = spacing * std::min(room, 2.0F); pitch > spacing; pitch *= 0.97F) {
            if (std::vector<glm::vec2> looser = sitesAt(pitch); std::ssize(looser) >= count) {
                sites = std::move(looser);
                break;
            }
        }
    }
    std::vector<glm::vec2> points;
    for (std::size_t index = 0; index < sites.size(); ++index) {
        const auto wanted = static_cast<double>(count - std::ssize(points));
        if (rng.with(index).uniform() * static_cast<double>(sites.size() - index) < wanted) {
            points.push_back(sites[index]);
        }
    }
    return points;
}

} // namespace

SpacedPoints::SpacedPoints(glm::vec2 size, int count, float spacing)
    : m_spacing(spacing),
      m_cell(std::max({spacing, std::sqrt(size.x * size.y / static_cast<float>(count + 1)),
                       (size.x + size.y) / static_cast<float>(count + 1)})),
      m_cells(glm::ivec2(size / m_cell) + 3),
      m_last(static_cast<std::size_t>(m_cells.x) * m_cells.y, -1) {}

void SpacedPoints::add(glm::vec2 point) {
    const glm::ivec2 cell = glm::ivec2(point / m_cell) + 1;
    m_previous.push_back(
        std::exchange(m_last[cell.y * m_cells.x + cell.x], static_cast<int>(points.size())));
    points.push_back(point);
}

bool SpacedPoints::addIfClear(glm::vec2 point) {
    const glm::ivec2 cell = glm::ivec2(point / m_cell) + 1;
    for (int row = cell.y - 1; row <= cell.y + 1; ++row) {
        for (int column = cell.x - 1; column <= cell.x + 1; ++column) {
            for (int i = m_last[row * m_cells.x + column]; i >= 0; i = m_previous[i]) {
                if (squaredLength(points[i] - point) < m_spacing * m_spacing) {
                    return false;
                }
            }
        }
    }
    add(point);
    return true;
}

std::vector<glm::vec2> scatter(glm::vec2 size, int count, float spacing, HashRng rng,
                               const std::function<bool(glm::vec2)>& allows) {
    if (count == 0) {
        return {};
    }
    // Random sampling jams at 60% of the lattice's density, and slows down well before that.
    constexpr std::int64_t attemptsPerPoint = 24;
    if (HexLattice(size, spacing).sites() * 6 > std::int64_t{count} * 10) {
        SpacedPoints spaced(size, count, spacing);
        for (std::int64_t attempt = 0; attempt < attemptsPerPoint * count + 100; ++attempt) {
            const HashRng pointRng = rng.with(attempt);
            if (const glm::vec2 point =
                    size * glm::vec2(pointRng.with(0).uniform(), pointRng.with(1).uniform());
                allows(point)) {
                spaced.addIfClear(point);
            }
            if (std::ssize(spaced.points) == count) {
                return std::move(spaced.points);
            }
        }
    }
    return pack(size, count, spacing, rng, allows);
}

} // namespace sandtable
