#pragma once

#include <vector>

namespace sandtable {

/// Disjoint sets of the integers from 0. Each number is in a set of its own until it is joined.
class UnionFind {
public:
    void join(int one, int other) {
        const int root = rootOf(one);
        const int otherRoot = rootOf(other);
        m_parents[otherRoot] = root;
    }

    /// Returns the representative of the number's set, which is the same for all of its members.
    int rootOf(int number) {
        while (std::ssize(m_parents) <= number) {
            m_parents.push_back(static_cast<int>(m_parents.size()));
        }
        while (m_parents[number] != number) {
            number = m_parents[number] = m_parents[m_parents[number]];
        }
        return number;
    }

private:
    std::vector<int> m_parents;
};

} // namespace sandtable
