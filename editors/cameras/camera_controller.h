#pragma once

#include "editors/common/view.h"
#include "model/cameras/camera.h"

namespace sandtable::editors {

/// Moves the battle's view by itself: through one of the project's cameras, or after a soldier.
/// It also makes cameras and their keys from the view.
class CameraController : public QObject {
    Q_OBJECT

public:
    CameraController(Workbench& bench, View& view);

    [[nodiscard]] QList<QAction*> all() const { return {add, lookThrough, key, follow}; }

    /// Empty unless a camera is selected or looked through.
    [[nodiscard]] QString hint() const;

    /// The selected cameras, with their paths.
    void draw(viewport::Overlay& overlay) const;

    void stopLooking();

    QAction* const add;
    QAction* const lookThrough;
    QAction* const key;
    QAction* const follow;

signals:
    /// What it draws, or its hint.
    void changed();
    void aboutToLook();

private:
    /// The first that is selected, or else the one that is looked through. Null if none.
    [[nodiscard]] const Camera* cameraInHand() const;
    void addCamera();
    void setKey();
    void startLooking();
    void startFollowing();
    void update();
    void steer();

    Workbench& m_bench;
    viewport::ViewportWindow* m_viewport;
    RecordId m_lookedThrough = RecordId::None;
    float m_ownFieldOfView = 0; ///< The view's, from before it looked through a camera.

    /// What the view was last given. Until that changes, the user is free to move it for a key.
    std::optional<std::pair<int, Viewpoint>> m_given;
};

} // namespace sandtable::editors
