#pragma once

#include <QImage>

namespace sandtable {

inline bool isRed(QRgb pixel) {
    return qRed(pixel) > 90 && 2 * qRed(pixel) > 3 * std::max(qGreen(pixel), qBlue(pixel)) + 30 &&
           qGreen(pixel) < 140;
}

inline bool isBlue(QRgb pixel) {
    return qBlue(pixel) > 90 && qBlue(pixel) > 2 * qRed(pixel) && qBlue(pixel) > qGreen(pixel) + 40;
}

inline bool isGrass(QRgb pixel) {
    return qGreen(pixel) >= qRed(pixel) - 10 && qGreen(pixel) > qBlue(pixel) + 10;
}

/// Whether the pixel has the colour that marks a selection.
inline bool isAmber(QRgb pixel) {
    return qRed(pixel) > 235 && std::abs(qGreen(pixel) - 199) < 15 && qBlue(pixel) < 95;
}

/// Returns the mean absolute difference per colour channel, from 0 to 255, over the first image's
/// area.
inline double meanDifference(const QImage& one, const QImage& other) {
    double sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const auto gap = [&](int (*channel)(QRgb)) {
                return std::abs(channel(one.pixel(x, y)) - channel(other.pixel(x, y)));
            };
            sum += gap(qRed) + gap(qGreen) + gap(qBlue);
        }
    }
    return sum / 3 / one.width() / one.height();
}

inline int countPixels(const QImage& image, bool (*matches)(QRgb)) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += matches(image.pixel(x, y)) ? 1 : 0;
        }
    }
    return count;
}

} // namespace sandtable
