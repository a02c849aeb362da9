#pragma once

#include <cstddef>
#include <cstdint>

namespace sandtable {

/// An event that makes a unit request a chain. The first four match `UnitState`.
enum class AnimationEvent : std::uint8_t {
    Idle,
    Run,
    Attack,
    Dead,
    Flying,
    Shot,
    AfterShot,
    Producing,
    Opening
};
constexpr std::size_t animationEventCount = 9;

} // namespace sandtable
