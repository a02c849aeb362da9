#pragma once

#include "model/formats/format.h"

#include <QObject>

/// Exports how many units are alive on each frame, as CSV.
class SurvivorsPlugin : public QObject, public sandtable::FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SANDTABLE_PLUGIN_IID)
    Q_INTERFACES(sandtable::FormatPlugin)

public:
    [[nodiscard]] std::vector<sandtable::Format> formats() const override;
};
