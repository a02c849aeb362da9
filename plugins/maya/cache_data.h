#pragma once

#include "model/core/result.h"

#include <glm/vec3.hpp>

#include <QByteArray>
#include <map>
#include <vector>

namespace sandtable::maya {

/// Maya measures time in ticks.
constexpr int ticksPerSecond = 6000;

/// A channel's points by tick.
using Samples = std::map<int, std::vector<glm::vec3>>;

/// Adds the vector channels of a .mc or .mcx file to `channels`, by name. The file may be 32-bit or
/// 64-bit, and hold one sample or many. On failure, the samples before the damage have been added.
Status readData(const QByteArray& bytes, std::map<QString, Samples>& channels);

} // namespace sandtable::maya
