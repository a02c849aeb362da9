#pragma once

#include <cstdint>

/// Input that exceeds one of these limits is refused at once, with a message that names the limit.
namespace sandtable::limits {

constexpr int units = 2'000'000;
constexpr int frames = 1'000'000;
constexpr std::int64_t fileMebibytes = 512;
constexpr std::int64_t fileBytes = fileMebibytes << 20;
/// The size of a model's vertices and keys once they are unpacked.
constexpr std::int64_t modelMebibytes = 1024;
constexpr int scatterItems = 1'000'000;
constexpr int groundLayers = 8;
constexpr int soundSeconds = 60;
constexpr int nesting = 256;
constexpr int imageSide = 16'385;

} // namespace sandtable::limits
