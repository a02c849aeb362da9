#include "model/document/model_edits.h"

#include "model/chains/chain_set.h"
#include "model/core/record_tree.h"
#include "model/curves/curve_set.h"
#include "model/document/cut_edits.h"
#include "model/document/edits.h"
#include "model/document/usages.h"
#include "model/structures/cut_plan.h"
#include "model/structures/fracture.h"
#include "model/units/unit_template.h"

namespace sandtable {
namespace {

/// Returns the step that gave the node its name. Returns null if there is none, or if a later step
/// uses that name or the wanted one.
const Record* namingStepOf(const ModelRecord& model, const QString& name, const QString& wanted) {
    const Record* namingStep = nullptr;
    for (const RecordPtr& child : model.children) {
        const auto* renaming = dynamic_cast<const NodeRenaming*>(child.get());
        const auto* merge = dynamic_cast<const NodeMerge*>(child.get());
        if (renaming ? *renaming->to == name
                     : dynamic_cast<const CopiedNode*>(child.get()) && child->name == name) {
            namingStep = child.get();
        } else if ((merge && *merge->into == name) ||
                   ((renaming || merge) && child->name == wanted) ||
                   ((merge || dynamic_cast<const NodeSplit*>(child.get())) &&
                    child->name == name)) {
            namingStep = nullptr;
        }
    }
    return namingStep;
}

void renameAtSource(Record& model, const QString& from, const QString& to) {
    const auto* helper = static_cast<const RigNode*>(model.child(RigNode::recordType(), from));
    if (helper && helper->position.isSet()) {
        return; // A helper node is renamed together with the node's other usages.
    }
    const Record* namingStep = namingStepOf(static_cast<const ModelRecord&>(model), from, to);
    if (!namingStep) {
        const auto step = std::make_shared<NodeRenaming>();
        step->name = from;
        namingStep = model.children.emplace_back(step).get();
    }
    changeRecord(model, namingStep->id, [&](Record& record) {
        if (auto* copy = dynamic_cast<CopiedNode*>(&record)) {
            copy->node.set(copy->node.isSet() ? *copy->node : from);
            copy->name = to;
        } else {
            static_cast<NodeRenaming&>(record).to.set(to);
        }
    });
}

/// Returns the model and the top-level records that use it.
std::vector<const Record*> modelAndItsUsers(const ModelRecord& model, const Project& project) {
    std::vector<const Record*> records{&model};
    for (const Usage& usage : usagesOf(model, project)) {
        records.push_back(routeTo(project, usage.record->id).at(1));
    }
    return records;
}

bool isNamedAfterANode(const Record& record) {
    return dynamic_cast<const RigNode*>(&record) || dynamic_cast<const HiddenPart*>(&record) ||
           dynamic_cast<const NodeKey*>(&record) || dynamic_cast<const KeptWhole*>(&record) ||
           dynamic_cast<const Curve*>(&record);
}

} // namespace

void renameNode(Project& project, RecordId model, const QString& from, const QString& to) {
    const Project before = project; // Keeps alive the records that are read below.
    const auto* record = findRecord<ModelRecord>(before, model);
    if (!record || from == to) {
        return;
    }
    changeRecord(project, model, [&](Record& own) { renameAtSource(own, from, to); });
    for (const Record* top : modelAndItsUsers(*record, before)) {
        if (const auto* structure = dynamic_cast<const Structure*>(top)) {
            renamePieces(project, *structure, keyOfNode(from), keyOfNode(to));
        }
        forEachRecord(*top, [&](const Record& each) {
            if (each.name == from && isNamedAfterANode(each)) {
                changeRecord(project, each.id, [&](Record& own) { own.name = to; });
            }
            for (const Field& field : each.type().fields) {
                if (field.namesNode && field.get(each) == FieldValue(from)) {
                    setField(project, each.id, field, to);
                }
            }
        });
    }
}

void addNodeStep(Project& project, RecordId model, const Record& step) {
    changeRecord(project, model, [&](Record& own) { own.children.push_back(step.clone()); });
}

RecordId changeKey(KeyedClip& clip, const QString& node, int frame,
                   const std::function<void(NodeKey&)>& change) {
    if (!clip.keyAt(node, frame)) {
        const auto key = std::make_shared<NodeKey>();
        key->name = node;
        key->frame.set(frame);
        clip.children.push_back(key);
    }
    const RecordId id = clip.keyAt(node, frame)->id;
    changeRecord(clip, id, [&](Record& key) { change(static_cast<NodeKey&>(key)); });
    return id;
}

} // namespace sandtable
