#include "model/chains/chain_list.h"

namespace sandtable {

ChainRoute ChainList::chains() const {
    ChainRoute chains;
    for (ChainList left = *this; !left.empty(); left = left.rest()) {
        chains.push_back(left.front());
    }
    return chains;
}

ChainList ChainList::Pool::listOf(const ChainRoute& chains) {
    const std::scoped_lock lock(m_mutex);
    const Link* first = nullptr;
    for (std::size_t place = chains.size(); place > 0; --place) {
        first = &*m_links.insert({chains[place - 1], first}).first;
    }
    return ChainList(first);
}

} // namespace sandtable
