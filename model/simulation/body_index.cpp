#include "model/simulation/body_index.h"

#include "model/core/heading.h"
#include "model/core/large_pages.h"
#include "model/core/prefetch.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sandtable {

void BodyIndex::rebuild(const Battle& battle, const Frame& frame) {
    giveSlots(battle, frame);
    fillBodies(battle, frame, {0, battle.unitCount()});
    fillColumns();
    buildPyramid();
}

void BodyIndex::sizeGrid(const Frame& frame) {
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high(std::numeric_limits<float>::lowest());
    float living = 0;
    for (UnitNumber unit = 0; unit < std::ssize(frame.units.state); ++unit) {
        if (frame.units.isAlive(unit)) {
            low = glm::min(low, frame.units.position[unit]);
            high = glm::max(high, frame.units.position[unit]);
            ++living;
        }
    }
    m_origin = living > 0 ? low : glm::vec2(0);
    const glm::vec2 extent = living > 0 ? high - low : glm::vec2(0);
    // A few cells to a unit at most, so that rebuilding stays in proportion to the crowd.
    constexpr float finest = 2; // Metres. With less, a search steps over more cells than bodies.
    constexpr float mostOnASide = 8192; // Keeps the rounding of a cell's number under `slack`.
    m_cellSize = std::max({finest, std::sqrt(extent.x * extent.y / (4 * living + 256)),
                           std::max(extent.x, extent.y) / mostOnASide});
    m_cellsPerMetre = 1 / m_cellSize;
    m_size = glm::ivec2(extent * m_cellsPerMetre) + 1;
}

void BodyIndex::giveSlots(const Battle& battle, const Frame& frame) {
    sizeGrid(frame);
    const Units& units = frame.units;
    resizeOnLargePages(m_cellStart, static_cast<std::size_t>(m_size.x) * m_size.y + 2);
    resizeOnLargePages(m_slotOfUnit, units.state.size());
    std::ranges::fill(m_cellStart, 0);
    std::ranges::fill(m_slotOfUnit, noSlot);
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (units.isAlive(unit)) {
            const glm::ivec2 cell = cellOf(units.position[unit]);
            m_slotOfUnit[unit] = cell.y * m_size.x + cell.x; // Its cell, for now.
            ++m_cellStart[m_slotOfUnit[unit] + 2];
        }
    }
    // Entry c + 1 now becomes cell c's start; filling the cell moves it on to cell c + 1's.
    std::partial_sum(m_cellStart.begin(), m_cellStart.end(), m_cellStart.begin());
    resizeOnLargePages(m_bodies, m_cellStart.back());
    for (BodySlot& slot : m_slotOfUnit) {
        slot = slot == noSlot ? noSlot : m_cellStart[slot + 1]++;
    }
    m_columns.chest.resize(battle.town.isEmpty() ? 0 : m_bodies.size() + SlotList::overhang);
}

void BodyIndex::fillBodies(const Battle& battle, const Frame& frame, UnitRange units) {
    for (const UnitNumber unit : units) {
        prefetch(bodyOf(std::min(unit + prefetchLead, units.pastLast - 1)));
        if (!frame.units.isAlive(unit)) {
            continue;
        }
        m_bodies[slotOf(unit)].fill(battle, frame, unit);
        if (!battle.town.isEmpty()) {
            m_columns.chest[slotOf(unit)] = chestOf(battle, frame.units, unit).y;
        }
    }
}

void BodyIndex::fillColumns() {
    auto& [x, z, sides, chests] = m_columns;
    x.resize(m_bodies.size() + SlotList::overhang);
    z.resize(x.size());
    sides.resize(x.size());
    float largest = 0;
    for (std::size_t slot = 0; slot < m_bodies.size(); ++slot) {
        const Body& body = m_bodies[slot];
        x[slot] = body.position.x;
        z[slot] = body.position.y;
        sides[slot] = body.side;
        largest = std::max(largest, body.radius);
    }
    m_largestRadius = largest;
}

void BodyIndex::buildPyramid() {
    std::size_t count = 0;
    for (glm::ivec2 size = m_size; count == 0 || size != glm::ivec2(1); ++count) {
        size = (size + 1) / 2;
        m_levels.resize(std::max(m_levels.size(), count + 1));
        m_levels[count].size = size;
        m_levels[count].occupants.assign(static_cast<std::size_t>(size.x + 1) * (size.y + 1),
                                         nobody);
    }
    m_levels.resize(count);

    for (const Body& body : m_bodies) {
        glm::ivec2 cell = cellOf(body.position);
        for (Level& level : m_levels) {
            cell >>= 1;
            SideNumber& occupant = level.occupants[level.placeOf(cell)];
            if (occupant == body.side || occupant == mixed) {
                break; // The levels above know of this side already.
            }
            occupant = occupant == nobody ? body.side : mixed;
        }
    }
}

bool BodyIndex::hasEnemyOf(SideNumber side) const {
    const SideNumber occupant = m_levels.back().occupants.front();
    return occupant != nobody && occupant != side;
}

} // namespace sandtable
