#include "model/document/cut_edits.h"

#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/document/usages.h"
#include "model/structures/entity_imports.h"
#include "model/structures/holding.h"
#include "model/structures/part_edits.h"

namespace sandtable {
namespace {

/// Returns the part of the slot's first variant, or null if the project has no such part.
const Part* firstPartOf(const Slot* slot, const Project& project) {
    const std::vector<const Variant*> variants =
        slot ? slot->all<Variant>() : std::vector<const Variant*>();
    return variants.empty() ? nullptr : variants.front()->part->in(project);
}

void reshape(Part& part, const Part& fresh) {
    const Shape* own = Shape::in(part.shape);
    const Shape& shape = *Shape::in(fresh.shape);
    Shape renamed = own ? *own : Shape();
    if (!renamed.pieces.empty()) {
        renamed.pieces.front().name = shape.pieces.front().name;
    }
    if (shape.equals(renamed)) {
        return; // The shape is unchanged, so manual edits to the volumes and the wreck stay.
    }
    std::vector<Volume> volumes;
    for (const Volume* volume : fresh.all<Volume>()) {
        volumes.push_back(*volume);
    }
    part.model = fresh.model;
    part.shape = fresh.shape;
    part.debris = part.wreck.isSet() ? part.debris : fresh.debris;
    replaceContactVolumes(part, volumes);
}

void addPiece(Project& project, const Structure& structure, const Part& part, const Slot& place) {
    addRecord(project, part);
    Slot slot = slotFor(place.name, *findRecord<Part>(project, part.id));
    slot.setMatrix(converted(place.matrix(), Space::Metres, *structure.space));
    slot.piece = place.piece;
    addRecord(project, slot, structure.id);
}

void dropPiece(Project& project, const Project& before, const Structure& structure,
               const Slot& slot, const CutParts& cut) {
    const Part* part = firstPartOf(&slot, before);
    QString key = *slot.piece;
    for (std::size_t steps = 0; steps < cut.merged.size() && cut.merged.contains(key); ++steps) {
        key = cut.merged.at(key);
    }
    const Slot* mergedSlot = key == *slot.piece ? nullptr : structure.slotOfPiece(key);
    if (const Part* mergedPart = firstPartOf(mergedSlot, before); mergedPart && part) {
        const glm::mat4 move = converted(glm::inverse(mergedSlot->matrix()) * slot.matrix(),
                                         *structure.space, *part->space);
        changeRecord(project, mergedPart->id,
                     [&](Record& own) { mergePartInto(static_cast<Part&>(own), *part, move); });
    }
    removeRecord(project, slot.id);
    const Record* left = part ? findRecord(project, part->id) : nullptr;
    if (left && usersOf({left}, project).empty()) {
        removeRecord(project, left->id);
    }
}

/// Gives a firing position to each opening in a part that is new, or whose shape has changed.
void addFiringPositions(Project& project, const Project& before, RecordId structure,
                        const std::vector<Opening>& openings) {
    for (Opening opening : openings) {
        const Project now = project;
        const Supports supports{FlatStructure(*findRecord<Structure>(now, structure), now)};
        // The wall's innermost layer is in a part's volume, and its outer skin is not.
        const std::vector<int> members =
            supports.membersAt(opening.centre - opening.outward * (opening.size.z / 2 - 0.02F), 0);
        const Part* part = members.empty() ? nullptr : supports.members()[members.front()].part();
        const Part* old = part ? findRecord<Part>(before, part->id) : nullptr;
        if (part && (!old || old->shape->data != part->shape->data)) {
            opening.member = members.front();
            addFiringPosition(project, supports.flat, opening);
        }
    }
}

} // namespace

void applyCut(Project& project, RecordId structure, const CutParts& cut) {
    const Project before = project;
    const Structure& old = *findRecord<Structure>(before, structure);
    for (std::size_t index = 0; index < cut.parts.size(); ++index) {
        if (const Part* part = firstPartOf(old.slotOfPiece(*cut.places[index].piece), before)) {
            changeRecord(project, part->id,
                         [&](Record& own) { reshape(static_cast<Part&>(own), cut.parts[index]); });
        }
    }
    for (const Slot* slot : old.all<Slot>()) {
        const auto isOwn = [&](const Slot& place) { return *place.piece == *slot->piece; };
        if (slot->piece.isSet() && std::ranges::none_of(cut.places, isOwn)) {
            dropPiece(project, before, old, *slot, cut);
        }
    }
    for (std::size_t index = 0; index < cut.parts.size(); ++index) {
        if (!old.slotOfPiece(*cut.places[index].piece)) {
            addPiece(project, old, cut.parts[index], cut.places[index]);
        }
    }
    changeRecord(project, structure, [&](Record& own) {
        const auto erase = [&](const RecordType& type) {
            std::erase_if(own.children,
                          [&](const RecordPtr& child) { return &child->type() == &type; });
        };
        if (!old.plan() || old.model.isSet()) {
            // The frame's walls are now parts, so the structure no longer matches any file.
            static_cast<Structure&>(own).model = {};
            pluginBehaviour<EntityImports>().forgetOrigin(own);
            erase(Volume::recordType());
        }
        erase(CutPlan::recordType());
        own.children.insert(own.children.begin(), cut.plan.clone());
    });
    reseatBones(project,
                Supports(FlatStructure(*findRecord<Structure>(project, structure), project)),
                Supports(FlatStructure(old, before)));
    addFiringPositions(project, before, structure, cut.openings);
}

void renamePieces(Project& project, const Structure& structure, const QString& from,
                  const QString& to) {
    forEachRecord(structure, [&](const Record& record) {
        const Field* field =
            record.type().field(dynamic_cast<const Slot*>(&record) ? "piece" : "pieces");
        const std::optional<FieldValue> list = field ? field->get(record) : std::nullopt;
        const QStringList keys = list ? parseKeyList(fieldText(*list)) : QStringList();
        QStringList renamed;
        for (const QString& key : keys) {
            renamed << QString('/' + key + '/')
                           .replace('/' + from + '/', '/' + to + '/')
                           .sliced(1)
                           .chopped(1);
        }
        if (renamed != keys) {
            setField(project, record.id, *field, renamed.join("; "));
        }
    });
}

RecordId addVariant(Project& project, RecordId slot, const Part& part) {
    addRecord(project, part);
    Variant variant;
    variant.part.set({findRecord(project, part.id)->name});
    addRecord(project, variant, slot);
    return variant.id;
}

} // namespace sandtable
