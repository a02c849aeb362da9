#pragma once

#include "model/formats/format.h"

#include <QObject>

namespace sandtable::perimeter {

/// The plugin for the game Perimeter: its AttributeLibrary, its M3D and L3D models, and mods.
class Plugin : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<Format> formats() const override;
    [[nodiscard]] std::vector<RecordExtension> recordExtensions() const override;
};

} // namespace sandtable::perimeter
