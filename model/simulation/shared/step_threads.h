#pragma once

#include "model/core/tbb.h"

#include <algorithm>

namespace sandtable {

/// Shares the work of a step among threads. The work must give the same result in any order.
class StepThreads {
public:
    /// How many units or shots one thread takes on at a time.
    static constexpr int chunkSize = 512;

    /// `threads` 0 uses every core.
    StepThreads(int threads, int unitCount)
        : arena(threads > 0 ? std::min(threads, tbb::info::default_concurrency())
                            : tbb::task_arena::automatic),
          m_isSmallBattle(unitCount <= chunkSize) {}

    /// Calls `work(first, end)` for each chunk of the numbers below `count`.
    template <class Work> void parallelChunks(std::size_t count, Work work, int size = chunkSize) {
        const int end = static_cast<int>(count);
        const auto take = [&](int chunk) { work(chunk * size, std::min(end, (chunk + 1) * size)); };
        if (end > size) {
            // Chunks are handed out singly, so that no thread is left with a long last share.
            arena.execute([&] {
                tbb::parallel_for(0, (end + size - 1) / size, take, tbb::simple_partitioner());
            });
        } else if (end > 0) {
            take(0);
        }
    }

    /// Calls `work(number)` for each number below `count`.
    template <class Work> void parallelFor(std::size_t count, Work work, int size = chunkSize) {
        const auto takeChunk = [&](int first, int end) {
            for (int number = first; number < end; ++number) {
                work(number);
            }
        };
        parallelChunks(count, takeChunk, size);
    }

    /// Like `parallelFor`, for a few tasks that are each a chunk's worth of work. A small battle
    /// stays on one thread.
    template <class Work> void parallelTasks(int count, Work work) {
        parallelFor(count, work, m_isSmallBattle ? std::max(1, count) : 1);
    }

    template <class First, class Second> void sideBySide(First first, Second second) {
        parallelTasks(2, [&](int task) { task == 0 ? first() : second(); });
    }

    tbb::task_arena arena;

private:
    bool m_isSmallBattle;
};

} // namespace sandtable
