#pragma once

#include <QByteArray>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace sandtable::assimp {

using NumbersByPosition = std::map<std::array<float, 3>, std::uint32_t>;

/// The control points of each geometry in a binary or text FBX. Of those that coincide, the first
/// stands for all.
std::vector<NumbersByPosition> controlPointsInFbx(const QByteArray& bytes);

} // namespace sandtable::assimp
