#include "editors/models/node_actions.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/models/importing.h"
#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/assembly/node_edits.h"
#include "model/assembly/node_steps.h"
#include "model/assets/mesh_edits.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/model_edits.h"

#include <QInputDialog>
#include <QMenu>

namespace sandtable::editors {

NodeActions::NodeActions(Workbench& bench, Preview& preview, QWidget* panel)
    : QObject(panel), menu(makeAction(this,
                                      {"fixModel",
                                       tr("Fix"),
                                       "node",
                                       {},
                                       tr("Rename, re-parent, merge and split nodes, move pivots, "
                                          "add helpers and lights, and edit materials")},
                                      [] {})),
      m_bench(bench), m_preview(preview), m_panel(panel) {
    m_selectedNodeActions = {
        makeAction(this,
                   {"renameNode",
                    tr("Rename…"),
                    "rename",
                    {},
                    tr("Rename the selected part of the model")},
                   [this] { rename(); }),
        makeAction(this, {"changeParent", tr("Change Parent…"), "skeleton"},
                   [this] { changeParent(); }),
        makeAction(this, {"mergeNode", tr("Merge Into…"), "merge"}, [this] { merge(); }),
        makeAction(this, {"splitNode", tr("Split into Loose Pieces"), "split"},
                   [this] { split(); }),
        makeAction(this, {"movePivot", tr("Move Pivot"), "move"},
                   [this] { movePivot(Pivot::Unchanged); }),
        makeAction(this, {"centrePivot", tr("Pivot to Middle")},
                   [this] { movePivot(Pivot::Middle); }),
        makeAction(this, {"basePivot", tr("Pivot to Base")}, [this] { movePivot(Pivot::Base); })};
    auto* list = new QMenu(panel);
    list->addActions(m_selectedNodeActions);
    list->addSeparator();
    list->addAction(makeAction(this, {"editMaterial", tr("Edit Material…"), "material"},
                               [this] { editMaterial(); }));
    list->addAction(makeAction(this,
                               {"makeRigid",
                                tr("Make Rigid"),
                                "skeleton",
                                {},
                                tr("Replace the skin by parts that each hang on one bone")},
                               [this] { addStep(tr("Make Rigid"), RigidParts()); }));
    list->addAction(makeAction(this, {"addHelper", tr("Add Helper"), "node"},
                               [this] { addNode(tr("helper"), false); }));
    list->addAction(makeAction(this, {"addLight", tr("Add Light"), "lamp"},
                               [this] { addNode(tr("light"), true); }));
    for (const QString& name : bench.formats.vocabulary(RigNode::recordType())) {
        list->addAction(makeAction(this, {"addNamedNode", tr("Add \"%1\"").arg(name), "node"},
                                   [this, name] { addNode(name, false); }));
    }
    list->addSeparator();
    list->addAction(makeAction(this, {"copyNodeFrom", tr("Copy a Node From…"), "copyNode"},
                               [this] { copyFromFile(false); }));
    list->addAction(makeAction(this, {"copyClipFrom", tr("Copy a Clip From…"), "copyClip"},
                               [this] { copyFromFile(true); }));
    menu->setMenu(list);
    connect(&preview, &Preview::changed, this, &NodeActions::updateEnabled);
    updateEnabled();
}

QList<QAction*> NodeActions::all() const {
    return menu->menu()->actions();
}

void NodeActions::updateEnabled() {
    const ModelPtr model = m_preview.model();
    menu->setEnabled(model != nullptr);
    for (QAction* action : all()) {
        const bool isNeedless = model && action->objectName() == "makeRigid" &&
                                std::ranges::all_of(model->meshes, [](const Mesh& mesh) {
                                    return mesh.joints.empty();
                                });
        action->setEnabled(
            model && !isNeedless &&
            (!m_selectedNodeActions.contains(action) || model->findNode(m_preview.node())));
    }
}

int NodeActions::node() const {
    return m_preview.model()->findNode(m_preview.node()).value_or(0);
}

QStringList NodeActions::otherNodes(bool withDescendants) const {
    const Model& model = *m_preview.model();
    QStringList names;
    for (int other = 0; other < std::ssize(model.nodes); ++other) {
        if (!model.nodes[other].name.isEmpty() &&
            (withDescendants ? other != node() : !model.isWithin(other, node()))) {
            names << model.nodes[other].name;
        }
    }
    return names;
}

QString NodeActions::freeName(const QString& wanted) const {
    QString name = wanted;
    for (int number = 2; m_preview.model()->findNode(name); ++number) {
        name = wanted + ' ' + QString::number(number);
    }
    return name;
}

/// Edits the `RigNode` record called `name`, creating it if need be, and selects it so that its
/// arrows and its form appear. `change` names the undo step.
void NodeActions::changeNode(const QString& change, const QString& name,
                             const std::function<void(RigNode&)>& edit) {
    RecordId changed = RecordId::None;
    m_bench.document.transact(change, [&, model = m_preview.modelRecord()->id](Project& project) {
        changeRecord(project, model,
                     [&](Record& own) { changed = changeChild<RigNode>(own, name, edit); });
    });
    m_bench.selection.select({changed});
}

void NodeActions::addStep(const QString& change, const Record& step) {
    m_bench.document.transact(change, [&, model = m_preview.modelRecord()->id](Project& project) {
        addNodeStep(project, model, step);
    });
}

void NodeActions::rename() {
    const QString from = m_preview.node();
    const RecordId model = m_preview.modelRecord()->id;
    const QStringList taken = otherNodes(true);
    const QString to =
        QInputDialog::getText(m_panel, tr("Rename Node"), tr("Name"), QLineEdit::Normal, from)
            .trimmed();
    if (to.isEmpty() || to == from) {
        return;
    }
    if (taken.contains(to) || !isPrintable(to) || to == RigNode::root) {
        ask(m_panel, tr("The name \"%1\" is taken; choose another.").arg(to), {QMessageBox::Ok});
        return;
    }
    m_bench.document.transact(tr("Rename Node"),
                              [&](Project& project) { renameNode(project, model, from, to); });
    m_preview.selectNode(to);
}

void NodeActions::changeParent() {
    const QString top = tr("The root");
    if (const std::optional<QString> parent =
            chooseAtMouse(m_panel, QStringList(top) + otherNodes(false))) {
        changeNode(tr("Change Parent"), QString(m_preview.node()),
                   [&](RigNode& own) { own.parent.set(*parent == top ? RigNode::root : *parent); });
    }
}

void NodeActions::merge() {
    const std::optional<QString> into = chooseAtMouse(m_panel, otherNodes(true));
    if (!into) {
        return;
    }
    NodeMerge step;
    step.name = m_preview.node();
    step.into.set(*into);
    Model trial = *m_preview.model();
    const auto isAdded = [&](const QString& name) {
        const Record* own = m_preview.modelRecord()->child(RigNode::recordType(), name);
        return own && static_cast<const RigNode*>(own)->position.isSet();
    };
    if (const Status merged =
            isAdded(*into) ? failure(tr("a helper holds no meshes; use Change Parent instead"))
                           : apply(step, trial);
        !merged) {
        showFailure(m_panel, tr("Nothing was merged."), merged.error());
        return;
    }
    m_bench.document.transact(
        tr("Merge Node"), [&, model = m_preview.modelRecord()->id](Project& project) {
            addNodeStep(project, model, step);
            const Record* own = findRecord(project, model)->child(RigNode::recordType(), step.name);
            removeRecord(project, own && !trial.findNode(step.name) ? own->id : RecordId::None);
            // Nodes that were re-parented to the merged node follow its meshes.
            for (const RigNode* each : m_preview.modelRecord()->all<RigNode>()) {
                if (*each->parent == step.name && each->name != *into) {
                    setField(project, each->id, *each->type().field("parent"), *into);
                }
            }
        });
    m_preview.selectNode(*into);
}

void NodeActions::split() {
    NodeSplit step;
    step.name = m_preview.node();
    Model trial = *m_preview.model();
    if (const Status status = apply(step, trial); !status) {
        showFailure(m_panel, tr("Nothing was split."), status.error());
        return;
    }
    const std::size_t pieces = trial.nodes.size() - m_preview.model()->nodes.size();
    addStep(tr("Split Node"), step);
    emit m_bench.announced(tr("Pieces: %1, each with its pivot in its middle.").arg(pieces));
}

void NodeActions::movePivot(Pivot where) {
    const Model& model = *m_preview.model();
    const glm::mat4 rest = restMatrices(model)[node()];
    // Descendants, such as a turret's barrel, count only if the node has no mesh of its own.
    std::vector<glm::vec3> points;
    for (const Mesh& mesh : model.meshes) {
        points.insert(points.end(), mesh.positions.begin(),
                      mesh.node == node() ? mesh.positions.end() : mesh.positions.begin());
    }
    Bounds bounds;
    for (const glm::vec3 point : points.empty() ? pointsUnder(model, node()) : points) {
        bounds.add(glm::vec3(rest * glm::vec4(point, 1)));
    }
    glm::vec4 place =
        where == Pivot::Unchanged || bounds.isEmpty() ? rest[3] : glm::vec4(bounds.centre(), 1);
    place.y = where == Pivot::Base && !bounds.isEmpty() ? bounds.low.y : place.y;
    const glm::dvec3 recorded = roundedPosition(glm::inverse(model.nodes.front().local) * place);
    m_preview.setMode({});
    changeNode(tr("Move Pivot"), QString(m_preview.node()),
               [&](RigNode& own) { own.moveTo(recorded); });
    emit m_bench.announced(tr("Drag the arrows to move the pivot. The mesh stays where it is."));
}

/// Adds a helper or a light as a child of the selected node, at that node's position.
void NodeActions::addNode(const QString& name, bool isLight) {
    const Model& model = *m_preview.model();
    const glm::dvec3 place = roundedPosition(restMatricesInRecordSpace(model)[node()][3]);
    const QString parent = model.nodes[node()].name;
    const double radius = roundedPosition(restBounds(model).size() / 6.0F).y;
    changeNode(isLight ? tr("Add Light") : tr("Add Helper"), freeName(name), [&](RigNode& own) {
        own.position.set(place);
        if (!parent.isEmpty()) {
            own.parent.set(parent);
        }
        if (isLight) {
            own.light.set(QColor(255, 220, 160));
            own.radius.set(std::max(0.001, radius));
        }
    });
    emit m_bench.fieldWanted({});
}

/// Selects or adds the `MaterialFix` of a material that the user picks from those of the selected
/// node and its descendants, or from all the model's if they have none.
void NodeActions::editMaterial() {
    const Model& model = *m_preview.model();
    QStringList names;
    for (const Mesh& mesh : model.meshes) {
        names += model.isWithin(mesh.node, node())
                     ? QStringList(model.materials[mesh.material].name)
                     : QStringList();
    }
    names = names.isEmpty() ? namesOf(model.materials) : names;
    names.removeDuplicates();
    const std::optional<QString> name =
        names.size() == 1 ? names.front() : chooseAtMouse(m_panel, names);
    if (!name) {
        return;
    }
    const Record* own = m_preview.modelRecord()->child(MaterialFix::recordType(), *name);
    MaterialFix fix;
    fix.name = *name;
    own ? m_bench.selection.select({own->id}) : m_bench.add(fix, m_preview.modelRecord()->id);
}

void NodeActions::copyFromFile(bool wantsClip) {
    const QString path =
        askForFile(m_panel->window(), tr("Copy From"), importFilter(m_bench.formats));
    if (path.isEmpty()) {
        return;
    }
    runInBackground(
        m_bench, m_panel->window(), tr("Reading %1…").arg(QFileInfo(path).fileName()),
        [this, path, wantsClip, &formats = m_bench.formats](const Progress&) -> Completion {
            return [this, path, wantsClip, donor = formats.loadModel(path)] {
                donor ? copy(path, *donor->model, wantsClip)
                      : showFailure(m_panel, tr("Nothing was copied."), donor.error());
            };
        });
}

void NodeActions::copy(const QString& path, const Model& donor, bool wantsClip) {
    QStringList names = wantsClip ? namesOf(donor.clips) : namesOf(donor.nodes);
    names.removeAll(QString());
    if (names.isEmpty()) {
        showFailure(m_panel, tr("Nothing was copied."),
                    {.message = tr("the file has none; choose another"), .file = path});
        return;
    }
    bool isChosen = false;
    const QString name = QInputDialog::getItem(
        m_panel, tr("Copy From"), wantsClip ? tr("Clip") : tr("Node, with all under it"), names, 0,
        false, &isChosen);
    if (!isChosen || !m_preview.model()) {
        return;
    }
    if (wantsClip) {
        CopiedClip clip;
        clip.name = name;
        clip.file.set({path});
        clip.clip.set(name);
        m_bench.add(clip, m_preview.modelRecord()->id);
        return;
    }
    CopiedNode step;
    step.name = freeName(name);
    step.file.set({path});
    step.node.set(name);
    addStep(tr("Copy Node"), step);
    m_bench.selection.select({step.id});
}

} // namespace sandtable::editors
