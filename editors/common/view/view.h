#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/common/workbench.h"
#include "model/cameras/camera.h"
#include "viewport/scene_content.h"

#include <QUrl>
#include <QWidget>

class QToolBar;

namespace sandtable::viewport {
class ViewportWindow;
}

namespace sandtable::editors {

/// Returns the first frame of an empty battle, which gives a previewed model its ground and grid.
BattleFrame emptyBattleFrame(AssetCache& assets);

/// Whether a view that framed a model of one height should frame it again at the other.
inline bool differsVisibly(float height, float other) {
    return std::abs(height - other) > 0.05F * std::max(height, other);
}

/// Returns the first team's colour in linear RGB, or the colour that a first team would get.
glm::vec3 previewTeamColor(const Project& project);

/// A workspace's 3D view: a row of tools over a viewport with gizmos in it. Without OpenGL it shows
/// a message instead, and none of its protected virtual functions is called.
class View : public QWidget {
    Q_OBJECT

public:
    /// Returns the viewport, or null without OpenGL.
    [[nodiscard]] viewport::ViewportWindow* viewport() const { return m_viewport; }

    /// Returns what the mouse does now, for the status bar.
    [[nodiscard]] virtual QString hint() const = 0;

    /// Returns the view's entries for the View menu. Actions that are added to the widget itself
    /// work only while it is shown.
    [[nodiscard]] const QList<QAction*>& menuActions() const { return m_menuActions; }

    /// Puts the camera there once there is a scene, in place of the view's first framing.
    void startFrom(const Viewpoint& viewpoint) { m_firstViewpoint = viewpoint; }

signals:
    void filesDropped(const QList<QUrl>& files);
    void hintChanged();

protected:
    explicit View(Workbench& bench);

    /// Rebuilds the scene from `content` and `gizmos`.
    void refresh();

    /// Returns what to draw, or none while there is no frame to show.
    [[nodiscard]] virtual std::optional<viewport::SceneContent> content() = 0;
    [[nodiscard]] virtual std::vector<Gizmo> gizmos() const = 0;
    virtual void frameSelection() = 0;

    // These handle the mouse input and the Esc key that no gizmo has taken.
    virtual void hover(QPointF /*pixel*/) {}
    virtual void press(QPointF pixel, Qt::KeyboardModifiers modifiers) = 0;
    virtual void drag(QPointF /*pixel*/) {}
    virtual void release() {}
    virtual void doubleClick() { frameSelection(); }
    virtual void escape() = 0;

    /// Returns the viewport's camera. There must be a viewport.
    [[nodiscard]] const viewport::OrbitCamera& camera() const;

    /// Adds a button to the row of tools, with or without its text beside its icon.
    void addTool(QAction* action, bool showsText = false);

    void showEvent(QShowEvent* event) override;

    Workbench& m_bench;
    QToolBar* m_tools;
    QList<QAction*> m_menuActions;

private:
    void connectViewport();

    viewport::ViewportWindow* m_viewport = nullptr;
    Gizmos m_gizmos;
    std::optional<Viewpoint> m_firstViewpoint;
};

} // namespace sandtable::editors
