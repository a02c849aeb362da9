#pragma once

#include <oneapi/tbb/partitioner.h>

#include <atomic>
#include <thread>

// Stands in for oneTBB's header under ThreadSanitizer, which cannot see how the packaged library
// hands work between threads, and would report every task as a race.
namespace tbb::detail::d1 {

template <class Work>
void parallel_for(int first, int end, const Work& work, const simple_partitioner& /*singly*/ = {}) {
    std::atomic next = first;
    const auto take = [&] {
        for (int number = 0; (number = next.fetch_add(1, std::memory_order_relaxed)) < end;) {
            work(number);
        }
    };
    const std::jthread other(take);
    take();
}

} // namespace tbb::detail::d1

namespace tbb {
using detail::d1::parallel_for;
}
