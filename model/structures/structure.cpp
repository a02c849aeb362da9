#include "model/structures/structure.h"

#include "model/structures/structure_problems.h"

namespace sandtable {
namespace {

std::vector<Field> slotFields() {
    std::vector<Field> fields = placedFields();
    fields.push_back(
        field(&Slot::shown, {.key = "shown",
                             .label = Text::tr("Variant shown"),
                             .help = Text::tr("The variant shown in this slot, counted from 1; 0 "
                                              "for none. This choice is not exported."),
                             .range = {0, 1000}}));
    fields.push_back(field(
        &Slot::isLinked,
        {.key = "linked",
         .label = Text::tr("Linked"),
         .help = Text::tr(
             "The slot holds a model that was linked to the structure, and can be unlinked.")}));
    fields.push_back(field(
        &Slot::piece,
        {.key = "piece",
         .label = Text::tr("Piece"),
         .help = Text::tr("The recipe's piece that the slot's first variant is made from. Reset "
                          "this field to keep that part as it is when the model is cut again."),
         .whenUnset = Text::tr("None"),
         .isFreeText = true,
         .appliesTo = [](const Record& slot) {
             return static_cast<const Slot&>(slot).piece.isSet();
         }}));
    return fields;
}

} // namespace

const RecordType& Variant::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "variant",
            .label = Text::tr("Variant"),
            .create = createRecord<Variant>,
            .fields =
                {field(&Variant::part,
                       {.key = "part",
                        .label = Text::tr("Part"),
                        .help = Text::tr(
                            "The part that fills the slot. An empty name leaves the slot empty."),
                        .whenUnset = Text::tr("None")}),
                 field(&Variant::structure,
                       {.key = "structure",
                        .label = Text::tr("Structure"),
                        .help = Text::tr("A structure that fills the slot, in place of a part."),
                        .whenUnset = Text::tr("None"),
                        .appliesTo =
                            [](const Record& variant) {
                                return !static_cast<const Variant&>(variant).part.isSet();
                            }})},
            .caption = [](const Record& variant) {
                const auto& own = static_cast<const Variant&>(variant);
                return !own.isChosen()              ? variant.type().label
                       : own.entityName().isEmpty() ? Text::tr("Empty")
                                                    : own.entityName();
            }};
    });
}

const RecordType& Slot::recordType() {
    return perLanguage([] {
        return RecordType{.element = "slot",
                          .label = Text::tr("Slot"),
                          .pluralLabel = Text::tr("Slots"),
                          .create = createRecord<Slot>,
                          .fields = slotFields(),
                          .childTypes = {&Variant::recordType()}};
    });
}

const Variant* Slot::variant() const {
    const std::vector<const Variant*> variants = all<Variant>();
    return *shown == 0 || variants.empty()
               ? nullptr
               : variants[std::min<std::size_t>(*shown, variants.size()) - 1];
}

const RecordType& Structure::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "structure",
            .label = Text::tr("Structure"),
            .pluralLabel = Text::tr("Structures"),
            .create = createRecord<Structure>,
            .fields = entityFields(),
            .childTypes = {&CutPlan::recordType(), &Slot::recordType(), &Volume::recordType(),
                           &FixBone::recordType(), &Hold::recordType()},
            .check = [](const Record& structure, const Record& project, Diagnostics& problems) {
                // Structures may share parts.
                appendNew(problems,
                          problemsOfStructure(static_cast<const Structure&>(structure), project));
            }};
    });
}

const CutPlan* Structure::plan() const {
    const std::vector<const CutPlan*> plans = all<CutPlan>();
    return plans.empty() ? nullptr : plans.front();
}

const Slot* Structure::slotOfPiece(const QString& key) const {
    const std::vector<const Slot*> own = all<Slot>();
    const auto found = std::ranges::find(own, key, [](const Slot* slot) { return *slot->piece; });
    return found == own.end() ? nullptr : *found;
}

Slot slotFor(const QString& name, const Part& part) {
    const auto variant = std::make_shared<Variant>();
    variant->part.set({part.name});
    Slot slot;
    slot.name = name;
    slot.children = {variant};
    return slot;
}

} // namespace sandtable
