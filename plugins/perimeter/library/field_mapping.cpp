#include "plugins/perimeter/library/field_mapping.h"

#include "model/chains/chain_set.h"
#include "model/core/language.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <bit>

namespace sandtable::perimeter {
namespace {

using enum FieldMapping::Syntax;

/// Returns the value, or none if it equals what an unset field means. A nullable field keeps every
/// value, since an empty string is not the null string.
std::optional<FieldValue> unlessDefault(const FieldMapping& mapping, const FieldValue& value) {
    const bool isNullable = mapping.isOptional || qstrcmp(mapping.name, "groupName") == 0;
    const bool isZero =
        mapping.syntax == Identifier && value == FieldValue(QString(mapping.defaultName));
    return mapping.field && !isNullable && (isZero || value == mapping.field->fallback)
               ? std::nullopt
               : std::optional(value);
}

std::optional<FieldValue> valueFromText(const FieldMapping& mapping, const QString& text) {
    if (mapping.syntax != Identifier) {
        return text.isNull() ? std::nullopt : unlessDefault(mapping, text);
    }
    return unlessDefault(mapping, text.isEmpty() ? QString(mapping.defaultName)
                                  : text.startsWith(mapping.word)
                                      ? text.mid(qsizetype(qstrlen(mapping.word)))
                                      : text);
}

} // namespace

std::optional<double> numberIn(QByteArrayView text, FieldMapping::Syntax syntax) {
    bool isRead = false;
    double number = 0;
    if (syntax == Boolean && (text == QByteArrayView("true") || text == QByteArrayView("false"))) {
        return text.startsWith('t') ? 1 : 0;
    }
    if (syntax != Float) {
        number = text.toInt(&isRead, 0);
    } else if (text.startsWith('X')) {
        number =
            std::bit_cast<float>(static_cast<std::uint32_t>(text.sliced(1).toLongLong(&isRead)));
    } else {
        number = text.toDouble(&isRead);
    }
    return isRead && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

const Value* FieldMapping::findIn(const Archive& archive, const Value& owner) const {
    return archive.field(*within ? archive.field(&owner, within) : &owner, name);
}

Result<std::optional<FieldValue>> FieldMapping::read(const Archive& archive,
                                                     const Value& owner) const {
    const Value* value = findIn(archive, owner);
    if (syntax == Flag) {
        return flagsIn(archive, value).contains(word) ? std::optional<FieldValue>(true)
                                                      : std::nullopt;
    }
    if (!value) {
        return syntax == Identifier ? unlessDefault(*this, QString(defaultName)) : std::nullopt;
    }
    const auto refuse = [&](const QString& wanted) {
        return failure(Text::tr("%1 should be %2; correct it").arg(name, wanted), {},
                       archive.lineOf(value->text.begin));
    };
    if (syntax == String || syntax == Path || syntax == Identifier) {
        const QString text = archive.string(value);
        if (value->kind >= Value::Kind::Struct || !isPrintable(text)) {
            return refuse(Text::tr("a name on one line"));
        }
        return valueFromText(*this, text);
    }
    const std::optional<double> number = numberIn(archive[value->text], syntax);
    const bool isFlag = syntax == Boolean || syntax == IntegerFlag;
    if (!number || (!isFlag && (*number < field->range.low || *number > field->range.high))) {
        return refuse(syntax == Float     ? Text::tr("a number")
                      : syntax == Boolean ? Text::tr("true or false")
                                          : Text::tr("a whole number"));
    }
    return unlessDefault(*this, isFlag ? FieldValue(*number != 0) : FieldValue(*number));
}

std::optional<FieldValue> FieldMapping::valueOf(const Record& record) const {
    const std::optional<FieldValue> value = field ? field->get(record) : record.name;
    return value ? unlessDefault(*this, *value) : std::nullopt;
}

Result<QByteArray> FieldMapping::serialize(const std::optional<FieldValue>& value) const {
    const FieldValue given = value.value_or(field ? field->fallback : QString());
    const QString text = fieldText(given);
    switch (syntax) {
    case String:
    case Path: return !value && qstrcmp(name, "chainName") != 0 ? QByteArray("0") : quoted(text);
    case Identifier:
        if (value && !isName(text)) {
            return failure(
                (text.contains('"')
                     ? Text::tr("the name %1 holds a quote, which the game cannot read; remove it")
                     : Text::tr(
                           "the game cannot read \"%1\" as one of its names; choose one of them"))
                    .arg(text));
        }
        return word + (value ? text.toLatin1() : QByteArray(defaultName));
    case Float: {
        // The game's reader takes nine decimals at most.
        static const QRegularExpression trailingZeros("0+$");
        return QString::number(std::get<double>(given), 'f', 9).remove(trailingZeros).toLatin1();
    }
    case IntegerFlag: return QByteArray(std::get<bool>(given) ? "1" : "0");
    default: return text.toLatin1();
    }
}

const std::vector<FieldMapping>& mappingsOf(const RecordType& type) {
    const auto own = [&](const char* key) { return type.field(key); };
    if (&type == &Chain::recordType()) {
        return perLanguage([&] {
            return std::vector<FieldMapping>{
                {"chainID", nullptr, Identifier, "CHAIN_", "NONE"},
                {"chainName", own("clip"), String},
                {"phase", own("phase"), Float},
                {"period", own("period"), Integer},
                {"begin", own("begin"), Identifier, "CHAIN_NODE_", "NONE"},
                {"end", own("end"), Identifier, "CHAIN_NODE_", "NONE"},
                {"periodDeviation", own("periodDeviation"), Integer},
                {"enableReverse", own("enableReverse"), IntegerFlag},
                {"soundID", own("sound"), Identifier, "SOUND_", "EVENT_NONE"}};
        });
    }
    if (&type == &ChainGroup::recordType()) {
        return perLanguage([&] {
            return std::vector<FieldMapping>{
                {"groupID", nullptr, Identifier, "ANIMATION_GROUP_", "ROOT"},
                {"groupName", own("node"), String},
                {"setPhaseRecursive", own("setPhaseRecursive"), Boolean}};
        });
    }
    const auto flag = [&](const char* key, const char* word, bool isOptional = false) {
        return FieldMapping{"flags", own(key), Flag, word, "", "weaponSetup", isOptional};
    };
    return perLanguage([&] {
        return std::vector<FieldMapping>{
            {"modelName", own("modelName"), Path, "", "", "modelData", true},
            {"logicName", own("logicName"), Path, "", "", "modelData", true},
            {"boundScale", own("boundScale"), Float, "", "", "modelData", true},
            {"boundRadius", own("boundRadius"), Float, "", "", "modelData", true},
            {"MakingChainNum", own("stages"), Integer},
            {"isUpgrade", own("isUpgrade"), Boolean},
            {"disconnectAnimation", own("disconnectAnimation"), Boolean},
            flag("firesInGroup", "WEAPON_HAS_FIRE_CONTROLLER"),
            flag("firesInRoot", "WEAPON_ROOT_FIRE_ANIMATION"),
            flag("cyclesFire", "WEAPON_CYCLE_FIRE_ANIMATION"),
            flag("showsReload", "WEAPON_CHARGE_ANIMATION"),
            flag("waitsUntilReady", "WEAPON_READY_ANIMATION"),
            flag("needsCharge", "WEAPON_NEED_CHARGE", true),
            flag("forgetsTarget", "WEAPON_CLEAN_TARGET_AFTER_FIRE", true),
            flag("holdsFire", "WEAPON_DISABLE_DEFENCIVE_ATTACK", true),
            flag("ignoresField", "WEAPON_IGNORE_FIELD", true),
            flag("unloads", "WEAPON_UNLOAD_WHEN_DISABLED", true)};
    });
}

const char* listNameOf(const RecordType& owner) {
    return &owner == &ChainSet::recordType() ? "animationDataTable" : "chains";
}

QByteArrayList flagsIn(const Archive& archive, const Value* value) {
    QByteArrayList flags =
        value ? archive[value->text].toByteArray().replace('|', ' ').simplified().split(' ')
              : QByteArrayList();
    flags.removeAll(QByteArray());
    return flags;
}

} // namespace sandtable::perimeter
