#include "plugins/perimeter/library/attribute_mapping.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "plugins/perimeter/chains/entry_settings.h"
#include "plugins/perimeter/library/field_mapping.h"

namespace sandtable::perimeter {
namespace {

constexpr const char* classPrefix = "UNIT_CLASS_";

/// Where one attribute stands in an entry.
struct AttributePlace {
    const char* key;
    QByteArray path;                      ///< The names of nested fields, joined by dots.
    std::optional<std::size_t> element{}; ///< Its index, if the field is an array.

    [[nodiscard]] const Field& field() const { return *ChainSet::recordType().field(key); }
    [[nodiscard]] QByteArray name() const { return path.mid(path.lastIndexOf('.') + 1); }
    [[nodiscard]] bool holdsClasses() const { return path == "AttackClass"; }

    /// Returns the struct that should hold the field, or null.
    [[nodiscard]] const Value* holderIn(const Archive& archive, const Value& body) const {
        const Value* holder = &body;
        for (const QByteArray& step : path.split('.').first(path.count('.'))) {
            holder = archive.field(holder, step);
        }
        return holder && holder->kind == Value::Kind::Struct ? holder : nullptr;
    }

    [[nodiscard]] const Value* valueIn(const Archive& archive, const Value& body) const {
        const Value* value = archive.field(holderIn(archive, body), name());
        if (value && element) {
            value = value->kind == Value::Kind::Array && *element < value->items.size()
                        ? &value->items[*element]
                        : nullptr;
        }
        return value && value->kind < Value::Kind::Struct ? value : nullptr;
    }
};

const std::vector<AttributePlace>& attributePlaces() {
    static const std::vector<AttributePlace> places{
        {"nameTag", "InterfaceNameTag"},
        {"targets", "AttackClass"},
        {"soldiers", "damageMolecula.elements", 0},
        {"officers", "damageMolecula.elements", 1},
        {"technicians", "damageMolecula.elements", 2},
        {"softElements", "damageMolecula.elements", 3},
        {"hardElements", "damageMolecula.elements", 4},
        {"constructionSpeed", "constructionSpeedCoeff"},
        {"productionEnergy", "productionConsumption.energy"},
        {"productionTime", "productionConsumption.time"},
        {"topSpeed", "forwardVelocity"},
        {"power", "unitDamage.mainDamage.power"},
        {"width", "unitDamage.mainDamage.width"},
        {"splashPower", "unitDamage.splashDamage.power"},
        {"splashWidth", "unitDamage.splashDamage.width"},
        {"splashRadius", "unitDamage.splashDamageRadius"},
        {"leastRange", "weaponSetup.fireRadius", 0},
        {"range", "weaponSetup.fireRadius", 1},
        {"sight", "weaponSetup.sightRadius"},
        {"reloadTime", "weaponSetup.reloadConsumption.time"},
        {"reloadEnergy", "weaponSetup.reloadConsumption.energy"},
        {"yawSpeed", "weaponSetup.controllerSetup.turnSpeed", 0},
        {"pitchSpeed", "weaponSetup.controllerSetup.turnSpeed", 1},
        {"yawFrom", "weaponSetup.controllerSetup.psiLimit", 0},
        {"yawTo", "weaponSetup.controllerSetup.psiLimit", 1},
        {"pitchFrom", "weaponSetup.controllerSetup.thetaLimit", 0},
        {"pitchTo", "weaponSetup.controllerSetup.thetaLimit", 1}};
    return places;
}

std::optional<FieldValue> readAttribute(const AttributePlace& place, const Archive& archive,
                                        const Value& body) {
    const Value* value = place.valueIn(archive, body);
    const Field& field = place.field();
    if (!value) {
        return std::nullopt;
    }
    if (field.kind == FieldKind::Text) {
        QByteArrayList classes = flagsIn(archive, value);
        classes.removeAll("0");
        const QString text = place.holdsClasses() ? QString(classes.join(' ')).remove(classPrefix)
                                                  : archive.string(value);
        return text.isNull() || !isPrintable(text) ? std::nullopt : std::optional<FieldValue>(text);
    }
    const std::optional<double> number = numberIn(
        archive[value->text], field.kind == FieldKind::Integer ? FieldMapping::Syntax::Integer
                                                               : FieldMapping::Syntax::Float);
    return number && *number >= field.range.low && *number <= field.range.high
               ? std::optional<FieldValue>(*number)
               : std::nullopt;
}

Result<QByteArray> classesText(const QString& words) {
    QByteArrayList flags;
    for (const QString& word : words.toUpper()
                                   .remove(classPrefix)
                                   .replace('|', ' ')
                                   .replace(',', ' ')
                                   .split(' ', Qt::SkipEmptyParts)) {
        if (!isName(word)) {
            return failure(
                Text::tr("the game cannot read \"%1\" as one of its names; choose one of them")
                    .arg(word));
        }
        flags << classPrefix + word.toLatin1();
    }
    return flags.isEmpty() ? QByteArray("0") : flags.join(" | ");
}

Result<QByteArray> attributeText(const AttributePlace& place, const FieldValue& value) {
    using enum FieldMapping::Syntax;
    const FieldKind kind = place.field().kind;
    return place.holdsClasses() ? classesText(fieldText(value))
                                : FieldMapping{"", &place.field(),
                                               kind == FieldKind::Text      ? String
                                               : kind == FieldKind::Integer ? Integer
                                                                            : Float}
                                      .serialize(value);
}

} // namespace

void readAttributes(const Archive& archive, const Value& body, ChainSet& set) {
    for (const AttributePlace& place : attributePlaces()) {
        place.field().set(set, readAttribute(place, archive, body));
    }
}

Status patchAttributes(Splices& splices, const Archive& archive, const Value& body,
                       const ChainSet& set) {
    for (const AttributePlace& place : attributePlaces()) {
        const std::optional<FieldValue> wanted = place.field().get(set);
        if (!wanted || wanted == readAttribute(place, archive, body)) {
            continue;
        }
        const Result<QByteArray> text = attributeText(place, *wanted);
        if (!text) {
            return Failure(text.error());
        }
        if (const Value* value = place.valueIn(archive, body)) {
            splices.replace(value->text, *text);
        } else if (const Value* holder = place.holderIn(archive, body); holder && !place.element) {
            splices.setField(*holder, "", place.name().constData(), *text);
        } else {
            return failure(
                Text::tr("the entry has no field %1; reset %2, or copy an entry that has it")
                    .arg(place.path, place.field().label));
        }
    }
    const Value* further = archive.field(&body, "additionalModelsData");
    if (*EntrySettings::of(set).isOwnHologram && further && further->kind == Value::Kind::Array &&
        !further->items.empty()) {
        splices.replace(further->text, withElements(archive, *further, {}));
    }
    return {};
}

double boundRadiusOf(const Archive& archive, const Value& body) {
    const auto numberAt = [&](const char* path, double otherwise) {
        const Value* value = AttributePlace{"", path}.valueIn(archive, body);
        return value
                   ? numberIn(archive[value->text], FieldMapping::Syntax::Float).value_or(otherwise)
                   : otherwise;
    };
    const double radius = numberAt("modelData.boundRadius", 0);
    return radius != 0 ? radius
                       : numberAt("boundRadiusOriginal", 0) * numberAt("modelData.boundScale", 1);
}

} // namespace sandtable::perimeter
