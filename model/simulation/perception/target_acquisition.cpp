#include "model/simulation/perception/target_acquisition.h"

#include <array>
#include <limits>

// Highway compiles this file once for each instruction set, except those whose vectors cannot be
// members of a class.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/simulation/perception/target_acquisition.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sandtable::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using Integers = hn::RebindToSigned<Floats>;
constexpr std::size_t lanes = hn::MaxLanes(Floats());

/// A nearest-enemy search for several units at once, one in each SIMD lane.
class LaneSearch {
public:
    /// `members` holds from 1 to `lanes` units. The last of them also fills any spare lanes.
    LaneSearch(const StepInput& input, std::span<const SpatialEntry* const> members)
        : m_grid(input.grid), m_members(members),
          m_middle(m_grid.inCells(members[members.size() / 2]->position)) {
        std::array<float, lanes> x{}, z{}, column{}, row{}, altitude{}, verticalReach{}, sight{};
        std::array<SideNumber, lanes> side{};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const SpatialEntry& entry = *members[std::min(lane, members.size() - 1)];
            const KeyedProperties keyed = input.battle.keyedPropertiesOf(entry.unit, input.step());
            x[lane] = entry.position.x;
            z[lane] = entry.position.y;
            column[lane] = m_grid.inCells(entry.position).x;
            row[lane] = m_grid.inCells(entry.position).y;
            altitude[lane] = entry.altitude;
            verticalReach[lane] = verticalReachOf(input.battle, entry.unit, keyed);
            sight[lane] = keyed.sight;
            side[lane] = entry.side;
        }
        m_x = load(x);
        m_z = load(z);
        m_column = load(column);
        m_row = load(row);
        m_altitude = load(altitude);
        m_verticalReach = load(verticalReach);
        m_side = hn::LoadU(Integers(), side.data());
        m_bestDistance = load(sight) * load(sight);
    }

    void chooseTargets(Units& next) {
        visit(static_cast<int>(m_grid.levels().size()) - 1, {0, 0});
        std::array<UnitNumber, lanes> found{};
        hn::StoreU(m_best, Integers(), found.data());
        for (std::size_t lane = 0; lane < m_members.size(); ++lane) {
            next.target[m_members[lane]->unit] = found[lane] == noneFound ? noUnit : found[lane];
        }
    }

