#pragma once

namespace sandtable {

/// How a soldier holds himself at a firing position.
enum class Stance { Standing, Kneeling, Prone, Other, None };

/// The share of his height that a soldier keeps in that stance.
inline float statureOf(Stance stance) {
    return stance == Stance::Kneeling ? 0.65F : stance == Stance::Prone ? 0.25F : 1;
}

} // namespace sandtable
