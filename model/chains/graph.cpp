#include "model/chains/graph.h"

#include "model/assets/model.h"

#include <map>
#include <utility>

namespace sandtable {

ChainGraph::ChainGraph(const ChainGroup& group) {
    std::map<QString, int> nodes;
    const auto numberOf = [&](const QString& name) {
        return nodes.try_emplace(name, nodes.size()).first->second;
    };
    for (const Chain* chain : group.all<Chain>()) {
        m_ends.push_back({numberOf(*chain->begin), numberOf(*chain->end)});
        m_leaving.resize(nodes.size());
        if (!chain->isLoop()) {
            m_leaving[m_ends.back().begin].push_back(static_cast<int>(m_chains.size()));
        }
        m_chains.push_back(*chain);
    }
}

std::optional<int> ChainGraph::find(const QString& name) const {
    return indexOf(m_chains, [&](const Chain& chain) { return chain.name == name; });
}

ChainRoute ChainGraph::routeToChain(int from, int target) const {
    return routeBack(distancesFrom(from), target);
}

ChainRoute ChainGraph::routeToNode(int from, const QString& node) const {
    const std::vector<int> distances = distancesFrom(from);
    std::optional<int> best;
    for (int chain = 0; chain < std::ssize(m_chains); ++chain) {
        const int distance = distances[m_ends[chain].begin];
        if (!m_chains[chain].isLoop() && *m_chains[chain].end == node && distance >= 0 &&
            (!best || distance < distances[m_ends[*best].begin])) {
            best = chain;
        }
    }
    return best ? routeBack(distances, *best) : ChainRoute();
}

std::vector<int> ChainGraph::chainsOnWayTo(const std::vector<int>& targets) const {
    std::vector<std::vector<int>> entering(m_leaving.size());
    for (int chain = 0; chain < std::ssize(m_chains); ++chain) {
        if (!m_chains[chain].isLoop()) {
            entering[m_ends[chain].end].push_back(chain);
        }
    }
    std::set<int> found{0};
    for (std::vector<int> open = targets; !open.empty();) {
        const int chain = open.back();
        open.pop_back();
        found.insert({chain, *find(m_chains[chain].name)});
        std::ranges::copy(std::exchange(entering[m_ends[chain].begin], {}),
                          std::back_inserter(open));
    }
    return {found.begin(), found.end()};
}

std::vector<int> ChainGraph::distancesFrom(int chain) const {
    std::vector<int> distances(m_leaving.size(), -1);
    std::vector<int> reached{m_ends[chain].end};
    distances[reached.front()] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const int transition : m_leaving[reached[next]]) {
            if (const int end = m_ends[transition].end; distances[end] < 0) {
                distances[end] = distances[reached[next]] + 1;
                reached.push_back(end);
            }
        }
    }
    return distances;
}

ChainRoute ChainGraph::routeBack(const std::vector<int>& distances, int target) const {
    int node = m_ends[target].begin;
    if (distances[node] < 0) {
        return {};
    }
    ChainRoute route(distances[node] + 1, target);
    while (distances[node] > 0) {
        const auto last = std::find_if(m_ends.rbegin(), m_ends.rend(), [&](Ends ends) {
            return ends.end == node && distances[ends.begin] == distances[node] - 1;
        });
        node = last->begin;
        route[distances[node]] = static_cast<int>(m_ends.rend() - last) - 1;
    }
    return route;
}

} // namespace sandtable
