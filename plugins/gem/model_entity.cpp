#include "plugins/gem/model_entity.h"

#include "model/core/text.h"
#include "plugins/gem/armor.h"
#include "plugins/gem/joints.h"
#include "plugins/gem/soldier.h"

namespace sandtable::gem {
namespace {

constexpr Range positive{0.001, 1e9};

/// A number of a vehicle's definition.
struct NumberKey {
    Setting<double> ModelEntity::*member;
    QByteArray key;
    bool isLocomotion = true; ///< It stands in `Locomotion`, and not in the outer block.
};

const std::vector<NumberKey>& numberKeys() {
    static const std::vector<NumberKey> keys{
        {&ModelEntity::mass, "mass", false},    {&ModelEntity::maxSpeed, "MaxSpeed"},
        {&ModelEntity::startTime, "StartTime"}, {&ModelEntity::brakeTime, "BrakeTime"},
        {&ModelEntity::turnTime, "TurnTime"},   {&ModelEntity::turnRadius, "TurnRadius"}};
    return keys;
}

/// Returns the blocks that may hold the number. The game merges them, and later keys win.
std::vector<const Item*> holdersOf(const NumberKey& number, const Definition& entity) {
    if (!number.isLocomotion) {
        return {&entity.body()};
    }
    std::vector<const Item*> blocks;
    for (const Item* chassis : entity.body().all(u"chassis")) {
        std::ranges::copy(chassis->all(u"locomotion"), std::back_inserter(blocks));
    }
    return blocks;
}

const Item* lastKeyOf(const NumberKey& number, const Definition& entity) {
    const Item* last = nullptr;
    for (const Item* holder : holdersOf(number, entity)) {
        const Item* own = holder->last(QString(number.key).toLower());
        last = own ? own : last;
    }
    return last;
}

/// Changes the value alone if the file has the key, and otherwise adds a key that overrides it.
void writeNumber(const NumberKey& number, const Setting<double>& value, const Definition& entity,
                 Patch& patch) {
    const Item* old = lastKeyOf(number, entity);
    const QByteArray key = '{' + number.key + ' ' + formatNumbers({*value}) + '}';
    if (!value.isSet()) {
        patch.remove(*old);
    } else if (old && old->items.size() == 1 && old->items.front().ownSyntax) {
        patch.replace(old->items.front(), formatNumbers({*value}));
    } else if (const std::vector<const Item*> holders = holdersOf(number, entity);
               !holders.empty() && holders.back()->ownSyntax) {
        patch.append(*holders.back(), key);
    } else {
        patch.append(entity.body(), "{Chassis {Locomotion " + key + "}}");
    }
}

void writeTurretSpeed(double degrees, const Definition& entity, Patch& patch) {
    const QByteArray key = "{speed " + formatNumbers({degrees / degreesPerBoneSpeed}) + '}';
    const Item* block = entity.body().last(u"bone", "turret");
    if (block && block->ownSyntax) {
        patch.clear(*block, u"speed2");
        patch.set(*block, u"speed", key);
    } else {
        patch.append(entity.body(), "{bone \"turret\" " + key + '}');
    }
}

std::optional<EntityRole> roleOf(const Definition& entity) {
    if (entity.isFrame() || !entity.skeleton.hasMeshes()) {
        return std::nullopt;
    }
    if (isSoldier(entity.skeleton.names())) {
        return EntityRole::Soldier;
    }
    if (entity.body().last(u"chassis")) {
        return EntityRole::Vehicle;
    }
    return entity.body().last(u"extender", "stuff") ? std::optional(EntityRole::Weapon)
                                                    : std::nullopt;
}

Field vehicleNumber(Setting<double> ModelEntity::*member, FieldInfo info) {
    info.range = positive;
    return field(member, info);
}

Status writeSettings(const ModelEntity& now, const Definition& entity, Patch& patch) {
    const ModelEntity old = ModelEntity::in(entity).value_or(now);
    for (const NumberKey& number : numberKeys()) {
        if (old.*number.member != now.*number.member) {
            writeNumber(number, now.*number.member, entity, patch);
        }
    }
    if (now.turretSpeed.isSet() && old.turretSpeed != now.turretSpeed) {
        // The key would stop the game on any other bone.
        if (!revoluteOf(entity.skeleton.find("turret"), entity)) {
            return failure(
                Text::tr("its model has no revolute bone named turret; reset the turret's speed"));
        }
        writeTurretSpeed(*now.turretSpeed, entity, patch);
    }
    return *old.armor == *now.armor ? Status() : writeArmor(entity, *now.armor, patch);
}

} // namespace

std::vector<Field> ModelEntity::fields() {
    std::vector<Field> rows;
    appendGroup(
        rows, Text::tr("Vehicle in the game"),
        {vehicleNumber(&ModelEntity::mass, {.key = "mass",
                                            .label = Text::tr("Mass"),
                                            .help = Text::tr("The vehicle's mass in the game."),
                                            .unit = Text::tr("kg"),
                                            .step = 100}),
         field(&ModelEntity::armor,
               {.key = "armor",
                .label = Text::tr("Armour"),
                .help = Text::tr("The game's armour macro with its thicknesses in millimetres, "
                                 "such as armor_light turret(25 20 15 10) body(22 20 15 10)."),
                .isFreeText = true}),
         vehicleNumber(&ModelEntity::maxSpeed,
                       {.key = "maxSpeed",
                        .label = Text::tr("Top speed"),
                        .help = Text::tr("The vehicle's top speed in a single-player game."),
                        .unit = Text::tr("km/h")}),
         vehicleNumber(&ModelEntity::startTime,
                       {.key = "startTime",
                        .label = Text::tr("To top speed"),
                        .help = Text::tr("The time from a standstill to the top speed."),
                        .unit = Text::tr("s")}),
         vehicleNumber(&ModelEntity::brakeTime,
                       {.key = "brakeTime",
                        .label = Text::tr("To a stop"),
                        .help = Text::tr("The time from the top speed to a standstill."),
                        .unit = Text::tr("s")}),
         vehicleNumber(&ModelEntity::turnTime,
                       {.key = "turnTime",
                        .label = Text::tr("Full circle"),
                        .help = Text::tr("The time in which the vehicle turns a full circle."),
                        .unit = Text::tr("s")}),
         vehicleNumber(&ModelEntity::turnRadius,
                       {.key = "turnRadius",
                        .label = Text::tr("Turning radius"),
                        .help = Text::tr("The radius on which the vehicle turns."),
                        .unit = Text::tr("m")}),
         vehicleNumber(&ModelEntity::turretSpeed,
                       {.key = "turretSpeed",
                        .label = Text::tr("Turret speed"),
                        .help = Text::tr("How fast the bone named turret turns."),
                        .unit = Text::tr("°/s")}),
         field(&ModelEntity::wreck,
               {.key = "wreck",
                .label = Text::tr("Wreck"),
                .help = Text::tr("The burnt-out hulk, which Make Unit gives to the unit. The game "
                                 "finds its own by name.")})});
    for (Field& row : rows) {
        row.whenUnset = row.kind == FieldKind::Number ? Text::tr("The game's") : Text::tr("None");
        row.appliesTo = [](const Record& record) { return is(record, EntityRole::Vehicle); };
    }
    rows.push_back(
        field(&ModelEntity::role, {.key = "entity",
                                   .label = Text::tr("Entity"),
                                   .help = Text::tr("What the model's definition is to the game."),
                                   .choices = {{"vehicle", Text::tr("Vehicle", "preset")},
                                               {"soldier", Text::tr("Soldier")},
                                               {"weapon", Text::tr("Weapon")}},
                                   .whenUnset = Text::tr("None"),
                                   .appliesTo = [](const Record&) { return false; }}));
    return rows;
}

std::optional<ModelEntity> ModelEntity::in(const Definition& entity) {
    const std::optional<EntityRole> found = roleOf(entity);
    if (!found) {
        return std::nullopt;
    }
    ModelEntity settings;
    settings.role.set(*found);
    if (*found != EntityRole::Vehicle) {
        return settings;
    }
    const auto setIfValid = [](Setting<double>& setting, double value) {
        if (value >= positive.low && value <= positive.high) {
            setting.set(value);
        }
    };
    for (const NumberKey& number : numberKeys()) {
        const Item* key = lastKeyOf(number, entity);
        setIfValid(settings.*number.member, key ? key->numbers(1).front() : 0);
    }
    setIfValid(settings.turretSpeed, hundredths(revoluteOf(entity.skeleton.find("turret"), entity)
                                                    .value_or(Revolute())
                                                    .rate.value_or(0)));
    if (const std::optional<QString> call = armorOf(entity)) {
        settings.armor.set(*call);
    }
    return settings;
}

Result<EntityFiles> patched(EntityFiles files, const ModelEntity& settings) {
    return Definition::read(std::move(files))
        .and_then([&](const std::shared_ptr<Definition>& entity) {
            Patch patch(entity->definition);
            return writeSettings(settings, *entity, patch)
                .and_then([&] { return patch.bytes(); })
                .map([&](const QByteArray& bytes) {
                    entity->files.put(entity->definition.key, bytes);
                    return entity->files;
                });
        });
}

} // namespace sandtable::gem
