#include "plugins/rrs/vehicle_settings.h"

#include "model/core/text.h"
#include "plugins/rrs/game_paths.h"

namespace sandtable::rrs {
namespace {

constexpr Range withinVehicle{-1000, 1000};

glm::vec3 fromConfigAxes(glm::vec3 point) {
    return {-point.x, point.z, point.y};
}

std::vector<DriverSeat> seatsOf(const CurveSet& set) {
    const VehicleSettings& settings = VehicleSettings::of(set);
    std::vector<DriverSeat> seats;
    for (const auto& [eye, heading] : {std::pair(settings.driver, settings.driverHeading),
                                       {settings.secondDriver, settings.secondHeading}}) {
        if (eye.isSet()) {
            seats.push_back({fromConfigAxes(*eye), static_cast<float>(*heading)});
        }
    }
    return seats;
}

bool hasSeveralCabs(const Record& set) {
    return *static_cast<const CurveSet&>(set).engine == Engine::Current;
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
        field(&VehicleSettings::module,
              {.key = "module",
               .label = Text::tr("Module"),
               .help = Text::tr("The library that simulates the vehicle. It decides the number of "
                                "axles, and which signals turn the wheels."),
               .group = group,
               .choices = {{"freightcar", Text::tr("Wagon (freightcar)")},
                           {"passcar", Text::tr("Coach (passcar)")},
                           {"vl60k", "VL60k"},
                           {"vl60pk", "VL60pk"},
                           {"ep1m", "EP1m"},
                           {"own", Text::tr("Your own")}},
               .whenUnset = Text::tr("The Config's")}),
        field(&VehicleSettings::ownModule,
              {.key = "ownModule",
               .label = Text::tr("Its name"),
               .help =
                   Text::tr("The name of your module's library, without a prefix or an extension."),
               .group = group,
               .whenUnset = Text::tr("The vehicle's"),
               .isFreeText = true,
               .appliesTo = [](const Record& set) { return *of(set).module == Module::Own; }}),
        field(&VehicleSettings::header,
              {.key = "header",
               .label = Text::tr("Its header"),
               .help = Text::tr(
                   "The C++ header of the module's signals, with which the curves are compared."),
               .group = group,
               .whenUnset = Text::tr("None"),
               .filePatterns = "*.h *.hpp"}),
        field(&VehicleSettings::title,
              {.key = "title",
               .label = Text::tr("Train's title"),
               .help = Text::tr("The name under which the game's launcher offers the vehicle."),
               .group = group,
               .whenUnset = Text::tr("The vehicle's"),
               .isFreeText = true}),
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
               .step = 90}),
        field(&VehicleSettings::secondDriver,
              {.key = "secondDriver",
               .label = Text::tr("Second cab's eye"),
               .help = Text::tr("The driver's eye in the second cab. If the Config has two cabs "
                                "and this is unset, it mirrors the first."),
               .group = group,
               .unit = Text::tr("m"),
               .range = withinVehicle,
               .whenUnset = Text::tr("None"),
               .appliesTo = hasSeveralCabs}),
        field(&VehicleSettings::secondHeading,
              {.key = "secondHeading",
               .label = Text::tr("It faces"),
               .help = Text::tr(
                   "The direction in which the driver faces: 0 is ahead, and 180 is back."),
               .group = group,
               .unit = Text::tr("°"),
               .range = {-360, 360},
               .step = 90,
               .appliesTo = [](const Record& set) {
                   return hasSeveralCabs(set) && of(set).secondDriver.isSet();
               }})};
}

QString vehicleNameOf(const CurveSet& set) {
    const QString& vehicle = *VehicleSettings::of(set).vehicle;
    return fileNameFor(vehicle.isEmpty() ? set.name : vehicle);
}

VehicleLayout vehicleLayout() {
    return {.offsetOf =
                [](const Record& holder) { return fromConfigAxes(*ModelShift::of(holder).shift); },
            .seatsOf = seatsOf,
            .isSameVehicle = isSameVehicle,
            .seatField = "driver"};
}

} // namespace sandtable::rrs
