#include "model/placement/army_key.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/placement/placement.h"
#include "model/units/unit_state.h"

namespace sandtable {
namespace {

/// Returns a key's field for one of the army's traits, with the trait's label, unit and range.
template <class T>
Field keyFor(Setting<T> ArmyKey::*member, const std::vector<Field>& fields, const QString& key) {
    FieldInfo info = *std::ranges::find(fields, key, &Field::key);
    info.inherited = false;
    return field(member, info);
}

std::vector<Field> changeFields() {
    const std::vector<Field> traits = withTraitFields({});
    std::vector<Choice> states = unitStateChoices();
    states.push_back({"free", Text::tr("By the rules again")});
    const auto move = [](Setting<double> ArmyKey::*member, const QString& axis) {
        return field(
            member,
            {.key = "move" + axis,
             .label = Text::tr("Move %1").arg(axis),
             .help = Text::tr("Moves the army or soldier this far along %1, at once.").arg(axis),
             .unit = Text::tr("m"),
             .range = {-100'000, 100'000}});
    };
    return {
        field(&ArmyKey::team, {.key = "team",
                               .label = Text::tr("Team"),
                               .help = Text::tr("The team that the army or soldier switches to.")}),
        field(&ArmyKey::state,
              {.key = "state",
               .label = Text::tr("State"),
               .help = Text::tr("Keeps the army or soldier in this state. Dead is final."),
               .choices = states}),
        keyFor(&ArmyKey::speed, traits, "speed"),
        keyFor(&ArmyKey::sight, traits, "sight"),
        keyFor(&ArmyKey::range, traits, "range"),
        field(&ArmyKey::heading,
              {.key = "heading",
               .label = Text::tr("Heading"),
               .help = Text::tr("The direction in which the army or soldier faces, and marches "
                                "until an enemy is in sight."),
               .unit = Text::tr("°"),
               .range = {-3600, 3600},
               .step = 5}),
        keyFor(&ArmyKey::altitude, traits, "altitude"),
        keyFor(&ArmyKey::isStatic, traits, "static"),
        field(&ArmyKey::isProtected,
              {.key = "protected",
               .label = Text::tr("Protected"),
               .help = Text::tr("The army or soldier takes no damage from hits.")}),
        field(&ArmyKey::isHidden, {.key = "hidden",
                                   .label = Text::tr("Hidden"),
                                   .help = Text::tr("Leaves the army or soldier out of pictures "
                                                    "and exports. Hidden units still fight.")}),
        move(&ArmyKey::moveX, "X"),
        move(&ArmyKey::moveZ, "Z"),
        field(&ArmyKey::clip, {.key = "clip",
                               .label = Text::tr("Clip"),
                               .help = Text::tr("A clip of the model that the army or soldier "
                                                "plays. It changes only what is seen.")}),
        field(&ArmyKey::loops,
              {.key = "loop",
               .label = Text::tr("Loop"),
               .help = Text::tr(
                   "The clip repeats until a later key names another clip, or turns this off.")})};
}

std::vector<Field> keyFields() {
    std::vector<Field> fields{
        timeField(Text::tr("When the changes start.")),
        field(
            &ArmyKey::soldier,
            {.key = "soldier",
             .label = Text::tr("Soldier"),
             .help = Text::tr(
                 "The soldier that the key applies to, by number within the army, counted from 0."),
             .range = {0, limits::units},
             .whenUnset = Text::tr("The whole army")})};
    for (Field& row : changeFields()) {
        row.group = Text::tr("Changes");
        row.whenUnset = Text::tr("Unchanged");
        fields.push_back(std::move(row));
    }
    return fields;
}

QString captionOf(const Record& record) {
    const auto& key = static_cast<const ArmyKey&>(record);
    QStringList changes;
    for (const Field& row : key.type().fields) {
        const std::optional<FieldValue> value = row.group.isEmpty() ? std::nullopt : row.get(key);
        if (!value) {
            continue;
        }
        const QString text = fieldText(*value);
        changes << (row.key.startsWith("move") ? Text::tr("Moved")
                    : !row.choices.empty()
                        ? std::ranges::find(row.choices, text, &Choice::key)->label
                    : row.kind != FieldKind::Flag ? row.label + ' ' + text
                    : std::get<bool>(*value)      ? row.label
                                                  : Text::tr("Not %1").arg(row.label.toLower()));
    }
    changes.removeDuplicates();
    const QString all = changes.isEmpty() ? key.type().label : changes.join(", ");
    return key.soldierIndex() ? Text::tr("%2, no. %1").arg(QString::number(*key.soldier), all)
                              : all;
}

} // namespace

const RecordType& ArmyKey::recordType() {
    return perLanguage([] {
        return RecordType{.element = "key",
                          .label = Text::tr("Key"),
                          .pluralLabel = Text::tr("Keys"),
                          .create = createRecord<ArmyKey>,
                          .fields = keyFields(),
                          .caption = captionOf};
    });
}

} // namespace sandtable
