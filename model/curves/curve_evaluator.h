#pragma once

#include "model/core/branchless.h"
#include "model/curves/curve.h"
#include "model/curves/curve_state.h"
#include "model/platform/export.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <span>

// How a curve follows its signal and what that gives. It is all in single precision, and in the
// engines' own order of operations, so that the results are theirs.
namespace sandtable {

/// A curve as one engine plays it, with that engine's defaults filled in.
struct SANDTABLE_API CurveEvaluator {
    CurveEvaluator(const Curve& source, Engine profile);

    struct Point {
        RecordId id;
        float param;
        float value;
    };

    /// As it is when the model has been loaded.
    [[nodiscard]] CurveState start() const;

    /// One frame of `dt` seconds. `values` are those of `signalNumbers`.
    void step(CurveState& state, glm::vec3 values, float dt) const;

    /// The same for the Current engine, of whose state only `x` changes. The signal must not be
    /// fixed. It takes no branch.
    [[nodiscard]] glm::vec3 followed(glm::vec3 x, glm::vec3 values, float dt) const {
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

    /// What it reads its points at.
    [[nodiscard]] float input(const CurveState& state) const;

    /// What its points give there, with the engine's limits at the ends.
    [[nodiscard]] float valueAt(float x) const;

    /// The angle, distance, brightness, or place in the clip. None while the node is left alone.
    [[nodiscard]] std::optional<float> output(const CurveState& state) const;

    /// For a rotation or a translation: what follows the node's rest matrix.
    [[nodiscard]] glm::mat4 motionBy(float amount) const;

    /// The lowest and the highest of its params; 0 and 1 unless those differ.
    [[nodiscard]] std::pair<float, float> span() const;

    Curve curve;
    Engine engine;
    CurveType type;
    std::array<std::optional<int>, 3> signalNumbers;
    float duration;
    double
        seconds; ///< A Legacy model animation's. Binding gives it its clip's length if it has none.
    glm::vec3 axis; ///< Of length 1 or 0, but for a Legacy translation.
    std::vector<Point> points;

private:
    static constexpr float deadBand = 0.00001F;

    [[nodiscard]] float interpolated(float x) const;
    void stepLegacy(CurveState& state, float signal, float dt) const;
};

/// Legacy skips every frame that is longer than this.
constexpr float longestLegacyFrame = 0.04F;

} // namespace sandtable
