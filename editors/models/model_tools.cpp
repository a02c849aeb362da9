#include "editors/models/model_tools.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/widgets.h"
#include "editors/models/importing.h"
#include "editors/models/model_choice.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/units/turret_rig.h"

#include <QAction>

namespace sandtable::editors {
namespace {

QString summaryOf(const Assembly& assembly) {
    const Model& model = *assembly.model;
    if (model.nodes.empty()) {
        return Text::tr("Not loaded. Its units are shown as stand-ins.");
    }
    const QString proxy = assembly.proxy
                              ? Text::tr(" (%L1 in its proxy)").arg(assembly.proxy->triangleCount())
                              : QString();
    return Text::tr("Triangles: %L1%2 · Nodes: %L3 · Clips: %L4")
        .arg(model.triangleCount())
        .arg(proxy)
        .arg(model.nodes.size() - 1)
        .arg(model.clips.size());
}

FieldHint hintFor(const Assembly& assembly, const Field& field) {
    if (field.key == "take") {
        return {namesOf(assembly.model->clips)};
    }
    if (field.key == "skin") {
        QStringList names;
        for (const Material& material : assembly.model->materials) {
            std::ranges::for_each(material.skins, [&](const auto& skin) { names << skin.first; });
        }
        names.removeDuplicates();
        return {names};
    }
    if (field.key == "parent" || field.key == "into") {
        QStringList names = namesOf(assembly.model->nodes);
        names.removeAll(QString());
        return {field.key == "parent" ? QStringList(RigNode::root) + names : names};
    }
    if (field.key == "height" && assembly.height > 0) {
        return {.whenUnset =
                    Text::tr("%1, as in the file")
                        .arg(assembly.height * assembly.scaleFor(ModelRecord()), 0, 'g', 3)};
    }
    if (field.key == "up" || field.key == "facing") {
        const Axis axis = field.key == "up" ? assembly.orientation.up : assembly.orientation.facing;
        return {.whenUnset =
                    Text::tr("Guessed: %1").arg(field.choices[static_cast<int>(axis)].label)};
    }
    return {};
}

void installHints(Workbench& bench) {
    const auto hint = [&bench](const Record& record, const Field& field) {
        FieldHint found = hintFor(*assemblyFor(bench, record), field);
        found.whenUnset = field.get(record) ? QString() : found.whenUnset;
        return found;
    };
    bench.toolsFor(NodeMerge::recordType()).hint = bench.toolsFor(RigNode::recordType()).hint =
        bench.toolsFor(Channel::recordType()).hint = bench.toolsFor(Subclip::recordType()).hint =
            bench.toolsFor(ModelRecord::recordType()).hint = hint;
    bench.toolsFor(ModelRecord::recordType()).summary = [&bench](const Record& record) {
        return summaryOf(*assemblyFor(bench, record));
    };
    bench.toolsFor(BoneRole::recordType()).detail = [](const Record& bone) {
        return describe(*static_cast<const BoneRole&>(bone).role).label;
    };
    bench.toolsFor(HiddenPart::recordType()).names = [&bench](const Record& record) {
        return namesOf(assemblyFor(bench, record)->model->nodes).mid(1);
    };
    bench.toolsFor(MaterialFix::recordType()).names = [&bench](const Record& record) {
        return namesOf(assemblyFor(bench, record)->model->materials);
    };
    bench.toolsFor(Skin::recordType()).names = [&bench](const Record& skin) {
        return bench.formats.vocabulary(skin.type());
    };
    bench.toolsFor(NodeRenaming::recordType()).detail = [](const Record& step) {
        return "→ " + *static_cast<const NodeRenaming&>(step).to;
    };
    bench.toolsFor(NodeMerge::recordType()).detail = [](const Record& step) {
        return "→ " + *static_cast<const NodeMerge&>(step).into;
    };
    bench.toolsFor(TextureFile::recordType()).names = [&bench](const Record& record) {
        return namesOf(assemblyFor(bench, record)->model->textures);
    };
}

/// Makes the units that name the model aim by the rig's nodes, and fire from them.
void aimUnitsByRig(Project& project, RecordId model, const std::vector<RecordPtr>& rig) {
    Model names;
    for (const RecordPtr& node : rig) {
        names.nodes.push_back({node->name});
    }
    const Project before = project;
    for (const UnitTemplate* unit : before.all<UnitTemplate>()) {
        if (const ModelRecord* own = unit->model->in(before); own && own->id == model) {
            changeRecord(project, unit->id, [&](Record& edited) {
                useTurretRig(static_cast<UnitTemplate&>(edited), names);
            });
        }
    }
}

/// Creates the action that adds the nodes that a format's game looks for.
QAction* makeRigAction(Workbench& bench, const Format& format) {
    return makeAction(
        &bench,
        {"addRig",
         Text::tr("Add Turret Rig"),
         "node",
         {},
         Text::tr("Add the nodes by which a %1 is aimed and measured; then move them in the view")
             .arg(format.label)},
        [&bench, &format] {
            const RecordId model = selectedModel(bench)->id;
            const std::vector<RecordPtr> nodes =
                format.rig(*selectedModel(bench), *bench.assemblyOf(selectedModel(bench)));
            bench.document.transact(Text::tr("Add Turret Rig"), [&](Project& project) {
                std::ranges::for_each(nodes, [&](const RecordPtr& node) {
                    removeRecord(project, node->id);
                    addRecord(project, *node, model);
                });
                aimUnitsByRig(project, model, nodes);
            });
            emit bench.workspaceWanted("unit");
            emit bench.announced(
                nodes.empty()
                    ? Text::tr("The model has all of them already.")
                    : Text::tr(
                          "Click a blue dot, and drag its arrows. Its parent is in Properties."));
        });
}

/// Adds a skin to the selected material, named after the first race that has none. The game's first
/// race is skipped, because it uses the material's own texture.
void addSkin(Workbench& bench) {
    const Record& material = *bench.inFocus<MaterialFix>().at(0);
    Skin skin;
    for (const QString& race : bench.formats.vocabulary(skin.type()).mid(1)) {
        skin.name = skin.name.isEmpty() && !material.child(skin.type(), race) ? race : skin.name;
    }
    bench.add(skin, material.id);
}

} // namespace

void installModelTools(Workbench& bench, QWidget* window) {
    installHints(bench);
    bench.toolsFor(MaterialFix::recordType()).actions
        << makeAction(&bench,
                      {"addSkin",
                       Text::tr("Add Skin"),
                       "skin",
                       {},
                       Text::tr("Give it another texture for one of a game's races")},
                      [&bench] { addSkin(bench); });
    RecordTools& tools = bench.toolsFor(ModelRecord::recordType());
    tools.add = makeAction(&bench,
                           {"importModel", Text::tr("&Import…"), "import", Qt::CTRL | Qt::Key_I,
                            Text::tr("Import a model, or a game's config with what it names")},
                           [&bench, window] {
                               for (const QString& path : askForFiles(
                                        window, Text::tr("Import"), importFilter(bench.formats))) {
                                   importInto(bench, window, path);
                               }
                           });
    QList<QAction*> needModel;
    for (const Format& format : bench.formats.formats()) {
        needModel += format.rig ? QList{makeRigAction(bench, format)} : QList<QAction*>();
    }
    tools.actions << needModel;
    bench.follow(&bench, [&bench, needModel] {
        const AssemblyPtr assembly = bench.assemblyOf(selectedModel(bench));
        for (QAction* action : needModel) {
            action->setEnabled(assembly && assembly->model && !assembly->model->meshes.empty());
        }
    });
}

} // namespace sandtable::editors
