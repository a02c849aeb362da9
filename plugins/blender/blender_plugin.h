#pragma once

#include "model/formats/format.h"

#include <QObject>

namespace sandtable::blender {

/// Exports a battle as a Python script that builds it in Blender, with the data that it reads.
class Plugin : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<Format> formats() const override;
};

} // namespace sandtable::blender
