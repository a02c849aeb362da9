#include "plugins/gem/description.h"

#include "model/battle/battle.h"
#include "model/structures/flat_structure.h"
#include "plugins/gem/model_entity.h"

namespace sandtable::gem {
namespace {

std::vector<Fact> factsOfModel(const ModelRecord& record, const Battle& battle) {
    const auto textOf = [&](const Field& field) { return fieldText(*field.get(record)); };
    std::vector<Fact> facts{{"kind", textOf(*record.type().field("entity"))},
                            {"name", record.name}};
    for (const Field& field : ModelEntity::fields()) {
        if (field.appliesTo(record) && field.get(record)) {
            facts.emplace_back(field.key, field.kind == FieldKind::Number
                                              ? QVariant(textOf(field).toDouble())
                                              : textOf(field));
        }
    }
    if (const ModelPtr& model = battle.models.at(record.id)->model) {
        QStringList clips;
        std::ranges::transform(model->clips, std::back_inserter(clips), &Clip::name);
        facts.insert(facts.end(), {{"triangles", static_cast<qint64>(model->triangleCount())},
                                   {"clips", clips}});
    }
    return facts;
}

std::vector<Fact> factsOfBuilding(const Record& entity, const std::vector<const Record*>& members) {
    const auto countOf = [&](const RecordType& type) {
        qint64 count = 0;
        for (const Record* member : members) {
            count += std::ssize(member->all(type));
        }
        return count;
    };
    const auto hasWreck = [](const Record* member) {
        const auto* part = dynamic_cast<const Part*>(member);
        return part && part->hasWreck();
    };
    return {{"kind", dynamic_cast<const Part*>(&entity) ? "part" : "building"},
            {"name", entity.name},
            {"slots", countOf(Slot::recordType())},
            {"wrecks", qint64{std::ranges::count_if(members, hasWreck)}},
            {"holds", countOf(Hold::recordType())},
            {"firingPositions", countOf(Attach::recordType())},
            {"volumes", countOf(Volume::recordType())}};
}

} // namespace

std::vector<Fact> describeEntity(const Battle& battle) {
    const Project& project = *battle.project;
    if (const std::vector<const Structure*> structures = project.all<Structure>();
        !structures.empty()) {
        const FlatStructure flat(*structures.back(), project);
        std::vector<const Record*> members;
        for (const Member& member : flat.members) {
            members.push_back(member.record.get());
        }
        return factsOfBuilding(*structures.back(), members);
    }
    const std::vector<const Record*> parts = project.all(Part::recordType());
    return parts.empty() ? factsOfModel(*project.all<ModelRecord>().back(), battle)
                         : factsOfBuilding(*parts.back(), parts);
}

} // namespace sandtable::gem
