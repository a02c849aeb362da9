#pragma once

#include <cstddef>

namespace sandtable {

/// How many bytes the editor may spend on a battle that it has simulated.
struct PlaybackBudget {
    std::size_t memory = std::size_t{1} << 30; ///< For checkpoints and logs.
    std::size_t disk = std::size_t{16} << 30;  ///< For logs that the memory cannot hold.

    bool operator==(const PlaybackBudget&) const = default;
};

} // namespace sandtable