private:
    using Reals = hn::Vec<Floats>;
    using Numbers = hn::Vec<Integers>;

    /// Stands for no enemy. As the highest number, it loses every tie.
    static constexpr UnitNumber noneFound = std::numeric_limits<UnitNumber>::max();

    static Reals load(const std::array<float, lanes>& values) {
        return hn::LoadU(Floats(), values.data());
    }
    static Reals all(float value) { return hn::Set(Floats(), value); }
    static Numbers all(std::int32_t value) { return hn::Set(Integers(), value); }
    static auto asReals(hn::Mask<Integers> mask) { return hn::RebindMask(Floats(), mask); }

    /// Searches a cell of the pyramid, taking its nearest quarter first.
    void visit(int level, glm::ivec2 cell) {
        if (!mayHoldBetter(level, cell)) {
            return;
        }
        if (level == 0) {
            scan(cell * 2);
            return;
        }
        const glm::vec2 middle((cell * 2 + 1) << level);
        const glm::ivec2 near(m_middle.x >= middle.x, m_middle.y >= middle.y);
        for (int quarter = 0; quarter < 4; ++quarter) {
            visit(level - 1, cell * 2 + (near ^ glm::ivec2(quarter & 1, quarter >> 1)));
        }
    }

    [[nodiscard]] HWY_INLINE bool mayHoldBetter(int level, glm::ivec2 cell) const {
        const SideNumber occupant = m_grid.levels()[level].occupantOf(cell);
        const Reals across = gapTo(level, cell.x, m_column);
        const Reals along = gapTo(level, cell.y, m_row);
        const auto isWorthwhile = hn::AndNot(asReals(m_side == all(occupant)),
                                             across * across + along * along <= m_bestDistance);
        return (int{occupant != SpatialGrid::nobody} &
                int{!hn::AllFalse(Floats(), isWorthwhile)}) != 0;
    }

    /// The gap in metres along one axis to a cell of the pyramid, from `places` given in grid
    /// cells.
    [[nodiscard]] HWY_INLINE Reals gapTo(int level, int cell, Reals places) const {
        const Reals low = all(static_cast<float>(cell << (level + 1)));
        const Reals high = all(static_cast<float>((cell + 1) << (level + 1)));
        return hn::Max(hn::Max(low - places, places - high) - all(SpatialGrid::slack), all(0.0F)) *
               all(m_grid.cellSize());
    }

    void scan(glm::ivec2 first) {
        Reals bestDistance = m_bestDistance;
        Numbers best = m_best;
        const glm::ivec2 last = glm::min(first + 1, m_grid.size() - 1);
        for (int row = first.y; row <= last.y; ++row) {
            for (const SpatialEntry& entry : m_grid.entriesIn(row, first.x, last.x)) {
                const Reals dx = all(entry.position.x) - m_x;
                const Reals dz = all(entry.position.y) - m_z;
                const auto isCandidate =
                    hn::AndNot(asReals(m_side == all(entry.side)),
                               hn::Abs(all(entry.altitude) - m_altitude) <= m_verticalReach);
                const Reals distance = hn::IfThenElse(isCandidate, dx * dx + dz * dz,
                                                      all(std::numeric_limits<float>::infinity()));
                const auto isBetter =
                    hn::Or(distance < bestDistance,
                           hn::And(distance == bestDistance, asReals(all(entry.unit) < best)));
                best = hn::IfThenElse(hn::RebindMask(Integers(), isBetter), all(entry.unit), best);
                bestDistance = hn::Min(bestDistance, distance);
            }
        }
        m_bestDistance = bestDistance;
        m_best = best;
    }

    Reals m_x, m_z, m_column, m_row, m_altitude, m_verticalReach;
    Reals m_bestDistance; ///< Squared.
    Numbers m_side;
    Numbers m_best = all(noneFound);
    const SpatialGrid& m_grid;
    std::span<const SpatialEntry* const> m_members;
    glm::vec2 m_middle; ///< The middle member's position, in cells.
};

void acquireTargetsInLanes(const StepInput& input, std::span<const SpatialEntry* const> entries,
                           Units& next) {
    for (std::size_t first = 0; first < entries.size(); first += lanes) {
        LaneSearch(input, entries.subspan(first, std::min(lanes, entries.size() - first)))
            .chooseTargets(next);
    }
}

} // namespace sandtable::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sandtable {

HWY_EXPORT(acquireTargetsInLanes);

namespace {

// Sizes in cells. A patch is a row of squares, each of which holds about enough units for one
// `LaneSearch`.
constexpr int squareSide = 6;
constexpr int patchWidth = 16 * squareSide;

glm::ivec2 patchesAlong(const SpatialGrid& grid) {
    return (grid.size() - 1) / glm::ivec2(patchWidth, squareSide) + 1;
}

} // namespace

int patchesOf(const SpatialGrid& grid) {
    return patchesAlong(grid).x * patchesAlong(grid).y;
}

void acquireTargets(const StepInput& input, int patch, Units& next) {
    const SpatialGrid& grid = input.grid;
    std::array<const SpatialEntry*, 256> waiting{};
    std::size_t count = 0;
    const auto flush = [&] {
        HWY_DYNAMIC_DISPATCH(acquireTargetsInLanes)(input, std::span(waiting).first(count), next);
        count = 0;
    };
    const int across = patchesAlong(grid).x;
    const glm::ivec2 corner(patch % across * patchWidth, patch / across * squareSide);
    const int end = std::min(corner.x + patchWidth, grid.size().x);
    const auto add = [&](const SpatialEntry& entry) {
        waiting[count] = &entry;
        count += entry.retargets ? 1 : 0;
        if (count == waiting.size()) {
            flush();
        }
    };
    for (int column = corner.x; column < end; column += squareSide) {
        grid.forEachInSquare({column, corner.y}, squareSide, add);
    }
    if (patch == 0) {
        flush();
        std::ranges::for_each(grid.overflow(), add);
    }
    flush();
}

} // namespace sandtable
#endif
