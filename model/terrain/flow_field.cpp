#include "model/terrain/flow_field.h"

#include "model/core/heading.h"

#include <queue>

namespace sandtable {
namespace {

constexpr float unreached = std::numeric_limits<float>::max();
constexpr std::uint8_t noHeading = 254;
constexpr std::uint8_t uncovered = 255;
constexpr float degreesPerStep = 1.5F;

/// The time that it takes to reach the goal from each cell, by the fast marching method. Unlike a
/// search along the grid's edges, it gives straight ways at any angle.
class ArrivalTimes {
public:
    ArrivalTimes(const Passage& passage, Cell goal)
        : m_passage(passage), m_side(passage.side()),
          m_times(static_cast<std::size_t>(m_side) * m_side, unreached) {
        m_front.emplace(0.0F, goal);
    }

    /// Times one more cell, the soonest, and returns it. None when no more can be reached.
    std::optional<Cell> spread() {
        while (!m_front.empty() && m_times[m_front.top().second] != unreached) {
            m_front.pop();
        }
        if (m_front.empty()) {
            return std::nullopt;
        }
        const auto [time, cell] = m_front.top();
        m_times[cell] = time;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 place = glm::clamp(placeOf(cell) + step, 0, m_side - 1);
            const Cell next = place.y * m_side + place.x;
            if (m_times[next] == unreached && m_passage.clearance(next) > 0) {
                m_front.emplace(estimate(next), next);
            }
        }
        return cell;
    }

    /// From a cell that has been timed, towards the sooner neighbour on each axis. It is zero at
    /// the goal.
    [[nodiscard]] glm::vec2 downhill(Cell cell) const {
        glm::vec2 way(0);
        for (int axis = 0; axis < 2; ++axis) {
            const glm::vec2 either = neighbours(cell, axis);
            const float gain = std::max(0.0F, m_times[cell] - std::min(either.x, either.y));
            way[axis] = either.x < either.y ? -gain : gain;
        }
        return way;
    }

private:
    [[nodiscard]] glm::ivec2 placeOf(Cell cell) const { return {cell % m_side, cell / m_side}; }

    /// The times before and after the cell along an axis.
    [[nodiscard]] glm::vec2 neighbours(Cell cell, int axis) const {
        const int stride = axis == 0 ? 1 : m_side;
        const int place = placeOf(cell)[axis];
        return {place > 0 ? m_times[cell - stride] : unreached,
                place + 1 < m_side ? m_times[cell + stride] : unreached};
    }

    [[nodiscard]] float estimate(Cell cell) const {
        constexpr float berthMetres = 5;
        const float room = static_cast<float>(m_passage.clearance(cell) - 1) * m_passage.cellSize();
        const float cost = 1 + 1.5F * std::max(0.0F, 1 - room / berthMetres);
        const glm::vec2 alongX = neighbours(cell, 0);
        const glm::vec2 alongZ = neighbours(cell, 1);
        const float a = std::min(alongX.x, alongX.y);
        const float b = std::min(alongZ.x, alongZ.y);
        return std::abs(a - b) >= cost
                   ? std::min(a, b) + cost
                   : (a + b + std::sqrt(2 * cost * cost - (a - b) * (a - b))) / 2;
    }

    const Passage& m_passage;
    int m_side;
    std::vector<float> m_times;
    using Entry = std::pair<float, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_front;
};

} // namespace

FlowField::FlowField(const Passage& passage, Cell goal, std::span<const Cell> wanted)
    : m_headings(static_cast<std::size_t>(passage.side()) * passage.side(), uncovered) {
    ArrivalTimes times(passage, goal);
    int covered = 0;
    const auto spread = [&] {
        const std::optional<Cell> cell = times.spread();
        m_isWhole = !cell;
        if (cell) {
            const glm::vec2 way = times.downhill(*cell);
            m_headings[*cell] = way == glm::vec2(0) ? noHeading
                                                    : static_cast<std::uint8_t>(std::lround(
                                                          (headingOf(way) + 180) / degreesPerStep));
            ++covered;
        }
    };
    for (const Cell cell : wanted) {
        while (!covers(cell)) {
            spread();
        }
    }
    // The margin spares it being worked out again for everybody who stands a little further off.
    for (const int enough = covered + covered / 2 + 200; covered < enough && !m_isWhole;) {
        spread();
    }
}

bool FlowField::covers(Cell cell) const {
    return m_isWhole || m_headings[cell] != uncovered;
}

std::optional<float> FlowField::headingAt(Cell cell) const {
    const std::uint8_t steps = m_headings[cell];
    return steps >= noHeading ? std::nullopt
                              : std::optional(static_cast<float>(steps) * degreesPerStep - 180);
}

FlowFieldPtr Wayfinder::fieldTo(Cell goal, std::span<const Cell> wanted) const {
    constexpr std::size_t mostBytes = 128 << 20;
    std::unique_lock lock(m_mutex);
    FlowFieldPtr field = m_fields.contains(goal) ? m_fields.at(goal) : nullptr;
    lock.unlock();
    if (field && std::ranges::all_of(wanted, [&](Cell cell) { return field->covers(cell); })) {
        return field;
    }
    field = std::make_shared<const FlowField>(passage, goal, wanted);
    lock.lock();
    if (m_fields.size() * passage.side() * passage.side() > mostBytes) {
        m_fields.clear();
    }
    return m_fields[goal] = field;
}

} // namespace sandtable
