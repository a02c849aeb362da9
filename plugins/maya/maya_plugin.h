#pragma once

#include "model/formats/format.h"

#include <QObject>

namespace sandtable::maya {

/// Reads Maya geometry caches as clips, and a folder of caches with their mesh as a unit. Exports a
/// battle as a MEL script that builds a scene.
class Plugin : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<Format> formats() const override;
};

} // namespace sandtable::maya
