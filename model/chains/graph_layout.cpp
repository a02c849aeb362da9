#include "model/chains/graph_layout.h"

#include <cmath>
#include <set>

namespace sandtable {
namespace {

/// The most nodes, and the most rounds, for improving a layout. More would cause a noticeable
/// delay.
constexpr int improvementLimit = 32;

int cross(QPoint a, QPoint b) {
    return a.x() * b.y() - a.y() * b.x();
}

bool straddles(QPoint a, QPoint b, QPoint c, QPoint d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < 0;
}

bool liesBetween(QPoint point, QPoint a, QPoint b) {
    return cross(b - a, point - a) == 0 && QPoint::dotProduct(a - point, b - point) < 0;
}

class Layout {
public:
    explicit Layout(const ChainGroup& group)
        : m_names(group.nodeNames()), m_count(static_cast<int>(m_names.size())),
          m_neighbours(m_count), m_loops(m_count) {
        for (const Chain* chain : group.all<Chain>()) {
            const auto begin = static_cast<int>(m_names.indexOf(*chain->begin));
            const auto end = static_cast<int>(m_names.indexOf(*chain->end));
            if (begin == end) {
                ++m_loops[begin];
            } else if (m_links.insert(std::minmax(begin, end)).second) {
                m_neighbours[begin].push_back(end);
                m_neighbours[end].push_back(begin);
            }
        }
    }

    std::map<QString, QPoint> run() {
        placeSerpentine();
        for (int round = 0; round < improvementLimit && m_count <= improvementLimit &&
                            std::ssize(m_links) <= 2L * improvementLimit && improve();
             ++round) {
        }
        std::map<QString, QPoint> cells;
        for (int node = 0; node < m_count; ++node) {
            cells[m_names[node]] = m_cells[node];
        }
        return cells;
    }

private:
    /// Returns the nodes of each connected component depth first, starting from a leaf, so that a
    /// line of nodes stays a line.
    [[nodiscard]] std::vector<int> order() const {
        std::vector<int> found;
        std::vector<bool> isSeen(m_count);
        const auto walkFrom = [&](int start) {
            for (std::vector<int> waiting{start}; !waiting.empty();) {
                const int node = waiting.back();
                waiting.pop_back();
                if (!isSeen[node]) {
                    isSeen[node] = true;
                    found.push_back(node);
                    waiting.insert(waiting.end(), m_neighbours[node].rbegin(),
                                   m_neighbours[node].rend());
                }
            }
        };
        for (const bool leavesOnly : {true, false}) {
            for (int node = 0; node < m_count; ++node) {
                if (!leavesOnly || m_neighbours[node].size() <= 1) {
                    walkFrom(node);
                }
            }
        }
        return found;
    }

    /// Places the nodes along the rows, in alternating directions. The entries of `m_cells` after
    /// those of the nodes are the empty cells.
    void placeSerpentine() {
        const int columns = m_count == 4   ? 2
                            : m_count <= 3 ? m_count
                                           : static_cast<int>(std::ceil(std::sqrt(1.25 * m_count)));
        m_rows = std::max(2, (m_count + columns - 1) / std::max(1, columns));
        const std::vector<int> nodes = order();
        m_cells.resize(static_cast<std::size_t>(columns) * m_rows);
        for (int step = 0; step < std::ssize(m_cells); ++step) {
            const int row = step / columns;
            m_cells[step < m_count ? nodes[step] : step] = {
                row % 2 == 0 ? step % columns : columns - 1 - step % columns, row};
        }
    }

    [[nodiscard]] int cost() const {
        int total = 0;
        for (const std::pair<int, int>& link : m_links) {
            const QPoint a = m_cells[link.first];
            const QPoint b = m_cells[link.second];
            total += 10 * (a - b).x() * (a - b).x() + 12 * (a - b).y() * (a - b).y();
            total += 100 * static_cast<int>(
                               std::count_if(m_cells.begin(), m_cells.begin() + m_count,
                                             [&](QPoint cell) { return liesBetween(cell, a, b); }));
            for (const auto& [from, to] : m_links) {
                total += straddles(a, b, m_cells[from], m_cells[to]) &&
                                 straddles(m_cells[from], m_cells[to], a, b)
                             ? 40
                             : 0;
            }
        }
        for (int node = 0; node < m_count; ++node) {
            total += m_cells[node].y() % (m_rows - 1) == 0
                         ? 0
                         : 6 * m_loops[node]; // Loops have room in the top and bottom rows.
        }
        return total;
    }

    /// Makes each swap of two cells that lowers the cost, and returns whether there was any.
    bool improve() {
        const int before = cost();
        int best = before;
        for (int node = 0; node < m_count; ++node) {
            for (int other = node + 1; other < std::ssize(m_cells); ++other) {
                std::swap(m_cells[node], m_cells[other]);
                if (const int now = cost(); now < best) {
                    best = now;
                } else {
                    std::swap(m_cells[node], m_cells[other]);
                }
            }
        }
        return best < before;
    }

    QStringList m_names;
    int m_count;
    int m_rows = 0;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_loops;
    std::set<std::pair<int, int>> m_links;
    std::vector<QPoint> m_cells;
};

} // namespace

std::map<QString, QPoint> gridLayoutOf(const ChainGroup& group) {
    return Layout(group).run();
}

} // namespace sandtable
