#include "model/geometry/trigonometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sandtable {
namespace {

constexpr double radiansInDegree = std::numbers::pi / 180;

/// The ratios of successive terms in the Taylor series of the cosine (`odd` is 0) or the sine (1),
/// the last first.
template <int odd> constexpr std::array<double, 8> termRatios() {
    std::array<double, 8> ratios{};
    for (int term = 1; term <= 8; ++term) {
        ratios[8 - term] = 1.0 / ((2 * term - 1 + odd) * (2 * term + odd));
    }
    return ratios;
}

/// Sums one of those series for an angle within 45° of 0.
template <int odd> double taylorSeries(double radians) {
    static constexpr std::array<double, 8> ratios = termRatios<odd>();
    double sum = 1;
    for (const double ratio : ratios) {
        sum = 1 - radians * radians * ratio * sum;
    }
    return odd == 1 ? radians * sum : sum;
}

double sineAfterQuarterTurns(double degrees, int addedTurns) {
    const double turns = std::floor(degrees / 90 + 0.5);
    const double rest = (degrees - 90 * turns) * radiansInDegree;
    const double quadrant = turns + addedTurns - 4 * std::floor((turns + addedTurns) / 4);
    const double value =
        quadrant == 1 || quadrant == 3 ? taylorSeries<0>(rest) : taylorSeries<1>(rest);
    return quadrant < 2 ? value : 0 - value;
}

/// Returns the angle in degrees for a tangent within tan 22.5° of 0.
double smallArcTangent(double tangent) {
    double sum = 0;
    for (int power = 41; power > 0; power -= 2) {
        sum = 1.0 / power - tangent * tangent * sum;
    }
    return tangent * sum / radiansInDegree;
}

} // namespace

double sine(double degrees) {
    return sineAfterQuarterTurns(degrees, 0);
}

double cosine(double degrees) {
    return sineAfterQuarterTurns(degrees, 1);
}

double arcTangent(double y, double x) {
    const double lesser = std::min(std::abs(x), std::abs(y));
    const double greater = std::max(std::abs(x), std::abs(y));
    if (greater == 0) {
        return 0;
    }
    double degrees = lesser > (std::numbers::sqrt2 - 1) * greater
                         ? 45 + smallArcTangent((lesser - greater) / (lesser + greater))
                         : smallArcTangent(lesser / greater);
    degrees = std::abs(y) > std::abs(x) ? 90 - degrees : degrees;
    degrees = x < 0 ? 180 - degrees : degrees;
    return y < 0 ? -degrees : degrees;
}

} // namespace sandtable
