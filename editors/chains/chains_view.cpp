#include "editors/chains/chains_view.h"

#include "editors/chains/aim_guides.h"
#include "editors/common/widgets.h"
#include "model/assets/rig.h"
#include "model/chains/aiming.h"
#include "viewport/viewport_window.h"

#include <QLabel>
#include <QLayout>
#include <QToolBar>

namespace sandtable {

ChainsView::ChainsView(Workbench& bench, ChainDesk& desk)
    : View(bench), m_desk(desk),
      m_excuse(makeLabel("muted", tr("To see it move, choose the set's model in Properties."))),
      m_stage(emptyStage(bench.assets)) {
    m_tools->hide();
    m_excuse->setMargin(6);
    layout()->addWidget(m_excuse);
    connect(&desk, &ChainDesk::changed, this, [this] {
        m_excuse->setVisible(m_desk.set() && !m_desk.model());
        refresh();
    });
    connect(&desk, &ChainDesk::moved, this, [this] {
        if (m_desk.model()) {
            refresh();
        }
    });
}

QString ChainsView::hint() const {
    return tr("Drag a node onto another for a chain, or its + anywhere · Double-click a chain or a "
              "node to request it · Wheel zooms · Middle drag pans");
}

std::optional<SceneContent> ChainsView::content() {
    SceneContent scene{.moment = m_stage, .backdrop = Backdrop::Grid};
    const ModelPtr model = m_desk.model();
    if (model) {
        const auto exhibit =
            std::make_shared<Articulation>(articulate(model, *m_desk.rehearsal(), m_desk.ticks()));
        if (target()) {
            *exhibit = aimed(*exhibit, *m_desk.set(), *target());
            drawAim(*exhibit, *m_desk.set(), *target(), scene.overlay);
        }
        exhibit->dye(previewTeamColor(m_bench.project()));
        scene.exhibit = exhibit;
    }
    if (const QString shown = model ? m_desk.set()->model->name : QString();
        std::exchange(m_framed, shown) != shown) {
        viewport()->look(-140, 18);
        frameSelection();
    }
    return scene;
}

std::optional<glm::vec3> ChainsView::target() const {
    const ModelPtr model = m_desk.model();
    return model && canAim(*m_desk.set(), *model) ? std::optional(targetOf(*m_desk.set(), *model))
                                                  : std::nullopt;
}

std::vector<Gizmo> ChainsView::gizmos() const {
    return target() ? std::vector{targetGizmo(*m_desk.set(), *target(), camera())}
                    : std::vector<Gizmo>();
}

void ChainsView::frameSelection() {
    if (const ModelPtr model = m_desk.model(); viewport() && model && !model->meshes.empty()) {
        Bounds bounds = restBounds(*model);
        bounds.add(target().value_or(bounds.centre()));
        viewport()->frame(bounds.corners(), 0.3F);
    }
}

} // namespace sandtable
