#pragma once

#include <cstdint>

namespace sandtable {

/// A stateless, counter-based random number generator. Each number is a hash of the seed and the
/// keys, so drawing one never disturbs another and the order of drawing does not matter.
class HashRng {
public:
    constexpr explicit HashRng(std::uint64_t seed) : m_hash(mix(seed)) {}

    /// Returns an independent generator for a further key, which is a number or an enumerator.
    template <class Key> [[nodiscard]] constexpr HashRng with(Key key) const {
        return HashRng(m_hash ^ static_cast<std::uint64_t>(key));
    }

    /// Returns this generator's one number, uniform in [0, 1).
    [[nodiscard]] constexpr float uniform() const {
        return static_cast<float>(m_hash >> 40) / (1 << 24);
    }

    /// Returns the same draw mapped to [-1, 1).
    [[nodiscard]] constexpr float signedUniform() const { return 2 * uniform() - 1; }

    bool operator==(const HashRng&) const = default;

private:
    /// The SplitMix64 generator's output function.
    static constexpr std::uint64_t mix(std::uint64_t value) {
        value += 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::uint64_t m_hash;
};

} // namespace sandtable
