#include "editors/cameras/camera_controller.h"

#include "editors/cameras/camera_guides.h"
#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/frame_time.h"
#include "model/document/edits.h"
#include "model/placement/placement.h"
#include "model/presentation/camera_view.h"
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
      addFollowing(
          makeAction(this,
                     {"addFollowingCamera",
                      tr("Add Followin&g Camera"),
                      "camera",
                      {},
                      tr("Make a camera that keeps looking at the selected army or soldier")},
                     [this] { addFollowingCamera(); })),
      lookThrough(
          makeAction(this,
                     {"lookThrough", tr("&Look Through"), "eye", Qt::Key_V,
                      tr("See the battle as the selected camera or the film does")},
                     [this] { lookThrough->isChecked() ? startLooking() : stopLooking(); })),
      key(makeAction(this,
                     {"keyCamera", tr("Key Ca&mera"), "key", Qt::Key_K,
                      tr("Put the camera where the view is now, at the playhead")},
                     [this] { setKey(); })),
      addShot(makeAction(this,
                         {"addShot",
                          tr("Add S&hot"),
                          "shot",
                          {},
                          tr("Have the film cut to this camera at the playhead")},
                         [this] { cutToCamera(); })),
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
    registerTools();
    connect(&bench.live, &LiveBattle::frameChanged, this, &CameraController::update);
    // Choosing a tool stops following, or the ground would slide away as the soldier is dragged.
    connect(&bench, &Workbench::toolWanted, follow, [this] { follow->setChecked(false); });
    bench.follow(this, [this] { update(); });
}

void CameraController::registerTools() {
    const auto timeOf = [](const Record& record) {
        return timeText(*dynamic_cast<const Timed&>(record).time);
    };
    RecordTools& cameras = m_bench.toolsFor(Camera::recordType());
    cameras.add = add;
    cameras.actions = QList{lookThrough, key, addShot} + cameras.actions;
    cameras.summary = [](const Record&) {
        return tr("Move the playhead, move the view, and press Key Camera.");
    };
    RecordTools& keys = m_bench.toolsFor(CameraKey::recordType());
    keys.actions = {lookThrough, key};
    keys.detail = timeOf;
    RecordTools& film = m_bench.toolsFor(Film::recordType());
    film.actions = QList{lookThrough, addShot} + film.actions;
    film.summary = [this](const Record&) {
        const Project& project = m_bench.project();
        const ShotList shots = project.shots();
        return shots.hasCamera()
                   ? tr("The film lasts %1.")
                         .arg(timeText((shots.pictureCount(0, *project.frames) - 1) / *project.fps))
                   : tr("To cut between cameras, select one, move the playhead, and press Add "
                        "Shot.");
    };
    RecordTools& shots = m_bench.toolsFor(FilmShot::recordType());
    shots.actions = {lookThrough, addShot};
    shots.detail = timeOf;
}

const Record* CameraController::subject() const {
    const std::vector<const Camera*> cameras = m_bench.inFocus<Camera>();
    const std::vector<const Film*> films = m_bench.inFocus<Film>();
    if (!cameras.empty()) {
        return cameras.front();
    }
    return films.empty() ? findRecord(m_bench.project(), m_lookedThrough) : films.front();
}

const Camera* CameraController::activeCamera() const {
    return dynamic_cast<const Film*>(subject())
               ? m_bench.project().shots().shotOfFrame(m_bench.playhead.frame()).camera
               : dynamic_cast<const Camera*>(subject());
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
            drawCamera(*camera, m_bench.live.battleFrame(), m_viewport->camera(), overlay);
        }
    }
}

/// Zooming can leave the view's focus under the ground, where a depth of field would blur all that
/// is seen.
Viewpoint CameraController::viewpointOfView() const {
    const viewport::OrbitCamera& view = m_viewport->camera();
    Viewpoint viewpoint = view.viewpoint();
    const BattlePtr& battle = m_bench.live.battleFrame().battle;
    if (const std::optional<float> share =
            battle ? battle->ground.firstHit(view.eye(), view.focus) : std::nullopt;
        share > 0) {
        viewpoint.focus = glm::mix(view.eye(), view.focus, *share);
        viewpoint.distance *= *share;
    }
    return viewpoint;
}

Camera CameraController::cameraOfView() const {
    Camera camera;
    camera.take(viewpointOfView()); // Used if all its keys are deleted.
    return camera;
}

