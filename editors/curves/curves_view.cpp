#include "editors/curves/curves_view.h"

#include "editors/common/transport_row.h"
#include "editors/common/widgets.h"
#include "editors/curves/part_guides.h"
#include "model/core/frame_time.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QComboBox>
#include <QLayout>
#include <QLineF>
#include <QToolBar>

namespace sandtable {

CurvesView::CurvesView(Workbench& bench, CurveDesk& desk, const CurveActions& actions,
                       const QList<QAction*>& playback)
    : View(bench), m_desk(desk), m_models(makeDropDown()),
      m_transport(new TransportRow(desk.playhead, playback)), m_stage(emptyStage(bench.assets)) {
    layout()->addWidget(m_transport);
    for (QAction* preset : actions.presets) {
        addTool(preset, true);
    }
    m_tools->addSeparator();
    addTool(actions.addPoint, true);
    addTool(actions.copyTo, true);
    m_tools->addSeparator();
    m_tools->addActions(m_menuActions.mid(0, 1));
    m_models->setObjectName("shownModel");
    m_models->setToolTip(tr("The model on show"));
    m_models->setMinimumContentsLength(9);
    m_modelsInBar = m_tools->addWidget(m_models);
    connect(m_models, &QComboBox::activated, &desk, &CurveDesk::showModel);
    connect(&desk, &CurveDesk::changed, this, &CurvesView::showModels);
    connect(&desk, &CurveDesk::moved, this, [this] {
        const double fps = m_desk.set() ? *m_desk.set()->fps : 1;
        m_transport->setTexts(timeText(m_desk.playhead.frame() / fps), caption());
        refresh();
    });
}

void CurvesView::showModels() {
    QStringList names;
    for (const ModelRecord* record : m_desk.set() ? m_desk.set()->modelsIn(m_bench.project())
                                                  : std::vector<const ModelRecord*>()) {
        if (const AssemblyPtr assembly = m_bench.assemblyOf(record); assembly && assembly->model) {
            names << record->name;
        }
    }
    setItems(*m_models, names, names.value(m_desk.modelNumber()));
    m_modelsInBar->setVisible(names.size() > 1);
}

QString CurvesView::caption() const {
    const Response* response = m_desk.response();
    if (!m_desk.set()) {
        return tr("Drop a model, or a vehicle's config, here");
    }
    if (!response) {
        return m_desk.model() ? QString() : tr("The set has no model to show");
    }
    return tr("%1: signal %2 at %3 gives %4")
        .arg(
            m_desk.set()->type().field("engine")->choices[static_cast<int>(response->engine)].label)
        .arg(*response->curve.signal)
        .arg(m_desk.signalValue(*response->curve.signal), 0, 'g', 4)
        .arg(amountText(response->type, m_desk.amount()));
}

QString CurvesView::hint() const {
    if (m_desk.isHolding()) {
        return tr("Press P to add a point here, for the signal as it stands · Esc lets go");
    }
    if (!gizmos().empty()) {
        return tr("Set the signal, drag the white dot to its mark, and press P · Click a coloured "
                  "dot to choose that axis · F frames the part");
    }
    return m_desk.node() && !m_desk.curve()
               ? tr("Press Wheel, Needle, Lever, Door or Lamp to give it a curve · Click again for "
                    "the part that it hangs on")
               : tr("Click a part to select its curve or to give it one · Right drag orbits · "
                    "Wheel zooms · Space plays");
}

std::optional<SceneContent> CurvesView::content() {
    SceneContent scene{
        .moment = m_stage, .backdrop = Backdrop::Grid, .exhibit = m_desk.articulation()};
    const QString shown = scene.exhibit ? m_models->currentText() : QString();
    if (scene.exhibit) {
        drawPart(m_desk, scene.overlay);
    }
    if (std::exchange(m_framed, shown) != shown && scene.exhibit) {
        viewport()->frame(cornersOf(*scene.exhibit, std::nullopt), 0.3F);
    }
    return scene;
}

std::vector<Gizmo> CurvesView::gizmos() const {
    return partGizmos(m_desk);
}

/// With room round a part for its gizmos.
void CurvesView::frameSelection() {
    if (!m_desk.articulation()) {
        return;
    }
    std::vector<glm::vec3> points = cornersOf(*m_desk.articulation(), m_desk.node());
    for (const Gizmo& gizmo : gizmos()) {
        points.push_back(gizmo.grip.at);
    }
    viewport()->frame(points, 0.3F);
}

/// Of the named transforms above the mesh, the nearest with a curve, or else the nearest. Further
/// clicks go through them in turn.
void CurvesView::press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
    if (!m_desk.articulation()) {
        return;
    }
    const Model& model = *m_desk.model();
    const std::optional<MeshHit> hit = pickMesh(*m_desk.articulation(), camera().rayThrough(pixel));
    const auto hasCurve = [&](int node) {
        return m_desk.set()->child(Curve::recordType(), model.nodes[node].name) != nullptr;
    };
    std::vector<int> line;
    for (int node = hit ? model.meshes[hit->mesh].node : -1; node >= 0;
         node = model.nodes[node].parent) {
        if (!model.nodes[node].name.isEmpty() &&
            (model.nodes[node].isTransform || hasCurve(node))) {
            line.push_back(node);
        }
    }
    if (line.empty()) {
        m_desk.pickNode(std::nullopt);
        return;
    }
    const auto inHand = std::ranges::find(line, m_desk.node());
    const bool isAgain = inHand != line.end() && QLineF(pixel, m_lastClick).length() < 4;
    m_lastClick = pixel;
    m_desk.pickNode(line[isAgain ? (inHand - line.begin() + 1) % std::ssize(line)
                                 : indexOf(line, hasCurve).value_or(0)]);
}

void CurvesView::escape() {
    if (m_desk.isHolding()) {
        m_desk.hold(std::nullopt);
    } else if (m_desk.set()) {
        m_desk.pickNode(std::nullopt);
    }
}

} // namespace sandtable
