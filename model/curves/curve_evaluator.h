#pragma once

#include "model/core/branchless.h"
#include "model/curves/curve.h"
#include "model/curves/curve_state.h"
#include "model/platform/export.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <span>

// How a curve follows its signal, and what it outputs. The arithmetic is in single precision and in
// the engines' own order of operations, so that the results match theirs.
namespace sandtable {

/// A curve as one engine plays it, with that engine's defaults filled in.
struct SANDTABLE_API CurveEvaluator {
    CurveEvaluator(const Curve& source, Engine profile);

    struct Point {
        RecordId id;
        float param;
        float value;
    };

    /// Returns the curve's state just after the model has been loaded.
    [[nodiscard]] CurveState start() const;

    /// Advances the state by one frame of `dt` seconds. `values` are the values of `signalNumbers`.
    void step(CurveState& state, glm::vec3 values, float dt) const;

    /// Returns `CurveState::x` after one step of the Current engine, which changes nothing else in
    /// the state. The curve must not have a fixed signal. The function is branchless.
    [[nodiscard]] glm::vec3 smoothedSignals(glm::vec3 x, glm::vec3 values, float dt) const {
        const glm::vec3 gap = values - x;
        const bool moves = (int{std::abs(gap.x) > deadBand} | int{std::abs(gap.y) > deadBand} |
                            int{std::abs(gap.z) > deadBand}) != 0;
        const glm::vec3 moved = x + gap * std::min(duration * dt, 1.0F);
        const auto along = [&](int axis) {
            return select(type == CurveType::Visible, values[axis],
                          select(moves, moved[axis], x[axis]));
        };
        return {along(0), along(1), along(2)};
    }

    /// Returns the param at which the curve is sampled in this state.
    [[nodiscard]] float input(const CurveState& state) const;

    /// Returns the curve's value at the param `x`, with the engine's clamping at the ends.
    [[nodiscard]] float valueAt(float x) const;

    /// Returns the angle, distance, brightness or time in the clip. None while the curve leaves its
    /// node alone.
    [[nodiscard]] std::optional<float> output(const CurveState& state) const;

    /// For a rotation or a translation, returns the matrix that multiplies the node's rest matrix
    /// from the right.
    [[nodiscard]] glm::mat4 motionBy(float amount) const;

    /// Returns the lowest and the highest param of the points, or 0 and 1 unless those differ.
    [[nodiscard]] std::pair<float, float> span() const;

    Curve curve;
    Engine engine;
    CurveType type;
    std::array<std::optional<int>, 3> signalNumbers;
    float duration;
    /// The time constant of a Legacy model animation. If the curve has none, binding sets it to the
    /// clip's length.
    double seconds;
    glm::vec3 axis; ///< Of length 1 or 0, except for a Legacy translation.
    std::vector<Point> points;

private:
    static constexpr float deadBand = 0.00001F;

    [[nodiscard]] float interpolated(float x) const;
    void stepLegacy(CurveState& state, float signal, float dt) const;
};

/// The Legacy engine skips every frame that is longer than this many seconds.
constexpr float longestLegacyFrame = 0.04F;

} // namespace sandtable