void CameraController::addCamera() {
    emit m_bench.workspaceWanted("battle");
    Camera camera = cameraOfView();
    camera.setKey(m_bench.playhead.frame(), *m_bench.project().fps, viewpointOfView());
    m_bench.add(camera);
}

/// The camera gets no key, so that its distance and angles stay in its own form.
void CameraController::addFollowingCamera() {
    constexpr double metresFromSoldier = 8;
    const std::optional<SoldierId> soldier = m_bench.soldierId();
    const Record* army = soldier ? findRecord(m_bench.project(), soldier->placement)
                                 : m_bench.inFocus<Placement>().front();
    Camera camera = cameraOfView();
    camera.name = soldier ? soldier->nameIn(m_bench.project()) : tr("With %1").arg(army->name);
    camera.follow.set({army->name});
    if (soldier) {
        camera.soldier.set(soldier->place);
        camera.distance.set(std::min(*camera.distance, metresFromSoldier));
    }
    m_bench.add(camera);
    lookThrough->setChecked(true);
    startLooking();
}

/// A shot that already starts on this frame is given the camera instead.
void CameraController::cutToCamera() {
    const Project& project = m_bench.project();
    const int frame = m_bench.playhead.frame();
    const Camera* camera = activeCamera() ? activeCamera() : project.all<Camera>().front();
    FilmShot shot;
    shot.time.set(timeOfFrame(frame, *project.fps));
    for (const FilmShot* other : project.film().all<FilmShot>()) {
        shot = frameAtTime(*other->time, *project.fps) == frame ? *other : shot;
    }
    shot.camera.set({camera->name});
    m_bench.document.transact(tr("Add Shot"), [&](Project& edited) {
        removeRecord(edited, shot.id);
        addRecord(edited, shot, edited.film().id);
    });
    m_bench.selection.select({shot.id});
}

void CameraController::setKey() {
    const Camera& active = *activeCamera();
    const BattleFrame& shown = m_bench.live.battleFrame();
    const Viewpoint view =
        active.follow.isSet() ? m_viewport->camera().viewpoint() : viewpointOfView();
    const Viewpoint steady = m_lastApplied && lookThrough->isChecked()
                                 ? withoutShake(view, active, *shown.battle, *shown.frame)
                                 : view;
    m_bench.document.transact(tr("Key Camera"), [&, id = active.id](Project& project) {
        changeRecord(project, id, [&](Record& camera) {
            static_cast<Camera&>(camera).setKey(m_bench.playhead.frame(), *project.fps, steady);
        });
    });
}

void CameraController::startLooking() {
    emit aboutToLook();
    follow->setChecked(false);
    m_savedFieldOfView = m_viewport->camera().fieldOfView;
    m_lookedThrough = subject()->id;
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
    }
    own.roll = own.backgroundBlur = 0;
    m_viewport->setViewpoint(own.viewpoint());
    m_viewport->setFilmShape(std::nullopt);
    m_bench.playhead.setShotSpeed(1);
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
        if (activeCamera()) {
            m_lookedThrough = subject()->id;
        } else {
            stopLooking();
        }
    }
    for (QAction* action : {lookThrough, key}) {
        action->setEnabled(m_viewport && activeCamera());
    }
    addFollowing->setEnabled(m_viewport &&
                             (m_bench.soldierId() || !m_bench.inFocus<Placement>().empty()));
    addShot->setEnabled(subject() && !m_bench.project().all<Camera>().empty());
    follow->setEnabled(m_viewport && m_bench.soldier() != noUnit);
    follow->setChecked(follow->isChecked() && follow->isEnabled());
    updateViewpoint();
}

void CameraController::updateViewpoint() {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    if (m_lookedThrough != RecordId::None && battleFrame.frame) {
        const Project& project = m_bench.project();
        const int frame = battleFrame.frame->number;
        const auto* camera = findRecord<Camera>(project, m_lookedThrough);
        const ShotList::Entry shot =
            (camera ? ShotList(camera) : project.shots()).shotOfFrame(frame);
        m_bench.playhead.setShotSpeed(shot.speed);
        m_viewport->setFilmShape(project.film().aspectRatio());
        const std::pair wanted(frame,
                               viewpointOf(*shot.camera, *battleFrame.battle, *battleFrame.frame));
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
