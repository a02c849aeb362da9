#pragma once

#include "model/platform/export.h"

#include <mutex>
#include <set>
#include <vector>

namespace sandtable {

/// Chains in playing order, as indices into a graph's chains.
using ChainRoute = std::vector<int>;

/// An immutable `ChainRoute` that is held in one pointer, so that a battle can copy its players
/// byte by byte on every step. The pool that made a list must outlive it.
class SANDTABLE_API ChainList {
public:
    /// Owns and interns lists, so that equal lists have the same pointer. Any thread may use it.
    class Pool;

    ChainList() = default;

    [[nodiscard]] bool empty() const { return m_first == nullptr; }
    [[nodiscard]] int front() const { return m_first->first; }
    [[nodiscard]] ChainList rest() const { return ChainList(m_first->rest); }
    [[nodiscard]] ChainRoute chains() const;

    bool operator==(const ChainList&) const = default;

private:
    struct Link {
        int first;
        const Link* rest;

        bool operator<(const Link& other) const {
            return first != other.first ? first < other.first : std::less()(rest, other.rest);
        }
    };

    explicit ChainList(const Link* first) : m_first(first) {}

    const Link* m_first = nullptr;
};

class SANDTABLE_API ChainList::Pool {
public:
    ChainList listOf(const ChainRoute& chains);

private:
    std::mutex m_mutex;
    std::set<Link> m_links;
};

} // namespace sandtable
