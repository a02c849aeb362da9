#pragma once

#include <QString>
#include <cmath>

namespace sandtable {

/// Minutes and seconds to a tenth, as "1:05.3".
inline QString timeText(double seconds) {
    const auto tenths = static_cast<qint64>(std::floor(seconds * 10 + 1e-6));
    return QString("%1:%2.%3")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(tenths % 10);
}

} // namespace sandtable
