#pragma once

#include "plugins/models/common/reading.h"

namespace sandtable::models::gltf {

enum class Version { One, Two };

/// Reads a .gltf or .glb file's bytes into `reading`. A file of version 1, which is another format
/// altogether, is only recognised.
Version read(const QByteArray& bytes, Reading& reading);

} // namespace sandtable::models::gltf
