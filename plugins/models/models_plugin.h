#pragma once

#include "model/formats/format.h"

#include <QObject>

namespace sandtable::models {

/// Imports glTF, FBX, OBJ, Collada and BVH files.
class Plugin : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<Format> formats() const override;
};

} // namespace sandtable::models
