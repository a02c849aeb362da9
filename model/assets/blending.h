#pragma once

namespace sandtable {

enum class Blending {
    Opaque,
    Cutout, ///< Clear where alpha is under the cutoff, and opaque elsewhere.
    Blend,
    Add,
    Subtract,
};

} // namespace sandtable
