#pragma once

#include "model/units/unit_presets.h"

class QWidget;

namespace sandtable::editors {

/// Asks how a unit fights, with one preset chosen already. Returns none if the user cancels.
std::optional<UnitPreset> askForPreset(QWidget* parent, const QString& title, UnitPreset likeliest);

} // namespace sandtable::editors
