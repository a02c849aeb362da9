#pragma once

#include <QString>
#include <cmath>

// Records keep times in seconds, so that they mean the same at any frame rate.
namespace sandtable {

/// Returns the first frame at or after the given time.
inline int frameAtTime(double seconds, double fps) {
    return static_cast<int>(std::ceil(seconds * fps - 1e-6));
}

/// Returns a frame's time in seconds, rounded down to a millisecond so that `frameAtTime` gives the
/// frame back.
inline double timeOfFrame(int frame, double fps) {
    return std::floor(frame * 1000.0 / fps + 1e-6) / 1000;
}

/// Formats a time as minutes and seconds to a tenth, such as "1:05.3".
inline QString timeText(double seconds) {
    const auto tenths = static_cast<qint64>(std::floor(seconds * 10 + 1e-6));
    return QString("%1:%2.%3")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(tenths % 10);
}

} // namespace sandtable
