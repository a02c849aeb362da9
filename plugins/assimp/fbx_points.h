#pragma once

#include <QByteArray>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace sandtable::assimp {

/// The index of each control point of one geometry, by its position.
using NumbersByPosition = std::map<std::array<float, 3>, std::uint32_t>;

/// Returns the control points of each geometry in a binary or text FBX file. Where points coincide,
/// the first one's index is kept.
std::vector<NumbersByPosition> controlPointsInFbx(const QByteArray& bytes);

} // namespace sandtable::assimp
