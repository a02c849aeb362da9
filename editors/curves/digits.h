#pragma once

#include <QString>

namespace sandtable::editors {

/// Rounds to significant digits, as a number would be typed: 0.1, and not 0.10000000149 or -0.
inline double roundToDigits(double value, int digits = 6) {
    return QString::number(value, 'g', digits).toDouble() + 0.0;
}

} // namespace sandtable::editors
