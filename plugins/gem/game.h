#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Describes the folder layout of Men of War.
inline const Game& game() {
    static const Game own{.key = "gem",
                          .title = "Men of War",
                          .landmarks = {"resource"},
                          .suffixes = {".def", ".mdl"},
                          .installFolder = "mods/%1",
                          .archiveSuffix = ".pak",
                          .globalSuffix = ".def",
                          .addonMarker = "mod.info",
                          .steamNames = {"Men of War*", "Call to Arms*"}};
    return own;
}

} // namespace sandtable::gem
