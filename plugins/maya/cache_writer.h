#pragma once

#include "model/core/output_files.h"

#include <glm/glm.hpp>

namespace sandtable::maya {

/// Ticks between the samples of a cache that we write: 30 a second, from tick 0.
constexpr int ticksPerSample = 200;

/// Writes `path`.xml and `path`.mc: a one-file cache with one channel of float positions. `samples`
/// must not be empty.
Status writeCache(const QString& path, const QByteArray& shape,
                  const std::vector<std::vector<glm::vec3>>& samples, OutputFiles& output);

} // namespace sandtable::maya
