#include "model/simulation/spatial/spatial_grid.h"

#include "model/battle/body_points.h"
#include "model/geometry/heading.h"
#include "model/platform/large_pages.h"
#include "model/platform/prefetch.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sandtable {
namespace {

/// Records the occupant in the cell above `cell` on each of `levels`. `cell` belongs to the level
/// just below the first of them.
inline void occupy(std::span<SpatialGrid::Level> levels, glm::ivec2 cell, SideNumber newcomer) {
    for (SpatialGrid::Level& level : levels) {
        cell >>= 1;
        SideNumber& occupant = level.occupants[level.cellIndexOf(cell)];
        if (occupant == newcomer || occupant == SpatialGrid::mixed) {
            break; // The levels above know of it already.
        }
        occupant = occupant == SpatialGrid::nobody ? newcomer : SpatialGrid::mixed;
    }
}

/// Returns how many units fill a cell: those whose bodies would cover it twenty
/// times over, were they all of the smallest kind.
GridSlot cellCapacity(const Battle& battle, float cellSize) {
    constexpr float mostLayers = 20;
    constexpr float least = 128;
    const float bodies = squared(cellSize / std::max(0.001F, 2 * battle.smallestRadius));
    return static_cast<GridSlot>(std::clamp(mostLayers * bodies, least, 1e9F));
}

} // namespace

void SpatialGrid::rebuild(const Battle& battle, const Frame& frame) {
    assignGridSlots(battle, frame);
    fillEntries(battle, frame, {0, battle.unitCount()});
    for (int band = 0; band < bands(); ++band) {
        fillBand(band);
    }
    joinBands();
}

void SpatialGrid::sizeGrid(const Frame& frame) {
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
    constexpr float finest = 2;         // Metres. With less, a search visits more cells than units.
    constexpr float mostOnASide = 8192; // Keeps the rounding of a cell's number under `slack`.
    m_cellSize = std::max({finest, std::sqrt(extent.x * extent.y / (4 * living + 256)),
                           std::max(extent.x, extent.y) / mostOnASide});
    m_cellsPerMetre = 1 / m_cellSize;
    m_size = glm::ivec2(extent * m_cellsPerMetre) + 1;
}

void SpatialGrid::clearPyramid() {
    std::size_t count = 0;
    for (glm::ivec2 size = m_size; count == 0 || size != glm::ivec2(1); ++count) {
        size = (size + 1) / 2;
        m_levels.resize(std::max(m_levels.size(), count + 1));
        m_levels[count].size = size;
        m_levels[count].occupants.assign(static_cast<std::size_t>(size.x + 1) * (size.y + 1),
                                         nobody);
    }
    m_levels.resize(count);
}

void SpatialGrid::assignGridSlots(const Battle& battle, const Frame& frame) {
    sizeGrid(frame);
    clearPyramid();
    const Units& units = frame.units;
    resizeOnLargePages(m_cellStart, static_cast<std::size_t>(m_size.x) * m_size.y + 3);
    resizeOnLargePages(m_slotOfUnit, units.state.size());
    std::ranges::fill(m_cellStart, 0);
    // This is a counting sort, in which `m_slotOfUnit` first holds each unit's cell. Living units
    // lie within the grid, so the cell can be clamped as integers, which is quicker than `cellOf`.
    const glm::ivec2 last = m_size - 1;
    const int overflow = m_size.x * m_size.y; // A further cell, which no search visits.
    const GridSlot capacity = cellCapacity(battle, m_cellSize);
    std::map<std::pair<int, SideNumber>, GridSlot>
        inFullCells; // How many more of each side have come.
    for (UnitNumber unit = 0, count = battle.unitCount(); unit < count; ++unit) {
        m_slotOfUnit[unit] = noGridSlot;
        if (units.isAlive(unit)) {
            const glm::ivec2 cell =
                glm::clamp(glm::ivec2(inCells(units.position[unit])), glm::ivec2(0), last);
            const int own = cell.y * (last.x + 1) + cell.x;
            const bool hasRoom =
                m_cellStart[own + 2] < capacity ||
                ++inFullCells[{own, battle.keyedPropertiesOf(unit, frame.number).side}] <= capacity;
            const int place = hasRoom ? own : overflow;
            m_slotOfUnit[unit] = place;
            ++m_cellStart[place + 2];
        }
    }
    // Entry c + 1 now becomes cell c's start; filling the cell moves it on to cell c + 1's.
    std::partial_sum(m_cellStart.begin(), m_cellStart.end(), m_cellStart.begin());
    resizeOnLargePages(m_entries, m_cellStart.back());
    for (GridSlot& slot : m_slotOfUnit) {
        slot = slot == noGridSlot ? noGridSlot : m_cellStart[slot + 1]++;
    }
    const std::size_t padded = m_entries.size() + GridSlotList::padding;
    m_columns.x.resize(padded);
    m_columns.z.resize(padded);
    m_columns.side.resize(padded);
    m_columns.chest.resize(battle.buildings.isEmpty() ? 0 : padded);
    m_largestInBand.resize(bands());
}

void SpatialGrid::fillEntries(const Battle& battle, const Frame& frame, UnitRange units) {
    for (const UnitNumber unit : units) {
        prefetch(entryOf(std::min(unit + prefetchLead, units.pastLast - 1)));
        if (!frame.units.isAlive(unit)) {
            continue;
        }
        m_entries[slotOf(unit)].fill(battle, frame, unit);
        if (!battle.buildings.isEmpty()) {
            m_columns.chest[slotOf(unit)] = chestOf(battle, frame.units, unit).y;
        }
    }
}

void SpatialGrid::fillBand(int band) {
    const int firstRow = band * rowsInABand;
    const GridSlot first = m_cellStart[firstRow * m_size.x];
    const GridSlot end = m_cellStart[std::min(firstRow + rowsInABand, m_size.y) * m_size.x];
    for (GridSlot slot = end; band == bands() - 1 && slot < std::ssize(m_entries); ++slot) {
        m_columns.x[slot] = m_entries[slot].position.x;
        m_columns.z[slot] = m_entries[slot].position.y;
        m_columns.side[slot] = m_entries[slot].side;
    }
    const std::span levels(m_levels.data(), std::min(m_levels.size(), levelsInABand));
    float largest = 0;
    for (GridSlot slot = first; slot < end; ++slot) {
        const SpatialEntry& entry = m_entries[slot];
        m_columns.x[slot] = entry.position.x;
        m_columns.z[slot] = entry.position.y;
        m_columns.side[slot] = entry.side;
        largest = std::max(largest, entry.radius);
        occupy(levels, cellOf(entry.position), entry.side);
    }
    m_largestInBand[band] = largest;
}

void SpatialGrid::joinBands() {
    m_largestRadius = std::ranges::max(m_largestInBand);
    if (m_levels.size() <= levelsInABand) {
        return;
    }
    const Level& top = m_levels[levelsInABand - 1];
    for (glm::ivec2 cell(0); cell.y < top.size.y; ++cell.y) {
        for (cell.x = 0; cell.x < top.size.x; ++cell.x) {
            if (const SideNumber occupant = top.occupantOf(cell); occupant != nobody) {
                occupy(std::span(m_levels).subspan(levelsInABand), cell, occupant);
            }
        }
    }
}

bool SpatialGrid::hasEnemyOf(SideNumber side) const {
    const SideNumber occupant = m_levels.back().occupants.front();
    return occupant != nobody && occupant != side;
}

} // namespace sandtable
