#include "plugins/perimeter/chains/entry_settings.h"

#include "model/core/record_tree.h"
#include "plugins/perimeter/chains/attributes.h"
#include "plugins/perimeter/chains/entry_field.h"
#include "plugins/perimeter/new_unit.h"

namespace sandtable::perimeter {
namespace {

EntryId entryIdOf(const ChainSet& set) {
    const QString key = entryKeyOf(set);
    return {.unit = key.section('@', 0, 0), .faction = key.section('@', 1)};
}

QString keyFor(const EntryId& id) {
    return id.faction.isEmpty() ? id.unit : id.unit + '@' + id.faction;
}

bool shareLibrary(const ChainSet& a, const ChainSet& b) {
    return EntrySettings::of(a).library->name == EntrySettings::of(b).library->name;
}

std::vector<const ChainSet*> otherBelligerentsOf(const ChainSet& set, const Record& project) {
    std::vector<const ChainSet*> others = project.all<ChainSet>();
    std::erase_if(others, [&, unit = entryIdOf(set).unit](const ChainSet* other) {
        return other->id == set.id || !shareLibrary(*other, set) || entryIdOf(*other).unit != unit;
    });
    return others;
}

const ChainSet* setWithId(const EntryId& id, const ChainSet& sibling, const Record& project) {
    const std::vector<const ChainSet*> sets = project.all<ChainSet>();
    const auto found = std::ranges::find_if(sets, [&, key = keyFor(id)](const ChainSet* set) {
        return entryKeyOf(*set) == key && shareLibrary(*set, sibling);
    });
    return found == sets.end() ? nullptr : *found;
}

ChainSet cloneAs(const ChainSet& original, const EntryId& id) {
    ChainSet clone = static_cast<const ChainSet&>(*copyAsNew(original));
    clone.name = keyFor(id);
    EntrySettings& settings = EntrySettings::edit(clone);
    settings.entry.set(clone.name);
    if (settings.copyOf->isEmpty()) {
        settings.copyOf.set(entryKeyOf(original));
    }
    return clone;
}

} // namespace

std::vector<Field> EntrySettings::fields() {
    const auto typed = [&](Setting<QString> EntrySettings::*member, const char* key,
                           const QString& label, const QString& help, const QString& whenUnset) {
        return field(member, {.key = key,
                              .label = label,
                              .help = help,
                              .group = Text::tr("In the game"),
                              .whenUnset = whenUnset,
                              .isFreeText = true,
                              .appliesTo = targetsGame});
    };
    return {
        field(&EntrySettings::library,
              {.key = "library",
               .label = Text::tr("Library"),
               .help = Text::tr("The library file that the chain set is written into."),
               .group = Text::tr("In the game"),
               .whenUnset = Text::tr("None"),
               .appliesTo = targetsGame}),
        typed(&EntrySettings::entry, "entry", Text::tr("Entry"),
              Text::tr("The library entry that the chain set is written as, such as SOLDIER or "
                       "FRAME@EXODUS0."),
              Text::tr("Its name")),
        typed(&EntrySettings::copyOf, "copyOf", Text::tr("Copy of"),
              Text::tr("The library entry from which this unit takes its other fields, such as "
                       "price and armour."),
              Text::tr("Its own")),
        typed(&EntrySettings::modelName, "modelName", Text::tr("Model's path"),
              Text::tr("The path of the unit's model, relative to the game's folder."),
              Text::tr("As in the entry")),
        typed(&EntrySettings::logicName, "logicName", Text::tr("Logic's path"),
              Text::tr("The path of the unit's logic model, relative to the game's folder."),
              Text::tr("As in the entry")),
        field(&EntrySettings::isOwnHologram,
              {.key = "ownHologram",
               .label = Text::tr("Own hologram"),
               .help = Text::tr("Drops the entry's further models, so that a building is shown as "
                                "its own model while it is built."),
               .group = Text::tr("In the game"),
               .whenUnset = Text::tr("With a new model"),
               .appliesTo = targetsGame}),
        entryField(&EntrySettings::boundRadius,
                   {.key = "boundRadius",
                    .label = Text::tr("Bound radius"),
                    .help = Text::tr("Unless this is 0, the game scales the model so that its "
                                     "logic bound has this radius."),
                    .group = Text::tr("In the game"),
                    .range = {-1e9, 1e9}}),
        entryField(
            &EntrySettings::boundScale,
            {.key = "boundScale",
             .label = Text::tr("Bound scale"),
             .help = Text::tr("If Bound radius is 0, the game scales the model by this factor."),
             .group = Text::tr("In the game"),
             .range = {-1e9, 1e9},
             .step = 0.1}),
    };
}

QString entryKeyOf(const ChainSet& set) {
    const QString& entry = *EntrySettings::of(set).entry;
    return entry.isEmpty() ? set.name : entry;
}

LibraryEntries libraryEntries() {
    return {.wording = {.libraryFile = Text::tr("Perimeter's Scripts/AttributeLibrary"),
                        .faction = Text::tr("Belligerent"),
                        .shareAction = Text::tr("To All Belligerents"),
                        .shareHelp = Text::tr(
                            "Give the unit's entries for the other belligerents a copy of this"),
                        .shareEdit = Text::tr("Apply to All Belligerents"),
                        .cloneHelp = Text::tr("Clone its entry onto another id or belligerent"),
                        .cloneCaution = Text::tr(
                            "Ids cannot be invented: they are compiled into the game, which takes "
                            "an unknown one for the Core. A new unit takes the place of an "
                            "existing one, for all or for one belligerent."),
                        .cloneOntoItself = Text::tr("Choose another id, belligerent or model.")},
            .unitKey = "entry",
            .factionKey = "belligerent",
            .isInLibrary =
                [](const ChainSet& set, const Record& project) {
                    return EntrySettings::of(set).library->in(project) != nullptr;
                },
            .otherFactionsOf = otherBelligerentsOf,
            .modelPathOf = [](const ChainSet& set) { return *EntrySettings::of(set).modelName; },
            .idOf = entryIdOf,
            .nameOf = keyFor,
            .setWithId = setWithId,
            .cloneAs = cloneAs,
            .useModel = useModel,
            .comparedFields =
                [] {
                    std::vector<Field> all = Attributes::derivedFields();
                    std::ranges::move(Attributes::fields(), std::back_inserter(all));
                    return all;
                }};
}

} // namespace sandtable::perimeter
