#pragma once

#include "model/formats/format.h"

#include <QObject>

namespace sandtable::vat {

/// Exports a battle as vertex animation textures and tracks, with players for the web and Godot.
class Plugin : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<Format> formats() const override;
};

} // namespace sandtable::vat
