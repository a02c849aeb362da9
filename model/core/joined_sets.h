#pragma once

#include <vector>

namespace sandtable {

/// The numbers from 0, each in a set of its own until it is joined to another.
class JoinedSets {
public:
    void join(int one, int other) {
        const int leader = leaderOf(one);
        const int follower = leaderOf(other);
        m_leaders[follower] = leader;
    }

    /// The same for all of one set.
    int leaderOf(int number) {
        while (std::ssize(m_leaders) <= number) {
            m_leaders.push_back(static_cast<int>(m_leaders.size()));
        }
        while (m_leaders[number] != number) {
            number = m_leaders[number] = m_leaders[m_leaders[number]];
        }
        return number;
    }

private:
    std::vector<int> m_leaders;
};

} // namespace sandtable
