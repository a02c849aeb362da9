#pragma once

#include "model/geometry/interpolation.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <vector>

namespace sandtable {

enum class Interpolation { Linear, Step };

/// An animated value, as keys in order of time, in seconds. Outside its keys it holds the end
/// values.
template <class T> struct Track {
    std::vector<float> times;
    std::vector<T> values;
    Interpolation interpolation = Interpolation::Linear;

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
        const float start = times[next - 1];
        return interpolate(values[next - 1], values[next],
                           (seconds - start) / (times[next] - start));
    }
};

} // namespace sandtable
