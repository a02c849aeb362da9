#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"

namespace sandtable {

/// The battle's light, sky, air and surroundings. Nothing in it changes the fight.
struct SANDTABLE_API Environment : RecordOf<Environment> {
    static const RecordType& recordType();

    Setting<double> sunElevation{46};
    Setting<double> sunHeading{-53};
    Setting<QColor> sky{QColor(0x4a, 0x85, 0xd6)}; ///< Unset follows the sun's elevation.
    Setting<double> cloud{0.3};
    Setting<double> haze{0.45};
    Setting<double> exposure{0};
    Setting<double> wind{1.5};
    Setting<double> windHeading{70};
    Setting<double> horizonHills{30};
};

/// A time of day, with the weather that goes with it.
struct LightPreset {
    const char* key;
    QString label;
    double sunElevation;
    double sunHeading;
    double cloud;
    double haze;
    double exposure;

    SANDTABLE_API void applyTo(Environment& environment) const;
};

/// The presets from dawn to dusk, and then those for bad weather.
SANDTABLE_API std::vector<LightPreset> lightPresets();

} // namespace sandtable
