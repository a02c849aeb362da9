#pragma once

#include "model/chains/chain.h"
#include "model/chains/chain_list.h"
#include "model/platform/export.h"

namespace sandtable {

/// A group's chains as a directed graph, in which players find routes.
class SANDTABLE_API ChainGraph {
public:
    explicit ChainGraph(const ChainGroup& group);

    [[nodiscard]] const std::vector<Chain>& chains() const { return m_chains; }
    /// Returns the index of the first chain with the name, or none.
    [[nodiscard]] std::optional<int> find(const QString& name) const;

    /// Returns the shortest route from the end of the chain `from` to the chain `target`, which is
    /// the route's last chain. Empty if there is no route. Ties are broken by walking back from the
    /// target, and taking at each step the transition that is last in the list.
    [[nodiscard]] ChainRoute routeToChain(int from, int target) const;
    /// Returns the shortest route from the end of the chain `from` to a transition that ends at the
    /// node. On a tie, the route leads to the transition that is first in the list.
    [[nodiscard]] ChainRoute routeToNode(int from, const QString& node) const;

    /// Returns, in order, every chain that a player can start if only `targets` are requested: the
    /// first chain, the targets, and each transition from whose end a target can be reached.
    [[nodiscard]] std::vector<int> chainsOnWayTo(const std::vector<int>& targets) const;

    /// Returns the chains as a list that stays valid for as long as the graph exists.
    [[nodiscard]] ChainList listOf(const ChainRoute& chains) const {
        return m_lists->listOf(chains);
    }

private:
    struct Ends {
        int begin;
        int end;
    };

    /// Returns for each node the fewest transitions from the chain's end, or -1 if it is
    /// unreachable.
    [[nodiscard]] std::vector<int> distancesFrom(int chain) const;
    [[nodiscard]] ChainRoute routeBack(const std::vector<int>& distances, int target) const;

    std::vector<Chain> m_chains;
    std::vector<Ends> m_ends;
    std::vector<std::vector<int>> m_leaving; ///< For each node, the transitions that begin there.
    std::shared_ptr<ChainList::Pool> m_lists = std::make_shared<ChainList::Pool>();
};

/// One graph for each group of a set.
using ChainGraphsPtr = std::shared_ptr<const std::vector<ChainGraph>>;

} // namespace sandtable
