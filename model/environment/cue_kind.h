#pragma once

#include <cstdint>

namespace sandtable {

/// Something that happens in a battle, and sets off effects and sounds. Shots cause the kinds
/// up to `Blow`, and the kinds from `Blow` on happen to units or parts.
enum class CueKind : std::uint8_t {
    Gunshot,
    CannonShot,
    Bowshot,
    Hit,
    Burst,
    Splash,
    Blow,
    Block,
    Death,
    Moving,
    Wading,
    Collapse,
    Chain
};

} // namespace sandtable
