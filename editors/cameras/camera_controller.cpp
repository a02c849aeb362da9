#include "editors/cameras/camera_controller.h"

#include "editors/cameras/camera_guides.h"
#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/frame_time.h"
#include "viewport/viewport_window.h"

#include <QAction>

namespace sandtable::editors {

CameraController::CameraController(Workbench& bench, View& view)
    : QObject(&view), add(makeAction(this,
                                     {"addCamera",
                                      tr("Add &Camera"),
                                      "camera",
                                      {},
                                      tr("Make a camera of the view, with a key at the playhead")},
                                     [this] { addCamera(); })),
      lookThrough(
          makeAction(this,
                     {"lookThrough", tr("&Look Through"), "eye", Qt::Key_V,
                      tr("See the battle as the selected camera does")},
                     [this] { lookThrough->isChecked() ? startLooking() : stopLooking(); })),
      key(makeAction(this,
                     {"keyCamera", tr("Key Ca&mera"), "key", Qt::Key_K,
                      tr("Put the camera where the view is now, at the playhead")},
                     [this] { setKey(); })),
      follow(makeAction(this,
                        {"followSoldier",
                         tr("Follow &Soldier"),
                         "camera",
                         {},
                         tr("Keep him in the middle of the view")},
                        [this] { startFollowing(); })),
      m_bench(bench), m_viewport(view.viewport()) {
    lookThrough->setCheckable(true);
    follow->setCheckable(true);
    follow->setIconText(tr("Follow"));
    add->setEnabled(m_viewport != nullptr);

    RecordTools& tools = bench.toolsFor(Camera::recordType());
    tools.add = add;
    const QList<QAction*> own{lookThrough, key};
    tools.actions = own + tools.actions;
    bench.toolsFor(CameraKey::recordType()).actions = own;
    tools.summary = [](const Record&) {
        return tr("Move the playhead, move the view, and press Key Camera.");
    };
    bench.toolsFor(CameraKey::recordType()).detail = [](const Record& record) {
        return timeText(*static_cast<const CameraKey&>(record).time);
    };
    connect(&bench.live, &LiveBattle::frameChanged, this, &CameraController::update);
    // Choosing a tool stops following, or the ground would slide away as the soldier is dragged.
    connect(&bench, &Workbench::toolWanted, follow, [this] { follow->setChecked(false); });
    bench.follow(this, [this] { update(); });
}

const Camera* CameraController::activeCamera() const {
    const std::vector<const Camera*> cameras = m_bench.inFocus<Camera>();
    return cameras.empty() ? findRecord<Camera>(m_bench.project(), m_lookedThrough)
                           : cameras.front();
}

QString CameraController::hint() const {
    const Camera* camera = activeCamera();
    return !camera ? QString()
           : lookThrough->isChecked()
               ? withKeys(tr("Looking through %1 · Move the view and press {keyCamera} to key it "
                             "here · {lookThrough} or Esc leaves"))
                     .arg(camera->name)
               : withKeys(tr("Move the view and press {keyCamera} to key %1 here · {lookThrough} "
                             "looks through it"))
                     .arg(camera->name);
}

void CameraController::draw(viewport::Overlay& overlay) const {
    for (const Camera* camera : m_bench.inFocus<Camera>()) {
        if (camera->id != m_lookedThrough) {
            drawCamera(*camera, m_bench.playhead.frame(), *m_bench.project().fps,
                       m_viewport->camera(), overlay);
        }
    }
}

void CameraController::addCamera() {
    emit m_bench.workspaceWanted("battle");
    Camera camera;
    camera.take(m_viewport->camera().viewpoint()); // Used if all its keys are deleted.
    camera.setKey(m_bench.playhead.frame(), *m_bench.project().fps,
                  m_viewport->camera().viewpoint());
    m_bench.add(camera);
}

void CameraController::setKey() {
    m_bench.document.transact(tr("Key Camera"), [this, id = activeCamera()->id](Project& project) {
        changeRecord(project, id, [&](Record& camera) {
            static_cast<Camera&>(camera).setKey(m_bench.playhead.frame(), *project.fps,
                                                m_viewport->camera().viewpoint());
        });
    });
}

void CameraController::startLooking() {
    emit aboutToLook();
    follow->setChecked(false);
    m_savedFieldOfView = m_viewport->camera().fieldOfView;
    m_lookedThrough = activeCamera()->id;
    m_lastApplied.reset();
    update();
    emit changed();
}

void CameraController::stopLooking() {
    if (std::exchange(m_lookedThrough, RecordId::None) == RecordId::None) {
        return;
    }
    lookThrough->setChecked(false);
    viewport::OrbitCamera own = m_viewport->camera();
    if (m_lastApplied && own.fieldOfView == m_lastApplied->second.fieldOfView) {
        own.setFieldOfView(m_savedFieldOfView);
        m_viewport->setViewpoint(own.viewpoint());
    }
    update();
    emit changed();
}

void CameraController::startFollowing() {
    if (follow->isChecked()) {
        stopLooking();
        constexpr float heightsInView = 7;
        const float height = m_bench.live.battleFrame().battle->heightOf(m_bench.soldier());
        viewport::OrbitCamera closer = m_viewport->camera();
        const float seen =
            closer.pixelSize(closer.distance) * static_cast<float>(closer.view.height());
        closer.distance *= std::min(1.0F, heightsInView * height / seen);
        m_viewport->setViewpoint(closer.viewpoint());
        updateViewpoint();
    }
}

void CameraController::update() {
    if (m_lookedThrough != RecordId::None) {
        if (const Camera* camera = activeCamera()) {
            m_lookedThrough = camera->id;
        } else {
            stopLooking();
        }
    }
    for (QAction* action : {lookThrough, key}) {
        action->setEnabled(m_viewport && activeCamera());
    }
    follow->setEnabled(m_viewport && m_bench.soldier() != noUnit);
    follow->setChecked(follow->isChecked() && follow->isEnabled());
    updateViewpoint();
}

void CameraController::updateViewpoint() {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    const auto* camera = findRecord<Camera>(m_bench.project(), m_lookedThrough);
    if (camera && battleFrame.frame) {
        const int frame = battleFrame.frame->number;
        const std::pair wanted(frame, camera->viewpointAt(frame, *m_bench.project().fps));
        if (std::exchange(m_lastApplied, wanted) != wanted) {
            m_viewport->setViewpoint(wanted.second);
        }
    } else if (follow->isChecked()) {
        const UnitNumber unit = m_bench.soldier();
        Viewpoint viewpoint = m_viewport->camera().viewpoint();
        viewpoint.focus = battleFrame.frame->units.feet(unit) +
                          glm::vec3(0, 0.6F * battleFrame.battle->heightOf(unit), 0);
        m_viewport->setViewpoint(viewpoint);
    }
}

} // namespace sandtable::editors
