#include "plugins/rrs/vehicle_settings.h"

#include "model/core/text.h"

namespace sandtable::rrs {
namespace {

constexpr Range withinVehicle{-1000, 1000};

glm::vec3 fromConfigAxes(glm::vec3 point) {
    return {-point.x, point.z, point.y};
}

std::optional<DriverSeat> seatOf(const CurveSet& set) {
    const VehicleSettings& settings = VehicleSettings::of(set);
    if (!settings.driver.isSet()) {
        return std::nullopt;
    }
    return DriverSeat{fromConfigAxes(*settings.driver),
                      static_cast<float>(*settings.driverHeading)};
}

bool isSameVehicle(const CurveSet& set, const CurveSet& other) {
    const Setting<FilePath>& config = VehicleSettings::of(other).config;
    return config.isSet() && config->absolute == VehicleSettings::of(set).config->absolute;
}

} // namespace

Field ModelShift::row(const QString& group) {
    return field(
        &ModelShift::shift,
        {.key = "shift",
         .label = Text::tr("Shift"),
         .help = Text::tr("The model's offset within the vehicle: to the right, ahead and up."),
         .group = group,
         .unit = Text::tr("m"),
         .range = withinVehicle});
}

std::vector<Field> VehicleSettings::fields() {
    const QString group = Text::tr("Vehicle");
    return {
        field(&VehicleSettings::vehicle,
              {.key = "vehicle",
               .label = Text::tr("Name in game"),
               .help = Text::tr("The name of the vehicle's config in the game. A name that differs "
                                "from that of the Config file makes a clone of the vehicle."),
               .group = group,
               .whenUnset = Text::tr("The set's"),
               .isFreeText = true}),
        field(&VehicleSettings::config,
              {.key = "config",
               .label = Text::tr("Config"),
               .help = Text::tr("The vehicle config in cfg/vehicles from which an add-on takes its "
                                "initial masses, brakes and module."),
               .group = group,
               .whenUnset = Text::tr("A plain one"),
               .filePatterns = "*.xml"}),
        ModelShift::row(group),
        field(&VehicleSettings::driver,
              {.key = "driver",
               .label = Text::tr("Driver's eye"),
               .help = Text::tr("The position of the driver's eye: to the right, ahead and up."),
               .group = group,
               .unit = Text::tr("m"),
               .range = withinVehicle,
               .whenUnset = Text::tr("None")}),
        field(&VehicleSettings::driverHeading,
              {.key = "driverHeading",
               .label = Text::tr("Driver faces"),
               .help = Text::tr(
                   "The direction in which the driver faces: 0 is ahead, and 180 is back."),
               .group = group,
               .unit = Text::tr("°"),
               .range = {-360, 360},
               .step = 90})};
}

VehicleLayout vehicleLayout() {
    return {.offsetOf =
                [](const Record& holder) { return fromConfigAxes(*ModelShift::of(holder).shift); },
            .seatOf = seatOf,
            .isSameVehicle = isSameVehicle,
            .seatField = "driver"};
}

} // namespace sandtable::rrs
