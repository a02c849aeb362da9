#pragma once

#include <glm/vec2.hpp>

#include <bit>
#include <cmath>
#include <cstdint>

// Branch-free selection. In a loop over a crowd, the processor would mispredict half the branches.
namespace sandtable {

inline float select(bool isFirst, float first, float second) {
    const std::uint32_t mask = isFirst ? ~0U : 0U;
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(first) & mask) |
                                (std::bit_cast<std::uint32_t>(second) & ~mask));
}

inline float negatedIf(bool negates, float value) {
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) ^
                                static_cast<std::uint32_t>(negates) << 31);
}

inline bool isZero(glm::vec2 vector) {
    return std::abs(vector.x) + std::abs(vector.y) == 0;
}

} // namespace sandtable
