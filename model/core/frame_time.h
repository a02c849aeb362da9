#pragma once

#include <QString>
#include <cmath>

// Records keep times in seconds, so that they mean the same at any frame rate.
namespace sandtable {

/// The first frame that is not before that time.
inline int frameAtTime(double seconds, double fps) {
    return static_cast<int>(std::ceil(seconds * fps - 1e-6));
}

/// In whole milliseconds, and such that `frameAtTime` gives the frame back.
inline double timeOfFrame(int frame, double fps) {
    return std::floor(frame * 1000.0 / fps + 1e-6) / 1000;
}

/// Minutes and seconds to a tenth, as "1:05.3".
inline QString timeText(double seconds) {
    const auto tenths = static_cast<qint64>(std::floor(seconds * 10 + 1e-6));
    return QString("%1:%2.%3")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(tenths % 10);
}

} // namespace sandtable
