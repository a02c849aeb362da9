#include "model/navigation/flow_field.h"

#include "model/core/tbb.h"
#include "model/geometry/heading.h"

#include <array>
#include <bit>
#include <queue>

namespace sandtable {
namespace {

constexpr float unreached = std::numeric_limits<float>::max();
constexpr std::uint8_t noHeading = 254;
constexpr std::uint8_t uncovered = 255;
constexpr float degreesPerStep = 1.5F;

/// The time to reach the goal from each cell, by the fast marching method. Unlike a search along
/// the grid's edges, the method gives straight paths at any angle.
class ArrivalTimes {
public:
    ArrivalTimes(const NavGrid& navGrid, Cell goal)
        : m_navGrid(navGrid), m_side(navGrid.side()), m_stride(m_side + 2) {
        const std::size_t places = static_cast<std::size_t>(m_stride) * m_stride;
        m_times.resize(std::max(places, m_times.size()), unreached);
        m_tentativeTimes.resize(m_times.size(), unreached);
        relax({goal % m_side, goal / m_side}, 0);
    }

    ~ArrivalTimes() {
        for (const int place : m_touched) {
            m_times[place] = m_tentativeTimes[place] = unreached;
        }
    }

    ArrivalTimes(const ArrivalTimes&) = delete;
    ArrivalTimes& operator=(const ArrivalTimes&) = delete;

