#pragma once

#include "plugins/models/fbx/objects.h"

namespace sandtable::models::fbx {

/// One animated number of an FBX file, with stepped, linear and cubic keys. Times are in seconds.
class AnimationCurve {
public:
    AnimationCurve(const Object& object, double ticksPerSecond, Reading& reading);

    [[nodiscard]] bool isEmpty() const { return m_keys.empty(); }
    [[nodiscard]] double start() const { return m_keys.front().time; }
    [[nodiscard]] double end() const { return m_keys.back().time; }

    /// Evaluates the curve, which must not be empty. Outside its keys it holds the end values.
    [[nodiscard]] double at(double time) const;

    /// Adds the times, between `from` and `to`, at which the curve must be sampled for linear
    /// interpolation to follow it: its keys, both sides of each step, and every `spacing` seconds
    /// where it changes between keys that are more than a `frame` apart.
    void addSampleTimes(double from, double to, double frame, double spacing,
                        std::vector<double>& times) const;

private:
    /// A key, with the shape of the span that follows it.
    struct Key {
        double time = 0;
        double value = 0;
        std::uint32_t flags = 0;
        double outSlope = 0;
        double nextInSlope = 0;
        glm::dvec2 weights{1.0 / 3}; ///< The lengths of the span's two tangents, as shares of it.
        double tension = 0;
        double continuity = 0;
        double bias = 0;
    };

    void solveTangents();
    /// Returns the slopes, arriving and leaving, that a key with automatic tangents has.
    [[nodiscard]] glm::dvec2 automaticSlopes(std::size_t index) const;

    std::vector<Key> m_keys;
};

} // namespace sandtable::models::fbx
