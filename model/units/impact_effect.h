#pragma once

#include <cstdint>

namespace sandtable {

/// What is seen where a shot or a blow lands.
enum class ImpactEffect : std::uint8_t { None, Dust, Sparks, Blood };

} // namespace sandtable
