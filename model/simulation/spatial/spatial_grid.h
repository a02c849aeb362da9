#pragma once

#include "model/geometry/heading.h"
#include "model/simulation/spatial/neighbour_query.h"
#include "model/simulation/spatial/spatial_entry.h"

#include <glm/common.hpp>

#include <span>

namespace sandtable {

/// The living units of one frame in a fine grid, under a pyramid of ever coarser cells that each
/// know which side is in them.
class SpatialGrid {
public:
    /// It reuses its memory.
    void rebuild(const Battle& battle, const Frame& frame);

    /// The same in four stages, in this order. The calls within one may be made at once.
    void giveSlots(const Battle& battle, const Frame& frame);
    void fillEntries(const Battle& battle, const Frame& frame, UnitRange units);
    void fillBand(int band);
    void joinBands();

    /// Strips of the grid's rows. Each has its own part of the pyramid's lower levels.
    [[nodiscard]] int bands() const { return (m_size.y + rowsInABand - 1) / rowsInABand; }

    /// In the order of their cells, so that neighbours lie close in memory.
    [[nodiscard]] std::span<const SpatialEntry> entries() const { return m_entries; }
    /// None for a unit that is not alive.
    [[nodiscard]] EntrySlot slotOf(UnitNumber unit) const { return m_slotOfUnit[unit]; }

    /// Null for no unit, or one that is not alive.
    [[nodiscard]] const SpatialEntry* entryOf(UnitNumber unit) const {
        return unit == noUnit || slotOf(unit) == noSlot ? nullptr : &m_entries[slotOf(unit)];
    }

    [[nodiscard]] float largestRadius() const { return m_largestRadius; }
    [[nodiscard]] bool hasEnemyOf(SideNumber side) const;

    /// Visits every body whose centre is in the box, and some that are near it.
    template <class Visit> void forEachIn(glm::vec2 low, glm::vec2 high, Visit visit) const {
        const glm::ivec2 first = cellOf(low);
        const glm::ivec2 last = cellOf(high);
        for (int row = first.y; row <= last.y; ++row) {
            for (const SpatialEntry& entry : entriesIn(row, first.x, last.x)) {
                visit(entry);
            }
        }
    }

    /// Adds to the list every other body within `reach` of one of `entries()`, and a few more: with
    /// `seeksFriend`, its nearest friends if those are about a cell away at most.
    /// Returns whether they are.
    bool addNeighbours(const SpatialEntry& self, float reach, bool seeksFriend,
                       SlotList& list) const {
        const float around = seeksFriend ? std::max(reach, m_cellSize) : reach;
        return queryNeighbours(
            blockOf(cellOf(self.position - around), cellOf(self.position + around)),
            static_cast<EntrySlot>(&self - m_entries.data()), reach * reach,
            seeksFriend ? squared((1 - slack) * around) : -1, list);
    }

    // The rest is for searches.

    /// In cells. Rounding may put a body this far outside the cell that holds it.
    static constexpr float slack = 0.01F;

    static constexpr SideNumber nobody = -1;
    static constexpr SideNumber mixed = -2;

    /// A cell of level n covers 2 << n cells of the grid on a side. The last has only one.
    struct Level {
        /// It has an empty column and row beyond its size.
        [[nodiscard]] int placeOf(glm::ivec2 cell) const { return cell.y * (size.x + 1) + cell.x; }
        [[nodiscard]] SideNumber occupantOf(glm::ivec2 cell) const {
            return occupants[placeOf(cell)];
        }

        glm::ivec2 size{0};
        std::vector<SideNumber> occupants{}; ///< Each a side, `nobody` or `mixed`.
    };

    [[nodiscard]] std::span<const Level> levels() const { return m_levels; }
    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    [[nodiscard]] float cellSize() const { return m_cellSize; }

    /// From the grid's corner.
    [[nodiscard]] glm::vec2 inCells(glm::vec2 point) const {
        return (point - m_origin) * m_cellsPerMetre;
    }
    [[nodiscard]] glm::ivec2 cellOf(glm::vec2 point) const {
        return glm::clamp(inCells(point), glm::vec2(0), glm::vec2(m_size - 1));
    }
    [[nodiscard]] std::span<const SpatialEntry> entriesIn(int row, int firstColumn,
                                                          int lastColumn) const {
        const int rowStart = row * m_size.x;
        return {m_entries.data() + m_cellStart[rowStart + firstColumn],
                m_entries.data() + m_cellStart[rowStart + lastColumn + 1]};
    }

    [[nodiscard]] CellBlock blockOf(glm::ivec2 first, glm::ivec2 last) const {
        return {m_columns, &m_cellStart[first.y * m_size.x + first.x], m_size.x, last - first + 1};
    }

    /// Visits the bodies in a square of cells, which may reach past the grid's far edges.
    template <class Visit> void forEachInSquare(glm::ivec2 first, int side, Visit visit) const {
        const glm::ivec2 last = glm::min(first + side, m_size) - 1;
        for (int row = first.y; row <= last.y; ++row) {
            for (const SpatialEntry& entry : entriesIn(row, first.x, last.x)) {
                visit(entry);
            }
        }
    }

private:
    static constexpr std::size_t levelsInABand = 4;
    static constexpr int rowsInABand = 1 << levelsInABand;

    void sizeGrid(const Frame& frame);
    void emptyPyramid();

    glm::vec2 m_origin{0};
    float m_cellSize = 1;
    float m_cellsPerMetre = 1;
    glm::ivec2 m_size{1};
    float m_largestRadius = 0;
    std::vector<float> m_largestInBand;
    std::vector<SpatialEntry> m_entries;
    NeighbourColumns m_columns;
    std::vector<EntrySlot> m_cellStart;
    std::vector<EntrySlot> m_slotOfUnit;
    std::vector<Level> m_levels;
};

} // namespace sandtable
