#pragma once

#include "model/geometry/heading.h"
#include "model/platform/export.h"
#include "model/simulation/spatial/neighbour_query.h"
#include "model/simulation/spatial/spatial_entry.h"

#include <glm/common.hpp>

#include <span>

namespace sandtable {

/// A uniform grid of the living units of one frame. Above it is a pyramid of ever coarser cells,
/// each of which records which side occupies it.
///
/// Searches see only so many of each side in a pile that is far denser than bodies can stand. The
/// rest are the `overflow`: they aim, move and suffer blasts, but push nobody and are not aimed at.
/// That keeps a step linear in the pile's size.
class SANDTABLE_API SpatialGrid {
public:
    /// Fills the grid from the frame, reusing its memory.
    void rebuild(const Battle& battle, const Frame& frame);

    /// The four stages of `rebuild`, in order. The calls within one stage may run in parallel.
    void assignGridSlots(const Battle& battle, const Frame& frame);
    void fillEntries(const Battle& battle, const Frame& frame, UnitRange units);
    void fillBand(int band);
    void joinBands();

    /// The number of bands, which are strips of the grid's rows. No two bands share a cell in the
    /// pyramid's lower levels.
    [[nodiscard]] int bands() const { return (m_size.y + rowsInABand - 1) / rowsInABand; }

    /// The living units, sorted by cell so that neighbours lie close in memory.
    [[nodiscard]] std::span<const SpatialEntry> entries() const { return m_entries; }
    /// The units that no cell holds.
    [[nodiscard]] std::span<const SpatialEntry> overflow() const {
        return entries().subspan(m_cellStart[static_cast<std::size_t>(m_size.x) * m_size.y]);
    }

    /// The unit's index in `entries`, or `noGridSlot` if it is not alive.
    [[nodiscard]] GridSlot slotOf(UnitNumber unit) const { return m_slotOfUnit[unit]; }

    /// The unit's entry; null for `noUnit` and for a unit that is not alive.
    [[nodiscard]] const SpatialEntry* entryOf(UnitNumber unit) const {
        return unit == noUnit || slotOf(unit) == noGridSlot ? nullptr : &m_entries[slotOf(unit)];
    }

    [[nodiscard]] float largestRadius() const { return m_largestRadius; }
    [[nodiscard]] bool hasEnemyOf(SideNumber side) const;

    /// Visits every unit whose centre is in the box, and some that are near it.
    template <class Visit> void forEachIn(glm::vec2 low, glm::vec2 high, Visit visit) const {
        const glm::ivec2 first = cellOf(low);
        const glm::ivec2 last = cellOf(high);
        for (int row = first.y; row <= last.y; ++row) {
            for (const SpatialEntry& entry : entriesIn(row, first.x, last.x)) {
                visit(entry);
            }
        }
    }

    /// Adds to the list every other unit within `reach` of `self`, which must be one of
    /// `entries()`, and perhaps a few more. With `seeksFriend`, it also adds the nearest friends if
    /// they are at most about a cell away, and returns whether they are.
    bool addNeighbours(const SpatialEntry& self, float reach, bool seeksFriend,
                       GridSlotList& list) const {
        const float around = seeksFriend ? std::max(reach, m_cellSize) : reach;
        return queryNeighbours(
            blockOf(cellOf(self.position - around), cellOf(self.position + around)),
            static_cast<GridSlot>(&self - m_entries.data()), reach * reach,
            seeksFriend ? squared((1 - slack) * around) : -1, list);
    }

    // The rest is for searches.

    /// Rounding may put a unit this many cells outside the cell that holds it.
    static constexpr float slack = 0.01F;

    static constexpr SideNumber nobody = -1;
    static constexpr SideNumber mixed = -2;

    /// One level of the pyramid. A cell of level n covers 2 << n cells of the grid on a side. The
    /// last level has only one cell.
    struct Level {
        /// The cell's index in `occupants`, which has an empty column and row beyond `size`.
        [[nodiscard]] int cellIndexOf(glm::ivec2 cell) const {
            return cell.y * (size.x + 1) + cell.x;
        }
        [[nodiscard]] SideNumber occupantOf(glm::ivec2 cell) const {
            return occupants[cellIndexOf(cell)];
        }

        glm::ivec2 size{0};
        std::vector<SideNumber> occupants{}; ///< Each is a side, `nobody` or `mixed`.
    };

    [[nodiscard]] std::span<const Level> levels() const { return m_levels; }
    [[nodiscard]] glm::ivec2 size() const { return m_size; }
    [[nodiscard]] float cellSize() const { return m_cellSize; }

    /// The point's offset from the grid's corner, in cells.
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

    /// Visits the units in a square of cells, which may reach past the grid's far edges.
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
    void clearPyramid();

    glm::vec2 m_origin{0};
    float m_cellSize = 1;
    float m_cellsPerMetre = 1;
    glm::ivec2 m_size{1};
    float m_largestRadius = 0;
    std::vector<float> m_largestInBand;
    std::vector<SpatialEntry> m_entries;
    NeighbourColumns m_columns;
    std::vector<GridSlot> m_cellStart;
    std::vector<GridSlot> m_slotOfUnit;
    std::vector<Level> m_levels;
};

} // namespace sandtable
