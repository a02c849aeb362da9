#include "editors/structures/structure_view.h"

#include "editors/common/playback/transport_row.h"
#include "editors/common/widgets/widgets.h"
#include "editors/structures/recutting.h"
#include "editors/structures/structure_actions.h"
#include "editors/structures/structure_guides.h"
#include "model/core/frame_time.h"
#include "model/core/record_extension.h"
#include "model/structures/entity_imports.h"
#include "model/structures/openings.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QActionGroup>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QSlider>
#include <QTimer>
#include <QToolBar>

namespace sandtable::editors {

StructureView::StructureView(Workbench& bench, StructureEditorState& editor,
                             const QList<QAction*>& playback)
    : View(bench), m_editor(editor), m_preview(editor),
      m_transport(new TransportRow(editor.playhead, playback)),
      m_emptyFrame(emptyBattleFrame(bench.assets)), m_toolGroup(new QActionGroup(this)) {
    layout()->addWidget(m_transport);
    addTools();
    addDisplayOptions();
    connect(&editor, &StructureEditorState::changed, this, [this] {
        m_pose.reset();
        m_preview.update(m_xRay->isChecked());
        m_repair->setEnabled(m_editor.playhead.lastFrame() > 0);
        for (QAction* tool : {m_drawCut, m_breach}) {
            tool->setEnabled(m_editor.structure() && m_editor.structure()->plan());
            m_select->setChecked(m_select->isChecked() ||
                                 (tool->isChecked() && !tool->isEnabled()));
        }
    });
    connect(&editor, &StructureEditorState::moved, this, [this] {
        m_transport->setTexts(timeText(m_editor.seconds()), caption());
        refresh();
    });
}

QAction* StructureView::addTool(const ActionInfo& info, bool showsText) {
    QAction* tool = m_toolGroup->addAction(makeAction(this, info, [this] { refresh(); }));
    tool->setCheckable(true);
    View::addTool(tool, showsText);
    return tool;
}

void StructureView::addTools() {
    m_select =
        addTool({"pickPart", tr("Select"), "select", {}, tr("Click a part to select it")}, false);
    m_knockOut = addTool({"knockOut",
                          tr("Knock Out"),
                          "kill",
                          {},
                          tr("Click a part to destroy it, and watch what falls")});
    m_firingPosition =
        addTool({"addPlace",
                 tr("Firing Position"),
                 "attach",
                 {},
                 tr("Click a window, a door or a breach to put a soldier behind it")});
    m_link = addTool({"linkModel",
                      tr("Link"),
                      "model",
                      {},
                      tr("Choose a model, and click where on the structure it should be")});
    m_drawCut = addTool({"drawCut",
                         tr("Draw Cut"),
                         "recut",
                         {},
                         tr("Draw Cut: drag a line across parts to cut them again")},
                        false);
    m_breach = addTool({"drawBreach",
                        tr("Draw Breach"),
                        "breach",
                        {},
                        tr("Draw Breach: draw round a piece of wall to make it a part of its own")},
                       false);
    m_select->setChecked(true);
    connect(m_knockOut, &QAction::toggled, this,
            [this](bool isOn) { m_editor.isKnockOutToolActive = isOn; });
    connect(m_link, &QAction::triggered, this, [this] {
        QMenu menu(this);
        for (const ModelRecord* model : m_bench.project().all<ModelRecord>()) {
            const bool isImportedPart =
                std::ranges::any_of(m_bench.project().all<Part>(), [&](const Part* part) {
                    return pluginBehaviour<EntityImports>().isImported(*part) &&
                           (part->model->name == model->name || part->wreck->name == model->name);
                });
            if (!isImportedPart) {
                menu.addAction(QString(model->name).replace('&', "&&"))->setData(model->name);
            }
        }
        menu.addAction(tr("Import a model to have it listed here"))->setEnabled(false);
        const QAction* chosen = menu.exec(QCursor::pos());
        m_linkedModel = chosen ? chosen->data().toString() : QString();
        (chosen ? m_link : m_select)->setChecked(true);
        refresh();
    });
    m_repair = makeAction(
        this, {"repair", tr("Reset"), "reset", {}, tr("Put back what has been knocked out")},
        [this] { m_editor.repair(); });
    View::addTool(m_repair, true);
}

void StructureView::addDisplayOptions() {
    const auto toggle = [this](const ActionInfo& info) {
        QAction* action = makeAction(this, info, [this] {
            m_preview.update(m_xRay->isChecked());
            refresh();
        });
        action->setCheckable(true);
        View::addTool(action, true);
        m_menuActions << action;
        return action;
    };
    m_tools->addSeparator();
    m_xRay =
        toggle({"xRay", tr("&X-ray"), "eye", {}, tr("See through the parts to every fix bone")});
    m_volumes = toggle(
        {"volumes",
         tr("V&olumes"),
         "volume",
         {},
         tr("Show every volume: contact in cream, window in cyan, hole in pink, touch in violet")});
    auto* explosion = new QSlider(Qt::Horizontal);
    explosion->setObjectName("explosion");
    explosion->setToolTip(tr("Explode: move the parts apart"));
    explosion->setAccessibleName(explosion->toolTip());
    explosion->setFocusPolicy(Qt::TabFocus);
    explosion->setPageStep(50);
    explosion->setFixedWidth(80);
    m_tools->addWidget(new QLabel(tr(" Explode ")));
    m_tools->addWidget(explosion);
    connect(explosion, &QSlider::valueChanged, this, [this](int percent) {
        m_preview.setExplosion(static_cast<float>(percent) / 100);
        m_isExploded = percent > 0;
        frameMembers({});
        refresh();
    });
}

QString StructureView::hint() const {
    if (isDrawing()) {
        return m_breach->isChecked()
                   ? tr("Draw round a piece of wall · Esc puts the tool down")
                   : tr("Drag a line across the parts to cut · Esc puts the tool down");
    }
    return m_knockOut->isChecked()
               ? tr("What would fall is red · Click a part to knock it out · Reset puts all back")
           : m_firingPosition->isChecked()
               ? tr("Click through a window, a door or a breach · Esc puts the tool down")
           : m_link->isChecked() ? tr("Click where %1 should stand").arg(m_linkedModel)
                                 : tr("Click a part, then one of its dots for a bone or a volume · "
                                      "What would fall with a part is red · Right drag orbits");
}

QString StructureView::caption() const {
    const std::vector<Member>& members = m_editor.members();
    if (members.size() <= 1) {
        return members.empty() ? tr("Select a model and press Add Structure, or open %1")
                                     .arg(pluginBehaviour<EntityImports>().buildingFile)
                               : tr("Press Cut into Parts");
    }
    if (const std::optional<int> member = m_editor.hovered();
        member > 0 && !m_editor.isDown(*member)) {
        QStringList names;
        std::ranges::for_each(m_editor.threatened(),
                              [&](int other) { names << members[other].name; });
        return names.isEmpty()
                   ? tr("%1 brings down nothing").arg(members[*member].name)
                   : tr("%1 brings down %2").arg(members[*member].name, names.join(", "));
    }
    const auto down = std::ranges::count_if(m_editor.falls(), [this](std::optional<float> time) {
        return time && *time <= m_editor.seconds();
    });
    return tr("Parts down: %1 of %2").arg(down).arg(members.size() - 1);
}

std::optional<viewport::SceneContent> StructureView::content() {
    if (!m_preview.advanceCollapse()) {
        QTimer::singleShot(0, this, &StructureView::refresh);
    }
    m_pose = m_preview.pose();
    viewport::SceneContent scene{
        .battleFrame = m_emptyFrame, .backdrop = viewport::Backdrop::Grid, .posedModel = m_pose};
    const std::vector<int> selected = m_editor.selectedMembers();
    for (int member = 0; member < std::ssize(m_editor.members()); ++member) {
        const bool isSelected = std::ranges::count(selected, member) > 0;
        if (!m_editor.isDown(member) && (m_volumes->isChecked() || isSelected)) {
            drawVolumes(m_editor, m_preview, member, m_bench.selection, scene.overlay);
        }
        if (!m_editor.isDown(member) &&
            (isSelected || m_isExploded || m_xRay->isChecked() ||
             std::ranges::any_of(m_editor.supports()->linksOf(member), [](const SupportLink& each) {
                 return each.supporters.empty();
             }))) {
            drawSupportLinks(m_editor, m_preview, member, isSelected || m_xRay->isChecked(),
                             scene.overlay);
        }
    }
    // Gizmos often lie inside walls, so their paths are also drawn showing through.
    for (const Gizmo& gizmo : gizmos()) {
        scene.overlay.addPath(gizmo.path, {gizmo.grip.color, 2, 1, true});
    }
    if (m_stroke) {
        scene.overlay.addPath(m_stroke->points, {viewport::selectionColor, 2.5F, 1, true});
    }
    if (m_editor.plan()) {
        drawPlan(*m_editor.plan(), m_preview.whole(), scene.overlay);
    }
    // Framing waits for the structure's models to load, or it would fit their placeholders.
    const bool isLoaded = m_pose && m_bench.live.battle() &&
                          sameContent(*m_bench.live.battle()->project, m_bench.project());
    if (isLoaded && std::exchange(m_framedStructure, m_editor.members().front().record->id) !=
                        m_framedStructure) {
        viewport()->setDirection(-145, 20);
        m_framedHeight = 0;
    }
    if (isLoaded && !m_bench.document.isInTransaction() &&
        differsVisibly(m_preview.whole().size().y, m_framedHeight)) {
        m_framedHeight = m_preview.whole().size().y;
        viewport()->frame(m_preview.whole().corners(), 2);
    }
    return scene;
}

std::vector<Gizmo> StructureView::gizmos() const {
    return m_select->isChecked() ? structureGizmos(m_editor, m_preview, m_bench.selection)
                                 : std::vector<Gizmo>();
}

void StructureView::frameSelection() {
    frameMembers(m_editor.selectedMembers());
}

void StructureView::frameMembers(const std::vector<int>& selected) {
    std::vector<glm::vec3> points;
    for (int member = 0; member < std::ssize(m_editor.members()); ++member) {
        const bool counts = !m_preview.boundsOf(member).isEmpty() &&
                            (selected.empty() || std::ranges::count(selected, member) > 0);
        for (const glm::vec3 corner :
             counts ? m_preview.boundsOf(member).corners() : std::vector<glm::vec3>()) {
            points.push_back(corner + m_preview.offsetOf(member));
        }
    }
    if (!points.empty() && viewport()) {
        viewport()->frame(points, 2);
    }
}

std::optional<StructureView::Hit> StructureView::hitAt(QPointF pixel) const {
    const viewport::Ray ray = camera().rayThrough(pixel);
    const std::optional<viewport::MeshHit> hit =
        m_pose &&
                viewport()->geometry().translated(-viewport()->position()).contains(pixel.toPoint())
            ? viewport::pickMesh(*m_pose, ray)
            : std::nullopt;
    const int member = hit ? m_preview.memberOf(hit->mesh) : 0;
    return hit ? std::optional(Hit{member, ray.at(hit->distance) - m_preview.offsetOf(member)})
               : std::nullopt;
}

void StructureView::hover(QPointF pixel) {
    const std::optional<Hit> hit =
        m_select->isChecked() || m_knockOut->isChecked() ? hitAt(pixel) : std::nullopt;
    m_editor.hover(hit && !m_editor.isDown(hit->member) ? std::optional(hit->member)
                                                        : std::nullopt);
}

void StructureView::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const std::optional<Hit> hit = hitAt(pixel);
    if (!m_editor.supports()) {
        return;
    }
    if (m_select->isChecked()) {
        m_editor.pick(hit ? std::optional(hit->member) : std::nullopt,
                      modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    } else if (isDrawing()) {
        startStroke(pixel);
    } else if (m_firingPosition->isChecked()) {
        addFiringPositionAt(pixel);
    } else if (hit && m_knockOut->isChecked() && !m_editor.isDown(hit->member)) {
        m_editor.knockOut(hit->member);
    } else if (hit && m_link->isChecked()) {
        m_select->setChecked(true);
        linkModel(m_bench, m_editor, m_linkedModel, hit->member, hit->point);
    }
}

bool StructureView::isDrawing() const {
    return m_drawCut->isChecked() || m_breach->isChecked();
}

/// A breach is drawn on the wall under the mouse, and a cut in a plane that faces the camera.
void StructureView::startStroke(QPointF pixel) {
    const viewport::Ray ray = camera().rayThrough(pixel);
    const std::optional<Hit> hit = hitAt(pixel);
    const Member* member = hit ? &m_editor.members()[hit->member] : nullptr;
    const std::optional<SolidHit> wall =
        member
            ? firstHit(moved(m_editor.models().of(*member->record).solid(), member->modelMatrix()),
                       ray.origin, ray.direction)
            : std::nullopt;
    if (m_isExploded || (m_breach->isChecked() && !wall)) {
        emit m_bench.announced(m_isExploded ? tr("Put the parts together first.")
                                            : tr("Start on a wall."));
    } else if (m_breach->isChecked()) {
        m_stroke = {-wall->normal, {hit->point}};
    } else {
        m_stroke = {camera().forward(),
                    {ray.at(glm::distance(ray.origin, m_preview.whole().centre()))}};
    }
}

void StructureView::drag(QPointF pixel) {
    if (!m_stroke) {
        return;
    }
    const viewport::Ray ray = camera().rayThrough(pixel);
    const float distance = glm::dot(m_stroke->points.front() - ray.origin, m_stroke->inward) /
                           glm::dot(ray.direction, m_stroke->inward);
    if (distance > 0 && std::isfinite(distance)) {
        m_stroke->points.resize(m_drawCut->isChecked() ? 1 : m_stroke->points.size());
        m_stroke->points.push_back(ray.at(distance));
        refresh();
    }
}

std::vector<int> StructureView::membersAlong(QPointF from, QPointF to) const {
    constexpr int samples = 40;
    std::vector<int> members;
    for (int sample = 0; sample <= samples; ++sample) {
        if (const std::optional<Hit> hit = hitAt(from + (to - from) * sample / samples);
            hit && std::ranges::count(members, hit->member) == 0) {
            members.push_back(hit->member);
        }
    }
    return members;
}

void StructureView::release() {
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke || stroke->points.size() < 2) {
        return;
    }
    const glm::vec3 from = stroke->points.front();
    const glm::vec3 to = stroke->points.back();
    if (m_breach->isChecked()) {
        addBreach(m_bench, m_editor, window(), stroke->points, stroke->inward);
    } else if (QLineF(camera().pixelOf(from), camera().pixelOf(to)).length() > 8) {
        addRecut(m_bench, m_editor, window(),
                 membersAlong(camera().pixelOf(from), camera().pixelOf(to)), (from + to) / 2.0F,
                 glm::normalize(glm::cross(from - camera().eye(), to - camera().eye())));
    }
    refresh();
}

void StructureView::addFiringPositionAt(QPointF pixel) {
    const viewport::Ray ray = camera().rayThrough(pixel);
    const FlatStructure flat = m_editor.supports()->flat;
    const std::optional<Opening> opening =
        m_isExploded ? std::nullopt
                     : findOpening(flat, m_editor.models(), ray.origin, ray.direction);
    if (!opening || !flat.members[opening->member].part()) {
        emit m_bench.announced(
            m_isExploded ? tr("Put the parts together first.")
            : opening
                ? tr("That opening is in the frame; cut it into parts first.")
                : tr("There is no opening there. Click through a window, a door or a breach."));
        return;
    }
    RecordId added = RecordId::None;
    m_bench.document.transact(tr("Add Firing Position"), [&](Project& project) {
        added = addFiringPosition(project, flat, *opening);
    });
    m_bench.selection.select({added});
}

void StructureView::doubleClick() {
    if (m_select->isChecked()) {
        frameSelection();
    }
}

void StructureView::escape() {
    m_stroke.reset();
    if (!m_select->isChecked()) {
        m_select->trigger();
    } else if (m_editor.structure()) {
        m_editor.pick(std::nullopt);
    }
}

} // namespace sandtable::editors
