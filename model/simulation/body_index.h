#pragma once

#include "model/core/heading.h"
#include "model/simulation/frame.h"

#include <glm/common.hpp>

#include <array>
#include <functional>
#include <span>
#include <utility>

namespace sandtable {

/// A living unit, with all that its neighbours need to know of it.
struct Body {
    glm::vec2 position;
    float radius = 0;
    float heading = 0;
    float altitude = 0;
    UnitNumber unit = noUnit;
    SideNumber side = 0;
    UnitState state = UnitState::Idle;
    bool isStatic = false;
};

/// The best candidate of a search so far.
struct Nearest {
    float squaredDistance = 0; ///< Before one is found, the limit, which is inclusive.
    const Body* body = nullptr;

    /// The lower unit number wins a tie.
    void consider(const Body& candidate, float candidateDistance) {
        if (candidateDistance < squaredDistance ||
            (candidateDistance == squaredDistance && (!body || candidate.unit < body->unit))) {
            squaredDistance = candidateDistance;
            body = &candidate;
        }
    }
};

/// The living units of one frame in a fine grid, under a pyramid of ever coarser cells that each
/// know which side is in them. Searches are exact, and skip whole regions without candidates.
class BodyIndex {
public:
    /// For the step that follows the frame, whose keys count. It reuses its memory.
    void rebuild(const Battle& battle, const Frame& frame);

    /// In the order of their cells, so that neighbours lie close in memory.
    [[nodiscard]] std::span<const Body> bodies() const { return m_bodies; }
    [[nodiscard]] float largestRadius() const { return m_largestRadius; }
    [[nodiscard]] bool hasEnemyOf(SideNumber side) const;

    /// Visits every body whose centre is in the box, and some that are near it.
    template <class Visit> void forEachIn(glm::vec2 low, glm::vec2 high, Visit visit) const {
        const glm::ivec2 first = cellOf(low);
        const glm::ivec2 last = cellOf(high);
        for (int row = first.y; row <= last.y; ++row) {
            for (const Body& body : bodiesIn(row, first.x, last.x)) {
                visit(body);
            }
        }
    }

    /// Visits every other body whose centre is nearer than `reach`.
    template <class Visit> void forEachNear(const Body& self, float reach, Visit visit) const {
        // Sifting without a branch first spares the processor a wrong guess at every other body.
        std::array<const Body*, 32> near;
        std::size_t count = 0;
        const auto flush = [&] {
            for (const Body* body : std::span(near).first(std::exchange(count, 0))) {
                visit(*body);
            }
        };
        forEachIn(self.position - reach, self.position + reach, [&](const Body& body) {
            near[count] = &body;
            count += std::size_t{squaredLength(body.position - self.position) < reach * reach} &
                     std::size_t{&body != &self};
            if (count == near.size()) {
                flush();
            }
        });
        flush();
    }

    /// Each improves on `best`, and is the faster the better that is to begin with. Enemies whose
    /// altitude differs by more than `reach` are left out.
    [[nodiscard]] Nearest nearestEnemy(const Body& self, Nearest best, float reach) const;
    [[nodiscard]] Nearest nearestFriend(const Body& self, Nearest best) const;

    /// Of those that `counts` takes. It is asked only of one that would be the best so far.
    [[nodiscard]] Nearest nearestEnemy(const Body& self, Nearest best, float reach,
                                       const std::function<bool(UnitNumber)>& counts) const;

private:
    static constexpr SideNumber nobody = -1;
    static constexpr SideNumber mixed = -2;

    struct Level {
        glm::ivec2 size{0};
        std::vector<SideNumber> occupant{}; ///< A side, `nobody` or `mixed`.
    };

    template <bool seeksEnemy, class Counts> class Search;

    void sizeGrid(const Frame& frame);
    void sortBodies(const Battle& battle, const Frame& frame);
    void buildPyramid();

    [[nodiscard]] glm::ivec2 cellOf(glm::vec2 point) const {
        return glm::clamp((point - m_origin) / m_cellSize, glm::vec2(0), glm::vec2(m_size - 1));
    }
    [[nodiscard]] std::span<const Body> bodiesIn(int row, int firstColumn, int lastColumn) const {
        const int rowStart = row * m_size.x;
        return {m_bodies.data() + m_cellStart[rowStart + firstColumn],
                m_bodies.data() + m_cellStart[rowStart + lastColumn + 1]};
    }

    glm::vec2 m_origin{0};
    float m_cellSize = 1;
    glm::ivec2 m_size{1};
    float m_largestRadius = 0;
    std::vector<Body> m_bodies;
    std::vector<std::int32_t> m_cellStart;
    std::vector<std::int32_t> m_cellOfUnit;
    std::vector<Level> m_levels; ///< A cell of level n covers 2 << n cells of the grid on a side.
};

} // namespace sandtable
