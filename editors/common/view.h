#pragma once

#include "editors/common/gizmos.h"
#include "editors/common/workbench.h"
#include "viewport/scene_content.h"

#include <QUrl>
#include <QWidget>

class QToolBar;

namespace sandtable::viewport {
class ViewportWindow;
}

namespace sandtable::editors {

/// Of a battle with nothing in it, for the grid under an exhibit.
BattleFrame emptyStage(AssetCache& assets);

/// In linear light: the first team's, or what that would be.
glm::vec3 previewTeamColor(const Project& project);

/// A workspace's 3D view: a row of tools over a 3D viewport with gizmos in it. Without OpenGL
/// it says so instead, and none of its virtual functions is called.
class View : public QWidget {
    Q_OBJECT

public:
    /// Null without OpenGL.
    [[nodiscard]] viewport::ViewportWindow* viewport() const { return m_viewport; }

    /// What the mouse does now, for the status bar.
    [[nodiscard]] virtual QString hint() const = 0;

    /// For the View menu. Its own actions are the widget's, and work only while it is shown.
    [[nodiscard]] const QList<QAction*>& menuActions() const { return m_menuActions; }

signals:
    void filesDropped(const QList<QUrl>& files);
    void hintChanged();

protected:
    explicit View(Workbench& bench);

    /// Asks for the content and the gizmos again.
    void refresh();

    /// None while there is no frame to show.
    [[nodiscard]] virtual std::optional<viewport::SceneContent> content() = 0;
    [[nodiscard]] virtual std::vector<Gizmo> gizmos() const = 0;
    virtual void frameSelection() = 0;

    // What the mouse does away from the gizmos, and Esc.
    virtual void hover(QPointF /*pixel*/) {}
    virtual void press(QPointF pixel, Qt::KeyboardModifiers modifiers) = 0;
    virtual void drag(QPointF /*pixel*/) {}
    virtual void release() {}
    virtual void doubleClick() { frameSelection(); }
    virtual void escape() = 0;

    /// Only with OpenGL.
    [[nodiscard]] const viewport::OrbitCamera& camera() const;

    /// Adds a button to the row of tools, with its text beside its icon or else without.
    void addTool(QAction* action, bool showsText = false);

    void showEvent(QShowEvent* event) override;

    Workbench& m_bench;
    QToolBar* m_tools;
    QList<QAction*> m_menuActions;

private:
    void connectViewport();

    viewport::ViewportWindow* m_viewport = nullptr;
    Gizmos m_gizmos;
};

} // namespace sandtable::editors
