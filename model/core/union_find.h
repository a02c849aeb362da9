#pragma once

#include <vector>

namespace sandtable {

/// The numbers from 0, each in a set of its own until it is joined to another.
class UnionFind {
public:
    void join(int one, int other) {
        const int leader = rootOf(one);
        const int follower = rootOf(other);
        m_parents[follower] = leader;
    }

    /// The same for all of one set.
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
