#include "editors/curves/curves_view.h"

#include "editors/common/playback/transport_row.h"
#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/widgets.h"
#include "editors/curves/part_guides.h"
#include "model/core/frame_time.h"
#include "model/curves/vehicle_files.h"
#include "model/geometry/heading.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QComboBox>
#include <QLayout>
#include <QLineF>
#include <QToolBar>
#include <QToolTip>

namespace sandtable::editors {

namespace {

bool hasCurve(const Node& node, const CurveSet& set) {
    return set.child(Curve::recordType(), node.name) != nullptr;
}

/// Returns the nodes that a click on the mesh may mean, from the nearest up: named transforms that
/// are no exporter's helpers, and whatever has a curve.
std::vector<int> partsAbove(const Mesh& mesh, const Model& model, const CurveSet& set) {
    std::vector<int> parts;
    for (int node = mesh.node; node >= 0; node = model.nodes[node].parent) {
        const Node& own = model.nodes[node];
        if (hasCurve(own, set) || (!own.name.isEmpty() && own.isTransform &&
                                   !pluginBehaviour<VehicleFiles>().isHelperNode(own.name))) {
            parts.push_back(node);
        }
    }
    return parts;
}

/// Returns the index of the nearest part that has a curve, or else of the nearest.
int likeliestOf(const std::vector<int>& parts, const Model& model, const CurveSet& set) {
    return indexOf(parts, [&](int node) { return hasCurve(model.nodes[node], set); }).value_or(0);
}

} // namespace

CurvesView::CurvesView(Workbench& bench, CurveEditorState& editor, const CurveActions& actions,
                       const QList<QAction*>& playback)
    : View(bench), m_editor(editor), m_models(makeDropDown()),
      m_transport(new TransportRow(editor.playhead, playback)),
      m_emptyFrame(emptyBattleFrame(bench.assets)) {
    layout()->addWidget(m_transport);
    for (QAction* preset : actions.presets) {
        addTool(preset, true);
    }
    m_tools->addSeparator();
    addTool(actions.addPoint, true);
    addTool(actions.copyTo, true);
    m_tools->addSeparator();
    m_tools->addActions(m_menuActions.mid(0, 1));
    addViewpoints();
    m_models->setObjectName("shownModel");
    m_models->setToolTip(tr("The model in hand"));
    m_models->setAccessibleName(m_models->toolTip());
    m_models->setMinimumContentsLength(9);
    m_modelsInBar = m_tools->addWidget(m_models);
    connect(m_models, &QComboBox::activated, &editor, &CurveEditorState::showModel);
    connect(&editor, &CurveEditorState::changed, this, &CurvesView::showModels);
    connect(&editor, &CurveEditorState::moved, this, [this] {
        const double fps = m_editor.set() ? *m_editor.set()->fps : 1;
        m_transport->setTexts(timeText(m_editor.playhead.frame() / fps), caption());
        refresh();
    });
}

void CurvesView::addViewpoints() {
    m_driverView =
        makeAction(this,
                   {"driverView", tr("Dri&ver's View"), "camera", Qt::Key_D,
                    tr("Look from the set's Driver's eye, and then from its second cab")},
                   [this] { lookFromDriverSeat(); });
    m_faceOn = makeAction(
        this,
        {"faceOn", tr("Face &On"), "reach", Qt::SHIFT | Qt::Key_F,
         tr("Look along the part's axis, as at a gauge; press again for its other side")},
        [this] { lookAlongPartAxis(); });
    m_alone = makeAction(
        this,
        {"modelAlone", tr("Model &Alone"), "hide", {}, tr("Leave out the vehicle's other models")},
        [this] { refresh(); });
    m_alone->setCheckable(true);
    m_tools->addActions({m_driverView, m_faceOn, m_alone});
    m_bench.showOnlyForGames({m_driverView});
    m_menuActions << m_driverView << m_faceOn << m_alone;
}

void CurvesView::lookFromDriverSeat() {
    const VehicleLayout& vehicle = pluginBehaviour<VehicleLayout>();
    const CurveSet& set = *m_editor.set();
    // Only one of a vehicle's several sets has the driver.
    std::vector<DriverSeat> seats = vehicle.seatsOf(set);
    for (const CurveSet* other : m_bench.project().all<CurveSet>()) {
        if (seats.empty() && vehicle.isSameVehicle(set, *other)) {
            seats = vehicle.seatsOf(*other);
        }
    }
    if (seats.empty()) {
        m_bench.selection.select({set.id});
        emit m_bench.fieldWanted(vehicle.seatField);
        emit m_bench.announced(tr("Say where the driver's eye is: to the right, ahead and up."));
        return;
    }
    // From one cab, the view goes on to the next.
    const auto now = std::ranges::find_if(seats, [&](const DriverSeat& each) {
        return glm::distance(each.eye, camera().eye()) < 0.01F;
    });
    const auto seat = now == seats.end() || now + 1 == seats.end() ? seats.begin() : now + 1;
    viewport::OrbitCamera eye{
        .heading = seat->heading, .pitch = 15, .distance = 0.3F, .fieldOfView = 60};
    eye.focus = seat->eye + eye.forward() * eye.distance;
    viewport()->setViewpoint(eye.viewpoint());
}

/// Looks along the part's axis from the driver's side, or from the camera's if there is no driver.
void CurvesView::lookAlongPartAxis() {
    const auto centreOf = [](const std::vector<glm::vec3>& corners) {
        Bounds bounds;
        for (const glm::vec3 corner : corners) {
            bounds.add(corner);
        }
        return bounds.centre();
    };
    const glm::mat4& node = m_editor.posed()->nodes[*m_editor.node()];
    const std::vector<DriverSeat> seats = pluginBehaviour<VehicleLayout>().seatsOf(*m_editor.set());
    const auto distanceTo = [&](const DriverSeat& seat) {
        return glm::distance(seat.eye, glm::vec3(node[3]));
    };
    // Without a driver, the part is seen from the side on which it stands out of the model.
    const glm::vec3 part = centreOf(cornersOf(*m_editor.posed(), m_editor.node()));
    const glm::vec3 sight = seats.empty()
                                ? centreOf(cornersOf(*m_editor.posed(), {})) - part
                                : glm::vec3(node[3]) - std::ranges::min(seats, {}, distanceTo).eye;
    glm::vec3 direction = glm::normalize(glm::mat3(node) * m_editor.evaluator()->axis);
    direction *= glm::dot(direction, sight) < 0 ? -1.0F : 1.0F;
    const bool isFaceOnAlready = glm::distance(camera().focus, glm::vec3(node[3])) < 1e-3F &&
                                 glm::dot(camera().forward(), direction) > 0.999F;
    direction *= isFaceOnAlready ? -1.0F : 1.0F;
    float reach = 0.02F;
    for (const glm::vec3 corner : cornersOf(*m_editor.posed(), m_editor.node())) {
        reach = std::max(reach, glm::distance(corner, glm::vec3(node[3])));
    }
    // The camera stays close, so that nothing in the cab hides the part.
    const float distance = std::max(0.3F, 4 * reach);
    viewport()->setViewpoint(
        {node[3],
         std::abs(direction.y) > 0.999F ? camera().heading : headingOf(onGround(direction)),
         std::clamp(-glm::degrees(std::asin(direction.y)), -89.0F, 89.0F), distance,
         2 * glm::degrees(std::atan(1.6F * reach / distance))});
}

bool CurvesView::showsAll() const {
    return !m_alone->isChecked();
}

void CurvesView::pickModel(const viewport::Ray& ray) {
    std::map<float, int> byDistance;
    for (int part = 0; part < std::ssize(m_editor.poses()) && showsAll(); ++part) {
        if (const std::optional<viewport::MeshHit> hit =
                viewport::pickMesh(*m_editor.poses()[part], ray)) {
            byDistance.emplace(hit->distance, part);
        }
    }
    if (!byDistance.empty() && byDistance.begin()->second != m_editor.modelNumber()) {
        m_editor.showModel(byDistance.begin()->second);
    }
}

void CurvesView::showModels() {
    QStringList names;
    for (const VehiclePart& part : m_editor.parts()) {
        names << part.record->name;
    }
    setItems(*m_models, names, names.value(m_editor.modelNumber()));
    m_modelsInBar->setVisible(names.size() > 1);
    m_alone->setVisible(names.size() > 1);
    m_driverView->setEnabled(viewport() && !names.isEmpty());
    m_faceOn->setEnabled(m_driverView->isEnabled() && m_editor.node() && m_editor.evaluator() &&
                         m_editor.evaluator()->curve.isMotion() &&
                         m_editor.evaluator()->axis != glm::vec3(0));
}

QString CurvesView::caption() const {
    const CurveEvaluator* evaluator = m_editor.evaluator();
    if (!m_editor.set()) {
        return tr("Drop a model, or a vehicle's config, here");
    }
    if (!evaluator) {
        return m_editor.model() ? QString() : tr("The set has no model yet; press Import");
    }
    return tr("%1: signal %2 at %3 gives %4")
        .arg(m_editor.set()
                 ->type()
                 .field("engine")
                 ->choices[static_cast<int>(evaluator->engine)]
                 .label)
        .arg(*evaluator->curve.signal)
        .arg(m_editor.signalValue(*evaluator->curve.signal), 0, 'g', 4)
        .arg(amountText(evaluator->type, m_editor.amount()));
}

QString CurvesView::hint() const {
    if (m_editor.isHolding()) {
        return withKeys(
            tr("Press {addPoint} to add a point here, for the signal as it stands · Esc lets go"));
    }
    if (!gizmos().empty()) {
        return withKeys(
            tr("Set the signal, drag the white dot to its mark, and press {addPoint} · Click a "
               "coloured dot to choose that axis · {frameSelection} frames the part"));
    }
    if (!m_hovered.isEmpty() && !m_editor.node()) {
        return tr("Click to choose %1").arg(m_hovered);
    }
    return m_editor.node() && !m_editor.curve()
               ? tr("Press Wheel, Needle, Lever, Door or Lamp to give it a curve · Click again for "
                    "the part that it hangs on")
               : withKeys(tr("Click a part to select its curve or to give it one · Right drag "
                             "orbits · Wheel zooms · {play} plays"));
}

std::optional<viewport::SceneContent> CurvesView::content() {
    viewport::SceneContent scene{.battleFrame = m_emptyFrame,
                                 .backdrop = viewport::Backdrop::Grid,
                                 .posedModel = m_editor.posed()};
    const QString shown =
        scene.posedModel ? m_models->itemText(showsAll() ? 0 : m_editor.modelNumber()) : QString();
    if (showsAll()) {
        scene.furtherPosedModels = m_editor.poses();
        std::erase(scene.furtherPosedModels, scene.posedModel);
    }
    if (scene.posedModel) {
        drawPart(m_editor, scene.overlay);
    }
    const float scale = m_editor.parts().empty() ? 0 : m_editor.parts().front().scale;
    if ((std::exchange(m_framedModel, shown) != shown || differsVisibly(scale, m_framedScale)) &&
        scene.posedModel) {
        m_framedScale = scale;
        viewport()->frame(cornersOf(*scene.posedModel, std::nullopt), 0.3F);
    }
    return scene;
}

std::vector<Gizmo> CurvesView::gizmos() const {
    return partGizmos(m_editor);
}

/// Frames the current part, with room for its gizmos.
void CurvesView::frameSelection() {
    if (!m_editor.posed()) {
        return;
    }
    std::vector<glm::vec3> points = cornersOf(*m_editor.posed(), m_editor.node());
    for (const Gizmo& gizmo : gizmos()) {
        points.push_back(gizmo.grip.at);
    }
    viewport::OrbitCamera usual = camera();
    usual.setFieldOfView(viewport::OrbitCamera().fieldOfView);
    viewport()->setViewpoint(usual.viewpoint());
    viewport()->frame(points, 0.3F);
}

void CurvesView::hover(QPointF pixel) {
    QString name;
    float nearest = std::numeric_limits<float>::max();
    for (const std::shared_ptr<const PosedModel>& pose :
         showsAll() ? m_editor.poses() : std::vector{m_editor.posed()}) {
        const std::optional<viewport::MeshHit> hit =
            pose ? viewport::pickMesh(*pose, camera().rayThrough(pixel)) : std::nullopt;
        if (hit && hit->distance < nearest) {
            const std::vector<int> parts =
                partsAbove(pose->model->meshes[hit->mesh], *pose->model, *m_editor.set());
            name =
                parts.empty()
                    ? QString()
                    : pose->model->nodes[parts[likeliestOf(parts, *pose->model, *m_editor.set())]]
                          .name;
            nearest = hit->distance;
        }
    }
    if (std::exchange(m_hovered, name) != name) {
        QToolTip::showText(QCursor::pos(), name.isEmpty() ? name : plainTip(name));
        emit hintChanged();
    }
}

/// Picks the likeliest part above the clicked mesh. Further clicks on the same spot cycle through
/// the others.
void CurvesView::press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
    if (!m_editor.posed()) {
        return;
    }
    pickModel(camera().rayThrough(pixel));
    const Model& model = *m_editor.model();
    const std::optional<viewport::MeshHit> hit =
        viewport::pickMesh(*m_editor.posed(), camera().rayThrough(pixel));
    const std::vector<int> ancestors =
        hit ? partsAbove(model.meshes[hit->mesh], model, *m_editor.set()) : std::vector<int>();
    if (ancestors.empty()) {
        m_editor.pickNode(std::nullopt);
        return;
    }
    const auto current = std::ranges::find(ancestors, m_editor.node());
    const bool isAgain = current != ancestors.end() && QLineF(pixel, m_lastClick).length() < 4;
    m_lastClick = pixel;
    m_editor.pickNode(ancestors[isAgain ? (current - ancestors.begin() + 1) % std::ssize(ancestors)
                                        : likeliestOf(ancestors, model, *m_editor.set())]);
}

void CurvesView::escape() {
    if (m_editor.isHolding()) {
        m_editor.hold(std::nullopt);
    } else if (m_editor.set()) {
        m_editor.pickNode(std::nullopt);
    }
}

} // namespace sandtable::editors
