#include "model/document/usages.h"

#include "model/chains/chain.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/placement/army_key.h"
#include "model/placement/placement.h"
#include "model/units/unit_template.h"

#include <algorithm>
#include <map>
#include <set>

namespace sandtable {
namespace {

/// Returns the record that the field refers to, or null if it is no reference or dangles.
const Record* targetOf(const Record& record, const Field& field, const Project& project) {
    const std::optional<FieldValue> name = field.target ? field.get(record) : std::nullopt;
    return name ? project.child(field.target(), fieldText(*name)) : nullptr;
}

std::vector<Usage> referencesTo(const std::set<const Record*>& targets, const Project& project) {
    std::set<const RecordType*> types;
    for (const Record* target : targets) {
        types.insert(&target->type());
    }
    std::map<const RecordType*, std::vector<const Field*>> fieldsOf;
    std::vector<Usage> usages;
    // A take has its own copy of most kinds of record, but shares the rest with its project.
    const bool areShared =
        std::ranges::none_of(Take::recordType().childTypes,
                             [&](const RecordType* type) { return types.contains(type); });
    (areShared ? forEachRecord : forEachOwnRecord)(project, [&](const Record& each) {
        const auto [fields, isNew] = fieldsOf.try_emplace(&each.type());
        for (const Field& field : isNew ? each.type().fields : std::span<const Field>()) {
            if (field.target && types.contains(&field.target())) {
                fields->second.push_back(&field);
            }
        }
        for (const Field* field : fields->second) {
            if (targets.contains(targetOf(each, *field, project))) {
                usages.push_back({&each, field});
            }
        }
    });
    return usages;
}

std::vector<Usage> usagesOfChain(const Record& chain, const Record& group) {
    std::vector<Usage> usages;
    for (const ChainRequest* request : group.all<ChainRequest>()) {
        if (*request->kind != RequestKind::Node &&
            group.child(chain.type(), request->name) == &chain) {
            usages.push_back({request});
        }
    }
    return usages;
}

std::vector<Usage> usagesOfNode(const Record& node, const Record& model) {
    std::vector<Usage> usages;
    for (const RigNode* other : model.all<RigNode>()) {
        if (other->parent.isSet() && *other->parent == node.name) {
            usages.push_back({other, other->type().field("parent")});
        }
    }
    for (const KeyedClip* clip : model.all<KeyedClip>()) {
        for (const NodeKey* key : clip->all<NodeKey>()) {
            if (key->name == node.name && static_cast<const RigNode&>(node).position.isSet()) {
                usages.push_back({key});
            }
        }
    }
    return usages;
}

std::vector<Usage> usagesOfClip(const QString& name, const Record& model, const Project& project) {
    std::vector<Usage> usages;
    for (const Subclip* cut : model.all<Subclip>()) {
        if (*cut->take == name && cut->name != name) {
            usages.push_back({cut, cut->type().field("take")});
        }
    }
    for (const Channel* channel : model.all<Channel>()) {
        if (*channel->take == name) {
            usages.push_back({channel, channel->type().field("take")});
        }
    }
    for (const UnitTemplate* unit : project.all<UnitTemplate>()) {
        for (const StateClip* clip : unit->all<StateClip>()) {
            if (clip->name == name && modelRecordOf(*unit, project) == &model) {
                usages.push_back({clip});
            }
        }
    }
    for (const Placement* army : project.all<Placement>()) {
        for (const ArmyKey* key : army->all<ArmyKey>()) {
            if (*key->clip == name && modelRecordOf(*army, project) == &model) {
                usages.push_back({key, key->type().field("clip")});
            }
        }
    }
    return usages;
}

} // namespace

std::vector<Usage> usagesOf(const Record& record, const Project& project) {
    if (dynamic_cast<const Chain*>(&record)) {
        return usagesOfChain(record, *parentOf(project, record.id));
    }
    if (dynamic_cast<const RigNode*>(&record)) {
        return usagesOfNode(record, *parentOf(project, record.id));
    }
    if (dynamic_cast<const Subclip*>(&record) || dynamic_cast<const ClipFile*>(&record) ||
        dynamic_cast<const KeyedClip*>(&record) || dynamic_cast<const CopiedClip*>(&record)) {
        return usagesOfClip(record.name, *parentOf(project, record.id), project);
    }
    return parentOf(project, record.id) == &project ? referencesTo({&record}, project)
                                                    : std::vector<Usage>();
}

std::vector<const Record*> usersOf(const std::vector<const Record*>& records,
                                   const Project& project) {
    std::set<const Record*> topLevel;
    std::vector<Usage> usages;
    for (const Record* record : records) {
        if (parentOf(project, record->id) == &project) {
            topLevel.insert(record);
        } else {
            std::ranges::copy(usagesOf(*record, project), std::back_inserter(usages));
        }
    }
    std::ranges::copy(referencesTo(topLevel, project), std::back_inserter(usages));
    std::set<const Record*> seen(records.begin(), records.end());
    std::vector<const Record*> users;
    for (const Usage& usage : usages) {
        const Record* top = routeTo(project, usage.record->id).at(1);
        const Record* user = top->type().isSelfContained ? top
                             : usage.field               ? usage.record
                                                         : parentOf(project, usage.record->id);
        if (seen.insert(user).second) {
            users.push_back(user);
        }
    }
    return users;
}

std::vector<const Record*> namedBy(const Record& record, const Project& project) {
    std::vector<const Record*> targets;
    forEachOwnRecord(record, [&](const Record& part) {
        for (const Field& field : part.type().fields) {
            if (const Record* target = targetOf(part, field, project)) {
                targets.push_back(target);
            }
        }
    });
    return targets;
}

std::vector<const Record*> neededBy(const std::vector<const Record*>& records,
                                    const Project& project) {
    std::vector<const Record*> found = records;
    std::set<const Record*> seen(records.begin(), records.end());
    for (std::size_t next = 0; next < found.size(); ++next) {
        std::ranges::copy_if(namedBy(*found[next], project), std::back_inserter(found),
                             [&](const Record* target) { return seen.insert(target).second; });
    }
    found.erase(found.begin(), found.begin() + std::ssize(records));
    return found;
}

} // namespace sandtable
