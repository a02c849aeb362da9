#pragma once

namespace sandtable {

/// The acceleration of a fall, in m/s².
constexpr float gravity = 9.81F;

} // namespace sandtable
