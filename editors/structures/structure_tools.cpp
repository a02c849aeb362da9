#include "editors/structures/structure_tools.h"

#include "editors/common/widgets/widgets.h"
#include "editors/structures/recutting.h"
#include "model/core/record_tree.h"
#include "model/document/cut_edits.h"
#include "model/document/edits.h"
#include "model/document/usages.h"
#include "model/structures/part_edits.h"
#include "model/structures/variants.h"

#include <QAction>

namespace sandtable::editors {
namespace {

/// Adds a structure or a part, which uses the selected model if there is one.
template <class R> void addEntity(Workbench& bench) {
    R entity;
    if (const std::vector<const ModelRecord*> models = bench.inFocus<ModelRecord>();
        !models.empty()) {
        entity.name = models.front()->name;
        entity.model.set({entity.name});
    }
    bench.add(entity);
    emit bench.workspaceWanted("structure");
}

/// Adds a child to the selected record. Its name is `stem` and a free number, or empty if `stem` is
/// null.
void addChild(Workbench& bench, const RecordType& type, const QString& stem) {
    const Record& owner = *bench.selected().at(0);
    const std::shared_ptr<Record> child = type.create();
    child->name = stem.isNull() ? QString() : freeName(owner, type, stem);
    if (auto* volume = dynamic_cast<Volume*>(child.get())) {
        volume->tags.set("body");
        *volume = volume->converted(Space::Metres, *dynamic_cast<const Entity&>(owner).space);
    } else if (auto* hold = dynamic_cast<Hold*>(child.get());
               hold && !owner.all<FixBone>().empty()) {
        hold->bones.set(owner.all<FixBone>().back()->name);
    } else if (&type == &Slot::recordType()) {
        child->children = {createRecord<Variant>()};
    }
    bench.add(*child, owner.id);
}

const Member* selectedMember(const StructureEditorState& editor) {
    const std::vector<int> selected = editor.selectedMembers();
    return selected.size() == 1 && editor.structure() ? &editor.members()[selected.front()]
                                                      : nullptr;
}

/// Removes a linked member's slot, and its part too unless another slot uses the part.
void unlink(Workbench& bench, const Member& member, RecordId structure) {
    bench.document.transact(Text::tr("Unlink"), [slot = member.slot->id,
                                                 part = member.record](Project& project) {
        removeRecord(project, slot);
        removeRecord(project, usersOf({part.get()}, project).empty() ? part->id : RecordId::None);
    });
    bench.selection.select({structure});
}

void addAndSelectVariant(Workbench& bench, RecordId slot, const Part& part) {
    RecordId added = RecordId::None;
    bench.document.transact(Text::tr("Add Variant"),
                            [&](Project& project) { added = addVariant(project, slot, part); });
    bench.selection.select({added});
}

/// Asks for a whole model or one of its mesh nodes, and adds that as a variant of the selected
/// part.
void addVariantFromMesh(Workbench& bench, const StructureEditorState& editor, QWidget* window) {
    QStringList names;
    std::vector<std::pair<QString, std::optional<int>>> meshes;
    for (const ModelRecord* record : bench.project().all<ModelRecord>()) {
        const ModelPtr model = editor.models().of(Reference<ModelRecord>{record->name}).model;
        for (int node = -1; model && node < std::ssize(model->nodes); ++node) {
            const auto own = std::ranges::count(model->meshes, node, &Mesh::node);
            if (node < 0 || (own > 0 && own < std::ssize(model->meshes))) {
                names << record->name + (node < 0 ? QString() : " ▸ " + model->nodes[node].name);
                meshes.emplace_back(record->name, node < 0 ? std::nullopt : std::optional(node));
            }
        }
    }
    const std::optional<QString> chosen = chooseAtMouse(window, names);
    if (const Member* member = selectedMember(editor); chosen && member) {
        const auto& [model, node] = meshes[names.indexOf(*chosen)];
        addAndSelectVariant(bench, member->slot->id,
                            variantFrom(*member, *Reference<ModelRecord>{model}.in(bench.project()),
                                        node, editor.models(),
                                        editor.supports()->flat.groundLevel()));
    }
}

QList<QAction*> makeVariantActions(Workbench& bench, StructureEditorState& editor,
                                   QWidget* window) {
    const QList<QAction*> actions{
        makeAction(&editor,
                   {"duplicateAsVariant",
                    Text::tr("Copy as Variant"),
                    "variant",
                    {},
                    Text::tr("Give its slot a copy of the part, to change")},
                   [&bench, &editor] {
                       addAndSelectVariant(bench, selectedMember(editor)->slot->id,
                                           duplicateOf(*selectedMember(editor)));
                   }),
        makeAction(&editor,
                   {"variantFromMesh",
                    Text::tr("Variant from Mesh…"),
                    "model",
                    {},
                    Text::tr("Give its slot a part with the same holds and another mesh")},
                   [&bench, &editor, window] { addVariantFromMesh(bench, editor, window); })};
    for (QAction* action : actions) {
        action->setEnabled(false);
        QObject::connect(&editor, &StructureEditorState::changed, action, [&editor, action] {
            action->setEnabled(selectedMember(editor) && selectedMember(editor)->part());
        });
    }
    return actions;
}

QString summaryOf(const StructureEditorState& editor, const Record& record) {
    const std::vector<int> selected = editor.selectedMembers();
    if (selected.empty() || selected.front() >= std::ssize(editor.members())) {
        return {};
    }
    const int member = selected.front();
    if (!dynamic_cast<const FixBone*>(&record)) {
        return Text::tr("%1 %2.").arg(editor.members()[member].name,
                                      ruleText(*editor.supports(), member));
    }
    const SupportLink* link = editor.supports()->link(member, record.name);
    QStringList names;
    for (const int supporter : link ? link->supporters : std::vector<int>()) {
        names << editor.members()[supporter].name;
    }
    return names.isEmpty() ? Text::tr("It rests on nothing.")
                           : Text::tr("It rests on %1.").arg(names.join(", "));
}

/// Returns the parts in the structure's slots, and the models that are those parts' own.
std::vector<const Record*> partsAndModelsOf(const Record& structure, const Project& project) {
    std::vector<const Record*> records;
    for (const Slot* slot : structure.all<Slot>()) {
        for (const Variant* variant : slot->all<Variant>()) {
            if (const Part* part = variant->part->in(project)) {
                records.insert(records.end(),
                               {part, part->shape.isSet() ? nullptr : part->model->in(project),
                                part->wreck->in(project)});
            }
        }
    }
    std::erase(records, nullptr);
    return records;
}

void installTexts(Workbench& bench, const StructureEditorState& editor) {
    for (const RecordType* type :
         {&Slot::recordType(), &FixBone::recordType(), &Hold::recordType()}) {
        bench.toolsFor(*type).summary = [&editor](const Record& record) {
            return summaryOf(editor, record);
        };
    }
    bench.toolsFor(Part::recordType()).summary = [&bench, &editor](const Record& part) {
        return usersOf({&part}, bench.project()).empty()
                   ? Text::tr("It is in no structure. To put it into one, select a slot and choose "
                              "it as a variant.")
                   : summaryOf(editor, part);
    };
    bench.toolsFor(FixBone::recordType()).detail = bench.toolsFor(Attach::recordType()).detail =
        [](const Record& record) { return record.type().label.toLower(); };
    bench.toolsFor(Structure::recordType()).detail = [](const Record& structure) {
        return QString::number(structure.all<Slot>().size());
    };
    bench.toolsFor(Part::recordType()).hint = [&bench](const Record& part, const Field& field) {
        return FieldHint{bench.formats.vocabulary(part.type(), field.key)};
    };
}

} // namespace

void installStructureTools(Workbench& bench, StructureEditorState& editor, QWidget* window) {
    installRecutting(bench, editor, window);
    const QList<QAction*> variants = makeVariantActions(bench, editor, window);
    installTexts(bench, editor);
    const auto adder = [&](const char* id, const QString& text, const RecordType& type,
                           const QString& stem) {
        return makeAction(&editor, {id, text, type.element},
                          [&bench, &type, stem] { addChild(bench, type, stem); });
    };
    QAction* addVolume = adder("addVolume", Text::tr("Add Volume"), Volume::recordType(), "body");
    QAction* toSlot = makeAction(
        &editor,
        {"selectSlot",
         Text::tr("Its Slot"),
         "slot",
         {},
         Text::tr("Select the slot that it fills, to move it or give it variants")},
        [&bench, &editor] { bench.selection.select({selectedMember(editor)->slot->id}); });
    QAction* unlinkIt = makeAction(
        &editor,
        {"unlink",
         Text::tr("Unlink"),
         "delete",
         {},
         Text::tr("Take the linked model off the structure")},
        [&bench, &editor] { unlink(bench, *selectedMember(editor), editor.structure()->id); });
    const auto enable = [&editor, toSlot, unlinkIt] {
        toSlot->setEnabled(selectedMember(editor) != nullptr);
        unlinkIt->setEnabled(selectedMember(editor) && *selectedMember(editor)->slot->isLinked);
    };
    QObject::connect(&editor, &StructureEditorState::changed, &editor, enable);
    enable();

    RecordTools& structures = bench.toolsFor(Structure::recordType());
    RecordTools& parts = bench.toolsFor(Part::recordType());
    structures.owned = [&bench](const Record& structure) {
        return partsAndModelsOf(structure, bench.project());
    };
    structures.workspace = parts.workspace = "structure";
    structures.add =
        makeAction(&editor,
                   {"addStructure",
                    Text::tr("Add &Structure"),
                    "structure",
                    {},
                    Text::tr("Make the selected model a building that falls part by part")},
                   [&bench] { addEntity<Structure>(bench); });
    structures.actions << adder("addSlot", Text::tr("Add Slot"), Slot::recordType(), "slot")
                       << addVolume;
    parts.actions << adder("addFix", Text::tr("Add Fix Bone"), FixBone::recordType(), "")
                  << adder("addHold", Text::tr("Add Hold"), Hold::recordType(), {}) << addVolume
                  << toSlot << variants << unlinkIt;
    bench.toolsFor(Slot::recordType()).actions
        << adder("addVariant", Text::tr("Add Variant"), Variant::recordType(), {}) << variants
        << unlinkIt;
    bench.toolsFor(ModelRecord::recordType()).actions
        << structures.add
        << makeAction(&editor,
                      {"makePart",
                       Text::tr("Make Part"),
                       "part",
                       {},
                       Text::tr("Make a part of this model, for a structure's slot")},
                      [&bench] { addEntity<Part>(bench); });
}

} // namespace sandtable::editors
