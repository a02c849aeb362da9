#pragma once

#include "model/geometry/interpolation.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <vector>

namespace sandtable {

enum class Interpolation {
    Linear,
    Step,
    Cubic, ///< A Hermite spline, as in glTF.
};

/// An animated value, as keys in order of time, in seconds. Outside its keys it holds the end
/// values.
template <class T> struct Track {
    std::vector<float> times;
    std::vector<T> values;
    Interpolation interpolation = Interpolation::Linear;
    /// For a cubic track, the change per second as it arrives at each key and as it leaves it.
    std::vector<T> inTangents{};
    std::vector<T> outTangents{};

    void add(float seconds, T value) {
        times.push_back(seconds);
        values.push_back(std::move(value));
    }

    [[nodiscard]] float end() const { return times.empty() ? 0 : times.back(); }

    /// Samples the track. An empty track gives `otherwise`.
    [[nodiscard]] T at(float seconds, T otherwise = {}) const {
        if (times.empty()) {
            return otherwise;
        }
        const auto next = static_cast<std::size_t>(
            std::upper_bound(times.begin(), times.end(), seconds) - times.begin());
        if (next == 0 || next == times.size()) {
            return next == 0 ? values.front() : values.back();
        }
        if (interpolation == Interpolation::Step) {
            return values[next - 1];
        }
        const float fraction = (seconds - times[next - 1]) / (times[next] - times[next - 1]);
        if constexpr (requires(T value) { value* fraction; }) {
            if (interpolation == Interpolation::Cubic) {
                return onSpline(next - 1, fraction);
            }
        }
        return interpolate(values[next - 1], values[next], fraction);
    }

    /// Drops each key that repeats the keys on both sides of it. A constant track keeps one key.
    void dropRepeatedKeys() {
        Track kept{{}, {}, interpolation};
        for (std::size_t key = 0; key < times.size(); ++key) {
            const bool differsFromNext = key + 1 < times.size() && values[key] != values[key + 1];
            if (key == 0 || values[key] != values[key - 1] || differsFromNext) {
                kept.add(times[key], values[key]);
            }
        }
        *this = std::move(kept);
    }

    bool operator==(const Track&) const = default;

private:
    [[nodiscard]] T onSpline(std::size_t key, float t) const {
        const float span = times[key + 1] - times[key];
        const float eased = t * t * (3 - 2 * t);
        const T value = values[key] * (1 - eased) + values[key + 1] * eased +
                        outTangents[key] * (span * t * (1 - t) * (1 - t)) +
                        inTangents[key + 1] * (span * t * t * (t - 1));
        if constexpr (std::is_same_v<T, glm::quat>) {
            return glm::normalize(value);
        } else {
            return value;
        }
    }
};

} // namespace sandtable
