#include "plugins/gem/problems.h"

#include "model/core/record_tree.h"
#include "model/structures/part_edits.h"
#include "model/structures/part_models.h"
#include "model/structures/variants.h"
#include "plugins/gem/definition.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/part_settings.h"

#include <set>

namespace sandtable::gem {
namespace {

void checkNames(const Project& project, Diagnostics& problems) {
    std::set<QString> names;
    for (const RecordPtr& record : project.children) {
        const auto* part = dynamic_cast<const Part*>(record.get());
        if (!dynamic_cast<const Entity*>(record.get()) || (part && *part->isStock)) {
            continue;
        }
        if (!names.insert(record->name.toLower()).second) {
            problems.push_back(warningAt(record->id, {},
                                         Text::tr("the name %1 is repeated, letter case aside, and "
                                                  "the game ignores the later entity; rename one")
                                             .arg(record->name)));
        } else if (!isSafeBaseName(record->name)) {
            problems.push_back(warningAt(
                record->id, {},
                Text::tr("the name cannot be a folder's, so it cannot be exported; rename it")));
        }
    }
}

/// Warns if the part lacks the wreck or the props that it needs to break. A part with no holds, no
/// wreck and neither prop is meant to be unbreakable, like a floor.
void checkBreaking(const Part& part, Diagnostics& problems) {
    const PartSettings& settings = PartSettings::of(part);
    const QStringList props = splitWordList(*settings.props);
    if (settings.isBreakable() && !part.hasWreck()) {
        problems.push_back(warningAt(part.id, "wreck",
                                     Text::tr("its wreck %1_x is missing, so the game has nothing "
                                              "to turn it into; press Make Wrecks")
                                         .arg(part.name)));
    } else if (!settings.isBreakable() &&
               (!part.all<Hold>().empty() || part.hasWreck() || props.contains("parts") ||
                props.contains("construction"))) {
        problems.push_back(
            warningAt(part.id, "props",
                      Text::tr("without both of the props parts and construction it is unbreakable "
                               "in the game; add them"),
                      Fix{Text::tr("Add them"), [&] {
                              QStringList all = props + QStringList{"parts", "construction"};
                              all.removeDuplicates();
                              return all.join(' ');
                          }()}));
    }
}

std::set<QString> texturesOf(const Variant& variant, const PartModels& partModels) {
    const Part* part = variant.part->in(partModels.project);
    const ModelPtr model = part ? partModels.of(*part).model : nullptr;
    std::set<QString> names;
    for (const Mesh& mesh : model ? std::span(model->meshes) : std::span<const Mesh>()) {
        if (const std::optional<int> texture = model->materials[mesh.material].texture) {
            names.insert(model->textures[*texture].name.toLower());
        }
    }
    return names;
}

void checkVariants(const Slot& slot, const PartModels& partModels, Diagnostics& problems) {
    std::vector<const Variant*> variants = slot.all<Variant>();
    std::erase_if(variants, [](const Variant* variant) { return variant->entityName().isEmpty(); });
    for (std::size_t index = 1; index < variants.size(); ++index) {
        if (const Part* part = variants[index]->part->in(partModels.project);
            part && EntityOrigin::of(*part).original.isSet()) {
            continue;
        }
        if (const std::set<QString> usual = texturesOf(*variants.front(), partModels);
            !std::ranges::includes(usual, texturesOf(*variants[index], partModels))) {
            problems.push_back(
                warningAt(variants[index]->id, "part",
                          Text::tr("the variant has other textures than the slot's first, which "
                                   "slows the game; map it on the same ones")));
        }
    }
}

/// Returns the block that declares the record, or null if it is not written in the entity's `.def`.
const Item* blockFor(const Record& record, const Record& owner, const Definition& entity) {
    std::vector<const Item*> blocks;
    if (dynamic_cast<const Hold*>(&record)) {
        blocks = entity.blocksIn("structure_bone", u"hold");
        std::erase_if(blocks, [&](const Item* each) {
            return each->words() != static_cast<const Hold&>(record).boneNames();
        });
    } else if (dynamic_cast<const Slot*>(&record)) {
        blocks = entity.blocksIn("structure", u"place", record.name);
    } else if (&record != &owner) {
        blocks = dynamic_cast<const Volume*>(&record) ? entity.volume(record.name).inDefinition
                                                      : entity.places(record.name);
    } else {
        blocks = entity.body().all(u"props");
    }
    std::erase_if(blocks, [](const Item* each) { return !each->ownSyntax; });
    return blocks.empty() ? nullptr : blocks.front();
}

} // namespace

Diagnostics checkEntities(const Battle& battle, const MechanismOf& /*mechanismOf*/) {
    const Project& project = *battle.project;
    Diagnostics problems;
    checkNames(project, problems);
    std::set<const Part*> placed;
    for (const Structure* structure : project.all<Structure>()) {
        append(problems, problemsOfSeams(*structure, {project, battle.models}));
        for (const Slot* slot : structure->all<Slot>()) {
            checkVariants(*slot, {project, battle.models}, problems);
            for (const Variant* variant : slot->all<Variant>()) {
                if (const Part* part = variant->part->in(project);
                    part && !*part->isStock && placed.insert(part).second) {
                    checkBreaking(*part, problems);
                }
            }
        }
    }
    return problems;
}

void traceProblems(Diagnostics& problems, const Project& project) {
    std::map<const Record*, std::shared_ptr<Definition>> definitions;
    for (Diagnostic& problem : problems) {
        const std::vector<const Record*> route = routeTo(project, problem.record);
        const Record* entity = route.size() > 1 && problem.otherFile.isEmpty() ? route[1] : nullptr;
        if (!entity || !EntityOrigin::of(*entity).original->data) {
            continue;
        }
        if (!definitions.contains(entity)) {
            definitions[entity] = originalOf(*entity).and_then(Definition::read).value_or(nullptr);
        }
        const std::shared_ptr<Definition>& own = definitions[entity];
        if (!own) {
            continue;
        }
        const Record& record = *route[std::min<std::size_t>(2, route.size() - 1)];
        const Bone* bone = dynamic_cast<const FixBone*>(&record)
                               ? own->skeleton.find("fix" + record.name)
                               : nullptr;
        const Item* block = bone ? bone->block : blockFor(record, *route[1], *own);
        const Source& source = *(bone ? own->model : own->definition).source;
        problem.otherFile = source.path;
        problem.otherLine = block && block->ownSyntax ? source.lineOf(block->ownSyntax->begin) : 1;
    }
}

} // namespace sandtable::gem
