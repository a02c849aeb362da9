#pragma once

#include "model/chains/chain.h"
#include "model/chains/chain_list.h"
#include "model/platform/export.h"

namespace sandtable {

/// A group's chains, ready to be played.
class SANDTABLE_API ChainGraph {
public:
    explicit ChainGraph(const ChainGroup& group);

    [[nodiscard]] const std::vector<Chain>& chains() const { return m_chains; }
    /// The first of that name.
    [[nodiscard]] std::optional<int> find(const QString& name) const;

    /// From the end of one chain to the other, which is its last. Of equally short ways, each step
    /// back from the target takes the transition that is last in the list. Empty if there is none.
    [[nodiscard]] ChainRoute routeToChain(int from, int target) const;
    /// The shortest route to a transition that ends at the node; on a tie, to the first in the
    /// list.
    [[nodiscard]] ChainRoute routeToNode(int from, const QString& node) const;

    /// It is good for as long as the graph.
    [[nodiscard]] ChainList listOf(const ChainRoute& chains) const {
        return m_lists->listOf(chains);
    }

private:
    struct Ends {
        int begin;
        int end;
    };

    /// For each node, the fewest transitions from the chain's end; -1 where there is no way.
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
