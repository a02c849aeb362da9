#pragma once

namespace sandtable {

/// A soldier's posture at a firing position.
enum class Stance { Standing, Kneeling, Prone, Other, None };

/// Returns the fraction of full height that a soldier has in the stance.
inline float statureOf(Stance stance) {
    return stance == Stance::Kneeling ? 0.65F : stance == Stance::Prone ? 0.25F : 1;
}

} // namespace sandtable
