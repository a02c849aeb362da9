#pragma once

#include "model/formats/format.h"

#include <QObject>

namespace sandtable::rrs {

/// Reads and writes Russian Railway Simulator's animation configs, vehicle configs and .osgt
/// models.
class Plugin : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<Format> formats() const override;
    [[nodiscard]] std::vector<RecordExtension> recordExtensions() const override;
};

} // namespace sandtable::rrs
