#pragma once

#include "editors/common/view/view.h"
#include "model/cameras/shot_list.h"

namespace sandtable::editors {

/// Drives the battle's view, either looking through a camera or the film's shots, or following a
/// soldier. It also creates cameras, camera keys and shots.
class CameraController : public QObject {
    Q_OBJECT

public:
    CameraController(Workbench& bench, View& view);

    [[nodiscard]] QList<QAction*> all() const {
        return {add, addFollowing, lookThrough, key, addShot, follow};
    }

    /// Returns the status bar's hint, which is empty unless a camera is selected or looked through.
    [[nodiscard]] QString hint() const;

    /// Draws the selected cameras and their paths.
    void draw(viewport::Overlay& overlay) const;

    void stopLooking();

    QAction* const add;
    QAction* const addFollowing;
    QAction* const lookThrough;
    QAction* const key;
    QAction* const addShot;
    QAction* const follow;

signals:
    /// Emitted when the overlay or the hint changes.
    void changed();
    void aboutToLook();

private:
    /// Returns the selected camera or film, else the one being looked through, else null.
    [[nodiscard]] const Record* subject() const;
    /// Returns the subject, or for the film its camera at the playhead, if there is one.
    [[nodiscard]] const Camera* activeCamera() const;
    void registerTools();
    [[nodiscard]] Viewpoint viewpointOfView() const;
    [[nodiscard]] Camera cameraOfView() const;
    void addCamera();
    void addFollowingCamera();
    void cutToCamera();
    void setKey();
    void startLooking();
    void startFollowing();
    void update();
    /// Moves the view to the camera being looked through, or to the soldier being followed.
    void updateViewpoint();

    Workbench& m_bench;
    viewport::ViewportWindow* m_viewport;
    RecordId m_lookedThrough = RecordId::None; ///< A camera or the film.
    float m_savedFieldOfView = 0; ///< The view's field of view before it looked through a camera.

    /// The frame number and the camera's viewpoint that were last applied to the view. Until either
    /// changes, the user is free to move the view in order to set a key.
    std::optional<std::pair<int, Viewpoint>> m_lastApplied;
};

} // namespace sandtable::editors
