#pragma once

namespace sandtable {

/// How a material's colour combines with what is behind it.
enum class Blending {
    Opaque,
    Cutout, ///< Transparent where alpha is under the cutoff, and opaque elsewhere.
    Blend,
    Add,
    Subtract,
};

} // namespace sandtable
