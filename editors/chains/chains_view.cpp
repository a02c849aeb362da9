#include "editors/chains/chains_view.h"

#include "editors/chains/aim_guides.h"
#include "editors/common/widgets/widgets.h"
#include "model/animation/rig.h"
#include "model/chains/turret_aiming.h"
#include "viewport/viewport_window.h"

#include <QLabel>
#include <QLayout>
#include <QToolBar>

namespace sandtable::editors {
namespace {

/// Leaves out what the pose hides or shrinks away, such as a muzzle flash.
Bounds shownBounds(const PosedModel& pose) {
    const Rig rig(*pose.model);
    const std::vector<glm::mat4> skin = rig.skinMatrices(pose.nodes);
    Bounds bounds;
    for (const VertexId id : allVertices(*pose.model)) {
        if (pose.meshes[id.mesh].isShown) {
            const glm::vec4 position(pose.model->meshes[id.mesh].positions[id.vertex], 1);
            bounds.add(glm::vec3(rig.influences[id.mesh][id.vertex].blend(
                [&](int bone) { return skin[bone] * position; })));
        }
    }
    return bounds;
}

} // namespace

ChainsView::ChainsView(Workbench& bench, ChainEditorState& editor)
    : View(bench), m_editor(editor),
      m_noModelHint(
          makeLabel("muted", tr("To see it move, choose the set's model in Properties."))),
      m_emptyFrame(emptyBattleFrame(bench.assets)) {
    m_tools->hide();
    m_noModelHint->setMargin(6);
    layout()->addWidget(m_noModelHint);
    connect(&editor, &ChainEditorState::changed, this, [this] {
        m_noModelHint->setVisible(m_editor.set() && !m_editor.model());
        refresh();
    });
    connect(&editor, &ChainEditorState::moved, this, [this] {
        if (m_editor.model()) {
            refresh();
        }
    });
}

QString ChainsView::hint() const {
    return tr("Drag a node onto another for a chain, or its + anywhere · Double-click a chain or a "
              "node to request it · Wheel zooms · Middle drag pans");
}

std::optional<viewport::SceneContent> ChainsView::content() {
    viewport::SceneContent scene{.battleFrame = m_emptyFrame, .backdrop = viewport::Backdrop::Grid};
    const ModelPtr model = m_editor.model();
    if (model) {
        const auto posedModel =
            std::make_shared<PosedModel>(poseModel(model, *m_editor.preview(), m_editor.ticks()));
        if (target()) {
            *posedModel =
                pluginBehaviour<TurretAiming>().aimed(*posedModel, *m_editor.set(), *target());
            drawAim(*posedModel, *m_editor.set(), *target(), scene.overlay);
        }
        posedModel->dye(previewTeamColor(m_bench.project()));
        scene.posedModel = posedModel;
    }
    if (const QString shown = model ? m_editor.set()->model->name : QString();
        std::exchange(m_framedModel, shown) != shown) {
        viewport()->setDirection(-140, 18);
        frameSelection();
    }
    return scene;
}

std::optional<glm::vec3> ChainsView::target() const {
    const ModelPtr model = m_editor.model();
    return model ? pluginBehaviour<TurretAiming>().targetOf(*m_editor.set(), *model) : std::nullopt;
}

std::vector<Gizmo> ChainsView::gizmos() const {
    return target() ? std::vector{targetGizmo(*m_editor.set(), *target(), camera())}
                    : std::vector<Gizmo>();
}

void ChainsView::frameSelection() {
    if (const ModelPtr model = m_editor.model(); viewport() && model && !model->meshes.empty()) {
        Bounds bounds = shownBounds(poseModel(model, *m_editor.preview(), m_editor.ticks()));
        bounds = bounds.isEmpty() ? restBounds(*model) : bounds;
        bounds.add(target().value_or(bounds.centre()));
        viewport()->frame(bounds.corners(), 0.3F);
    }
}

} // namespace sandtable::editors
