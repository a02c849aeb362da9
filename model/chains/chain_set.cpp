#include "model/chains/chain_set.h"

#include "model/chains/chain_problems.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

const ChainSet& setOf(const Record& record) {
    return static_cast<const ChainSet&>(record);
}

std::vector<Field> previewFields() {
    return {
        field(&ChainSet::model, {.key = "model",
                                 .label = Text::tr("Model"),
                                 .help = Text::tr("The model whose clips its chains play."),
                                 .whenUnset = Text::tr("None")}),
        field(&ChainSet::timing,
              {.key = "timing",
               .label = Text::tr("Timing"),
               .help = Text::tr("The game's ticks of 100 ms and its names; or true periods, loops "
                                "that give way at once, cross-fades and any names."),
               .choices = {{"game", Text::tr("The game's")},
                           {"smooth", Text::tr("Smooth", "timing")}}}),
        field(
            &ChainSet::fade,
            {.key = "fade",
             .label = Text::tr("Cross-fade"),
             .help = Text::tr("How long one chain takes to fade into the next, in smooth timing."),
             .unit = Text::tr("ms"),
             .range = {0, 10'000},
             .step = 50,
             .appliesTo = [](const Record& set) { return !setOf(set).targetsGame(); }}),
        field(
            &ChainSet::role,
            {.key = "role",
             .label = Text::tr("Role"),
             .help = Text::tr(
                 "Which of the game's rules makes its requests in a scenario. It is not exported."),
             .choices = {{"none", Text::tr("None")},
                         {"mobile", Text::tr("Mobile unit")},
                         {"building", Text::tr("Building")},
                         {"factory", Text::tr("Factory")},
                         {"core", Text::tr("Core or transmitter")},
                         {"frame", Text::tr("Frame", "Perimeter's base")},
                         {"portal", Text::tr("Portal")}}}),
    };
}

std::vector<Field> conductFields() {
    const auto isBuilding = [](const Record& set) { return setOf(set).isBuilding(); };
    const auto fires = [](const Record& set) {
        return *setOf(set).firesInGroup || *setOf(set).firesInRoot;
    };
    const QString weapon = Text::tr("Weapon");
    return {
        field(&ChainSet::stages,
              {.key = "stages",
               .label = Text::tr("Stages"),
               .help = Text::tr(
                   "How many of BUILD1 to BUILD8 it goes through as it is built; -1 for none."),
               .range = {-1'000'000, 1'000'000},
               .appliesTo = isBuilding}),
        field(&ChainSet::isUpgrade, {.key = "isUpgrade",
                                     .label = Text::tr("Is an upgrade"),
                                     .help = Text::tr("No stages are requested while it is built."),
                                     .appliesTo = isBuilding}),
        field(&ChainSet::disconnectAnimation,
              {.key = "disconnectAnimation",
               .label = Text::tr("Plays cut off"),
               .help = Text::tr("It goes on playing while it is disconnected."),
               .appliesTo = isBuilding}),
        field(&ChainSet::firesInGroup,
              {.key = "firesInGroup",
               .label = Text::tr("FIRE group"),
               .help = Text::tr("A shot waits for the chain FIRE in the group FIRE."),
               .group = weapon}),
        field(&ChainSet::firesInRoot,
              {.key = "firesInRoot",
               .label = Text::tr("FIRE in root"),
               .help = Text::tr("A shot waits for the chain FIRE in the first group."),
               .group = weapon}),
        field(&ChainSet::cyclesFire, {.key = "cyclesFire",
                                      .label = Text::tr("Cycles"),
                                      .help = Text::tr("FIRE goes on for as long as it fires."),
                                      .group = weapon,
                                      .appliesTo = fires}),
        field(&ChainSet::showsReload,
              {.key = "showsReload",
               .label = Text::tr("Shows reload"),
               .help = Text::tr("With FIRE in the root, PRODUCTION plays while it reloads."),
               .group = weapon,
               .appliesTo = fires}),
        field(&ChainSet::waitsUntilReady,
              {.key = "waitsUntilReady",
               .label = Text::tr("Waits"),
               .help = Text::tr("It fires only once the root has played SWITCHED_ON."),
               .group = weapon,
               .appliesTo = fires}),
    };
}

bool targetsGame(const Record& set) {
    return setOf(set).targetsGame();
}

/// What an export leaves as the entry has it, while it is unset.
template <class T> Field entryField(Setting<T> ChainSet::*member, FieldInfo info) {
    info.whenUnset = Text::tr("As in the entry");
    info.isTyped = true;
    info.appliesTo = targetsGame;
    return field(member, info);
}

std::vector<Field> weaponFields() {
    const auto flag = [](Setting<bool> ChainSet::*member, const char* key, const QString& label,
                         const char* word) {
        return entryField(member, {.key = key,
                                   .label = label,
                                   .help = Text::tr("The weapon's flag %1.").arg(word),
                                   .group = Text::tr("Weapon")});
    };
    const QString aim = Text::tr("Aim");
    const auto node = [&](Setting<QString> ChainSet::*member, const char* key, const QString& label,
                          const QString& help) {
        return entryField(
            member, {.key = key,
                     .label = label,
                     .help = help,
                     .group = aim,
                     .namesNode = member == &ChainSet::yawNode || member == &ChainSet::pitchNode});
    };
    return {
        flag(&ChainSet::needsCharge, "needsCharge", Text::tr("Needs charge"), "WEAPON_NEED_CHARGE"),
        flag(&ChainSet::forgetsTarget, "forgetsTarget", Text::tr("Forgets target"),
             "WEAPON_CLEAN_TARGET_AFTER_FIRE"),
        flag(&ChainSet::holdsFire, "holdsFire", Text::tr("Holds its fire"),
             "WEAPON_DISABLE_DEFENCIVE_ATTACK"),
        flag(&ChainSet::ignoresField, "ignoresField", Text::tr("Ignores fields"),
             "WEAPON_IGNORE_FIELD"),
        flag(&ChainSet::unloads, "unloads", Text::tr("Unloads if off"),
             "WEAPON_UNLOAD_WHEN_DISABLED"),
        node(&ChainSet::yawNode, "yawNode", Text::tr("Turret"),
             Text::tr("The model's node that turns, such as group bashnia.")),
        node(&ChainSet::pitchNode, "pitchNode", Text::tr("Barrel"),
             Text::tr("The model's node that tips, such as group dulo.")),
        node(&ChainSet::logicYawNode, "logicYawNode", Text::tr("Logic turret"),
             Text::tr("The logic model's node that turns, without the word logic.")),
        node(&ChainSet::logicPitchNode, "logicPitchNode", Text::tr("Logic barrel"),
             Text::tr("The logic model's node that tips, without the word logic.")),
        node(&ChainSet::targetingNode, "targetingNode", Text::tr("Shots from"),
             Text::tr("The logic model's node along which shots leave, without the word logic.")),
        field(&ChainSet::target,
              {.key = "target",
               .label = Text::tr("Target"),
               .help = Text::tr(
                   "What the preview aims at; drag it in the Model dock. It is not exported."),
               .group = aim,
               .range = {-modelReach, modelReach},
               .whenUnset = Text::tr("Ahead"),
               .appliesTo = targetsGame})};
}

std::vector<Field> originFields() {
    const auto typed = [&](Setting<QString> ChainSet::*member, const char* key,
                           const QString& label, const QString& help, const QString& whenUnset) {
        return field(member, {.key = key,
                              .label = label,
                              .help = help,
                              .group = Text::tr("In the game"),
                              .whenUnset = whenUnset,
                              .isTyped = true,
                              .appliesTo = targetsGame});
    };
    return {
        field(&ChainSet::library, {.key = "library",
                                   .label = Text::tr("Library"),
                                   .help = Text::tr("The file that it is written into."),
                                   .group = Text::tr("In the game"),
                                   .whenUnset = Text::tr("None"),
                                   .appliesTo = targetsGame}),
        typed(&ChainSet::entry, "entry", Text::tr("Entry"),
              Text::tr("The unit that it is written as, such as SOLDIER or FRAME@EXODUS0."),
              Text::tr("Its name")),
        typed(&ChainSet::copyOf, "copyOf", Text::tr("Copy of"),
              Text::tr("The entry whose other fields, such as its price and its armour, it takes."),
              Text::tr("Its own")),
        typed(&ChainSet::modelName, "modelName", Text::tr("Model's path"),
              Text::tr("Where the game finds its model, from the game's folder."),
              Text::tr("As in the entry")),
        typed(&ChainSet::logicName, "logicName", Text::tr("Logic's path"),
              Text::tr("The same for its logic model."), Text::tr("As in the entry")),
        entryField(&ChainSet::boundRadius,
                   {.key = "boundRadius",
                    .label = Text::tr("Bound radius"),
                    .help = Text::tr("Unless it is 0, the game scales the model so that its logic "
                                     "bound has this radius."),
                    .group = Text::tr("In the game"),
                    .range = {-1e9, 1e9}}),
        entryField(&ChainSet::boundScale,
                   {.key = "boundScale",
                    .label = Text::tr("Bound scale"),
                    .help = Text::tr("Where the radius is 0, the game scales the model by this."),
                    .group = Text::tr("In the game"),
                    .range = {-1e9, 1e9},
                    .step = 0.1}),
    };
}

std::vector<Field> setFields() {
    std::vector<Field> fields = previewFields();
    std::ranges::move(conductFields(), std::back_inserter(fields));
    std::ranges::move(weaponFields(), std::back_inserter(fields));
    std::ranges::move(originFields(), std::back_inserter(fields));
    return fields;
}

} // namespace

