#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Describes Perimeter's folders and files to the host.
inline const Game& game() {
    static const Game own{.key = "perimeter",
                          .title = "Perimeter",
                          .landmarks = {"Scripts/AttributeLibrary"},
                          .suffixes = {"AttributeLibrary", "AttributeLibraryCampaign", "Extra",
                                       "ExtraCampaign", ".m3d"},
                          .installFolder = "mods/%1",
                          .addonMarker = "mod.ini",
                          .steamNames = {"Perimeter*"}};
    return own;
}

} // namespace sandtable::perimeter
