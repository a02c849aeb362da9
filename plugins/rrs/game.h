#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Describes the folder layout of Russian Railway Simulator.
inline const Game& game() {
    static const Game own{.key = "rrs",
                          .title = "Russian Railway Simulator",
                          .landmarks = {"cfg/vehicles", "data/animations"},
                          .suffixes = {".xml", ".osgt", ".gltf", ".glb"},
                          .steamNames = {"Russian Railway*", "RRS*"}};
    return own;
}

} // namespace sandtable::rrs
