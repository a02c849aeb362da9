#pragma once

#include "plugins/gem/definition.h"

#include <numbers>

namespace sandtable::gem {

/// The degrees a second that a `speed` of 1 means on a bone: 50 radians.
constexpr double degreesPerBoneSpeed = 50 * 180 / std::numbers::pi;

/// A `revolute` bone, which turns about its own Z. The definition overrides what the model says.
struct Revolute {
    const Bone* bone = nullptr;
    std::optional<Range> limits{}; ///< Degrees. None means all round.
    std::optional<double> rate{};  ///< Degrees a second.
};

/// Returns the bone as a revolute one, or none if it is null or of another type.
std::optional<Revolute> revoluteOf(const Bone* bone, const Definition& entity);

/// Returns a number from the bone's `parameters`, such as its `Radius`.
std::optional<double> parameterOf(const Bone& bone, const QString& name);

} // namespace sandtable::gem
