#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Describes the folder layout of Men of War.
inline const Game& game() {
    static const Game own{.key = "gem",
                          .title = "Men of War",
                          .landmarks = {"resource"},
                          .suffixes = {".def", ".mdl"},
                          .installFolder = "resource/entity/%1",
                          .archiveSuffix = ".pak",
                          .globalSuffix = ".def"};
    return own;
}

} // namespace sandtable::gem