const RecordType& ChainLibrary::recordType() {
    static const RecordType type{
        .element = "library",
        .label = Text::tr("Library"),
        .pluralLabel = Text::tr("Libraries"),
        .create = createRecord<ChainLibrary>,
        .fields = {field(&ChainLibrary::file,
                         {.key = "file",
                          .label = Text::tr("Game file"),
                          .help = Text::tr("Where it lies in the game, for Write Back."),
                          .whenUnset = Text::tr("None"),
                          .filePatterns = "*"}),
                   field(&ChainLibrary::original,
                         {.key = "original",
                          .label = Text::tr("Original"),
                          .help = Text::tr(
                              "A copy of that file, into which an export splices the changes."),
                          .whenUnset = Text::tr("None")}),
                   field(&ChainLibrary::written,
                         {.key = "written",
                          .label = Text::tr("Written back"),
                          .help = Text::tr(
                              "The entries that Write Back has changed. A mod still holds them."),
                          .whenUnset = Text::tr("None"),
                          .isTyped = true})}};
    return type;
}

const RecordType& Situation::recordType() {
    static const RecordType type{
        .element = "situation",
        .label = Text::tr("Situation"),
        .create = createRecord<Situation>,
        .fields =
            {field(&Situation::tick,
                   {.key = "tick",
                    .label = Text::tr("Tick"),
                    .help = Text::tr("It holds in the preview from this tick of 100 ms on."),
                    .range = {1, lastScriptedTick}}),
             field(&Situation::moving,
                   {.key = "moving",
                    .label = Text::tr("Moving"),
                    .help = Text::tr("It is on its way. A Frame is in the air.")}),
             field(
                 &Situation::firing,
                 {.key = "firing",
                  .label = Text::tr("Firing"),
                  .help = Text::tr("It has a target, and shoots again a second after each shot.")}),
             field(&Situation::charging,
                   {.key = "charging",
                    .label = Text::tr("Charging"),
                    .help = Text::tr(
                        "A weapon reloads. A core fills in five seconds, and otherwise drains.")}),
             field(&Situation::producing,
                   {.key = "producing",
                    .label = Text::tr("Producing"),
                    .help = Text::tr("A factory or a Frame lets out a unit every four seconds.")}),
             field(&Situation::connected,
                   {.key = "connected",
                    .label = Text::tr("Connected"),
                    .help = Text::tr("It has power. A portal has a Frame at it.")}),
             field(&Situation::built, {.key = "built",
                                       .label = Text::tr("Built"),
                                       .help = Text::tr("The share of a building that stands."),
                                       .range = {0, 1},
                                       .step = 0.05})},
        .isListed = false};
    return type;
}

const RecordType& ChainSet::recordType() {
    static const RecordType type{
        .element = "chainSet",
        .label = Text::tr("Chain set"),
        .pluralLabel = Text::tr("Chain sets"),
        .create = createRecord<ChainSet>,
        .fields = setFields(),
        .childTypes = {&ChainGroup::recordType(), &Situation::recordType()},
        .check = [](const Record& set, const Record&, Diagnostics& problems) {
            append(problems, problemsOfGraphs(setOf(set)));
        }};
    return type;
}

std::vector<const ChainSet*> ChainSet::belligerentsIn(const Record& project) const {
    std::vector<const ChainSet*> others = project.all<ChainSet>();
    std::erase_if(others, [&, unit = key().section('@', 0, 0)](const ChainSet* other) {
        return other->id == id || other->library->name != library->name ||
               other->key().section('@', 0, 0) != unit;
    });
    return others;
}

} // namespace sandtable
