#pragma once

#include "model/core/result.h"

#include <glm/vec3.hpp>

#include <QByteArray>
#include <map>
#include <vector>

namespace sandtable::maya {

/// Maya's unit of time.
constexpr int ticksPerSecond = 6000;

/// A channel's points by tick.
using Samples = std::map<int, std::vector<glm::vec3>>;

/// Adds the vector channels of a .mc or .mcx file, of either width and layout, by their names.
/// If it fails, the samples that came before the fault have been added.
Status readData(const QByteArray& bytes, std::map<QString, Samples>& channels);

} // namespace sandtable::maya
