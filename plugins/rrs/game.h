#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

inline const Game& game() {
    static const Game own{.key = "rrs",
                          .title = "Russian Railway Simulator",
                          .landmarks = {"cfg/vehicles", "data/animations"},
                          .suffixes = {".xml", ".osgt", ".gltf", ".glb"}};
    return own;
}

} // namespace sandtable::rrs
