#include "plugins/gem/units.h"

#include "model/units/team_coloring.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/model_entity.h"
#include "plugins/gem/soldier.h"
#include "plugins/gem/vehicle_rig.h"

#include <QRegularExpression>

namespace sandtable::gem {
namespace {

/// The game has no hit points. A vehicle of 20 t with 30 mm at the front of its hull gets the
/// preset's health, and others get it in proportion to the root of both.
double healthOf(const ModelEntity& vehicle, const UnitTemplate& preset) {
    static const QRegularExpression front(R"((?:body|armor)\(\s*(\d+))");
    constexpr double usualArmor = 30;
    constexpr double thinnestArmor = 5;
    const double armor =
        std::max(thinnestArmor, front.match(*vehicle.armor).captured(1).toDouble());
    const double mass = vehicle.mass.isSet() ? *vehicle.mass / *preset.mass : 1;
    return std::max(1.0, std::round(*preset.health * std::sqrt(mass * armor / usualArmor)));
}

/// Sets one of the unit's numbers, within its range.
void setNumber(UnitTemplate& unit, const QString& key, double value) {
    const Field& field = *unit.type().field(key);
    assign(unit, field, std::clamp(hundredths(value), field.range.low, field.range.high));
}

void useVehicleSettings(UnitTemplate& unit, const ModelEntity& vehicle) {
    constexpr double secondsPerHour = 3600;
    setNumber(unit, "health", healthOf(vehicle, unit));
    if (vehicle.mass.isSet()) {
        setNumber(unit, "mass", *vehicle.mass);
    }
    if (vehicle.maxSpeed.isSet()) {
        setNumber(unit, "speed", *vehicle.maxSpeed * 1000 / secondsPerHour);
    }
    if (vehicle.startTime.isSet()) {
        setNumber(unit, "acceleration", *unit.speed / *vehicle.startTime);
    }
    if (vehicle.turnTime.isSet()) {
        setNumber(unit, "turnRate", 360 / *vehicle.turnTime);
    }
    if (vehicle.turretSpeed.isSet()) {
        setNumber(unit, "turretRate", *vehicle.turretSpeed);
    }
    unit.wreck = vehicle.wreck;
    setNumber(unit, "strikeAt", 0); // The clip `fire` is the recoil.
}

void armWithLastWeapon(UnitTemplate& unit, const UnitSource& source) {
    const std::vector<const ModelRecord*> models = source.project.all<ModelRecord>();
    const auto weapon = std::find_if(models.rbegin(), models.rend(), [](const ModelRecord* model) {
        return ModelEntity::is(*model, EntityRole::Weapon);
    });
    if (const AssemblyPtr assembly =
            weapon == models.rend() ? nullptr : source.assemblyOf(**weapon);
        assembly && assembly->model) {
        arm(unit, **weapon, *assembly->model);
    }
}

std::optional<UnitPreset> gamePresetOf(const UnitSource& source) {
    if (ModelEntity::is(source.record, EntityRole::Vehicle)) {
        return UnitPreset::Vehicle;
    }
    return isSoldier(boneNamesOf(source.model())) ? std::optional(UnitPreset::Riflemen)
                                                  : std::nullopt;
}

void complete(NewUnit& made, const UnitSource& source) {
    if (gamePresetOf(source)) {
        // The game's units wear their nation's colours already. A team material without a name
        // tints nothing.
        made.unit.children.push_back(std::make_shared<TeamMaterial>());
    }
    if (isSoldier(boneNamesOf(source.model()))) {
        useSoldierClips(made.unit, source.model());
        armWithLastWeapon(made.unit, source);
    } else if (ModelEntity::is(source.record, EntityRole::Vehicle)) {
        useVehicleSettings(made.unit, ModelEntity::of(source.record));
        if (const auto entity = originalOf(source.record).and_then(Definition::read)) {
            addVehicleRig(made, **entity, source.model());
        }
    }
}

} // namespace

GameUnits gameUnits() {
    return {.presetOf = gamePresetOf, .complete = complete};
}

} // namespace sandtable::gem