    /// Finalises the cell with the earliest tentative time, and returns its column and row. Returns
    /// none when no more cells can be reached.
    std::optional<glm::ivec2> expand() {
        while (!m_front.empty()) {
            const glm::ivec2 cell(m_front.top() & 0xFFFF, m_front.top() >> 16 & 0xFFFF);
            m_front.pop();
            if (m_times[placeOf(cell)] != unreached) {
                continue;
            }
            m_times[placeOf(cell)] = m_tentativeTimes[placeOf(cell)];
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const glm::ivec2 next = glm::clamp(cell + step, 0, m_side - 1);
                const int clearance = m_navGrid.clearance(next.y * m_side + next.x);
                if (m_times[placeOf(next)] == unreached && clearance > 0) {
                    relax(next, estimate(placeOf(next), clearance));
                }
            }
            return cell;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasTimed(glm::ivec2 cell) const {
        return m_times[placeOf(cell)] != unreached;
    }

    /// Returns the direction from a finalised cell towards the earlier neighbour on each axis. It
    /// is zero at the goal.
    [[nodiscard]] glm::vec2 downhill(glm::ivec2 cell) const {
        const int place = placeOf(cell);
        const auto along = [&](int stride) {
            const float before = m_times[place - stride];
            const float after = m_times[place + stride];
            return negatedIf(before < after,
                             std::max(0.0F, m_times[place] - std::min(before, after)));
        };
        return {along(1), along(m_stride)};
    }

private:
    /// Returns a cell's index in the tables, which have a border that is never reached.
    [[nodiscard]] int placeOf(glm::ivec2 cell) const {
        return (cell.y + 1) * m_stride + cell.x + 1;
    }

    void relax(glm::ivec2 cell, float time) {
        if (float& best = m_tentativeTimes[placeOf(cell)]; time < best) {
            m_touched.push_back(placeOf(cell));
            // The packed keys sort by time, and then by cell.
            m_front.push(std::uint64_t{std::bit_cast<std::uint32_t>(time)} << 32 |
                         static_cast<std::uint32_t>(cell.y << 16 | cell.x));
            // This comes last, so that running out of memory leaves the table clean.
            best = time;
        }
    }

    [[nodiscard]] float estimate(int place, int clearance) const {
        constexpr float preferredClearance = 5;
        const float room = static_cast<float>(clearance - 1) * m_navGrid.cellSize();
        const float cost = 1 + 1.5F * std::max(0.0F, 1 - room / preferredClearance);
        const float a = std::min(m_times[place - 1], m_times[place + 1]);
        const float b = std::min(m_times[place - m_stride], m_times[place + m_stride]);
        return select(std::abs(a - b) >= cost, std::min(a, b) + cost,
                      (a + b + std::sqrt(2 * cost * cost - (a - b) * (a - b))) / 2);
    }

    /// Most fields reach few cells, so each thread reuses its tables and clears only the cells
    /// touched.
    static std::vector<float>& table(std::size_t which) {
        static tbb::enumerable_thread_specific<std::array<std::vector<float>, 2>> tables;
        return tables.local()[which];
    }

    const NavGrid& m_navGrid;
    int m_side;
    int m_stride;
    std::vector<float>& m_times = table(0);
    std::vector<float>& m_tentativeTimes = table(1); ///< The best time found so far.
    std::vector<int> m_touched;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> m_front;
};

} // namespace

FlowField::FlowField(const NavGrid& navGrid, Cell goal, std::span<const Cell> wanted)
    : m_side(navGrid.side()) {
    ArrivalTimes times(navGrid, goal);
    std::vector<std::pair<glm::ivec2, std::uint8_t>> reached;
    const auto expand = [&] {
        const std::optional<glm::ivec2> cell = times.expand();
        m_isComplete = !cell;
        if (cell) {
            const glm::vec2 direction = times.downhill(*cell);
            reached.emplace_back(*cell,
                                 direction == glm::vec2(0)
                                     ? noHeading
                                     : std::lround((headingOf(direction) + 180) / degreesPerStep));
        }
    };
    for (const Cell cell : wanted) {
        while (!m_isComplete && !times.hasTimed({cell % m_side, cell / m_side})) {
            expand();
        }
    }
    // The margin avoids recomputing the field for each unit that stands a little further off.
    for (const std::size_t enough = reached.size() * 3 / 2 + 200;
         reached.size() < enough && !m_isComplete;) {
        expand();
    }

    glm::ivec2 last = m_corner = reached.front().first;
    for (const auto& [cell, code] : reached) {
        m_corner = glm::min(m_corner, cell);
        last = glm::max(last, cell);
    }
    m_size = last - m_corner + 1;
    m_headings.assign(static_cast<std::size_t>(m_size.x) * m_size.y, uncovered);
    for (const auto& [cell, code] : reached) {
        m_headings[(cell.y - m_corner.y) * m_size.x + cell.x - m_corner.x] = code;
    }
}

std::uint8_t FlowField::headingCodeAt(Cell cell) const {
    const glm::ivec2 place = glm::ivec2(cell % m_side, cell / m_side) - m_corner;
    return place.x >= 0 && place.y >= 0 && place.x < m_size.x && place.y < m_size.y
               ? m_headings[place.y * m_size.x + place.x]
               : uncovered;
}

bool FlowField::covers(Cell cell) const {
    return m_isComplete || headingCodeAt(cell) != uncovered;
}

std::optional<float> FlowField::headingAt(Cell cell) const {
    const std::uint8_t code = headingCodeAt(cell);
    return code >= noHeading ? std::nullopt
                             : std::optional(static_cast<float>(code) * degreesPerStep - 180);
}

FlowFieldPtr FlowFieldCache::fieldTo(Cell goal, std::span<const Cell> wanted) const {
    constexpr std::size_t mostBytes = 128 << 20;
    std::unique_lock lock(m_mutex);
    FlowFieldPtr field = m_fields.contains(goal) ? m_fields.at(goal) : nullptr;
    lock.unlock();
    if (field && std::ranges::all_of(wanted, [&](Cell cell) { return field->covers(cell); })) {
        return field;
    }
    field = std::make_shared<const FlowField>(navGrid, goal, wanted);
    lock.lock();
    if (m_bytes > mostBytes) {
        m_fields.clear();
        m_bytes = 0;
    }
    m_bytes += field->bytes() - (m_fields.contains(goal) ? m_fields.at(goal)->bytes() : 0);
    return m_fields[goal] = field;
}

} // namespace sandtable
