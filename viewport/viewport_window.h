#pragma once

#include "viewport/backend/opengl.h"
#include "viewport/orbit_camera.h"
#include "viewport/scene_content.h"
#include "viewport/triangle_budget.h"

#include <QBackingStore>
#include <QOffscreenSurface>
#include <QTimer>
#include <QUrl>
#include <QWindow>

namespace sandtable::viewport {

class Renderer;
enum class Quality;

/// The 3D view. It draws when something has changed and never otherwise, moves its own camera,
/// and reports what the left button does.
class ViewportWindow : public QWindow {
    Q_OBJECT

public:
    explicit ViewportWindow(GraphicsDriver driver);
    ~ViewportWindow() override;

    void setScene(SceneContent content);

    /// Moves the camera so that the points fill the view. There must be at least one.
    void frame(std::vector<glm::vec3> points, float leastDistance = 8);

    /// Switches the top view on or off. It looks straight down from afar, and an orbiting drag pans
    /// it. Switching it off restores the earlier direction and field of view.
    void setTopView(bool isOn);

    /// Switches flying on or off. A flying camera turns about its eye, and the wheel moves it.
    void setFlying(bool isOn) { m_isFlying = isOn; }

    void setViewpoint(const Viewpoint& viewpoint);

    /// Shows a frame guide of that width over height, or none.
    void setFilmShape(std::optional<float> shape);

    /// Turns the camera round its focus to a heading and a pitch, in degrees.
    void setDirection(float heading, float pitch);

    [[nodiscard]] const OrbitCamera& camera() const { return m_camera; }

    /// Whether the screen shows the last scene and camera at full quality.
    [[nodiscard]] bool isSettled() const { return m_isSettled; }

signals:
    void drawn();
    /// Reports the position of the mouse, or a pixel far outside the view once the mouse has left.
    void hovered(QPointF pixel);
    void leftPressed(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void leftDragged(QPointF pixel);
    void leftReleased();
    void doubleClicked();
    void filesDropped(const QList<QUrl>& files);

protected:
    bool event(QEvent* event) override;
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag { None, Orbit, Pan, Left };

    void redraw();
    void draw(Quality quality);

    /// Where pictures are drawn, and how they are copied to a window that cannot show OpenGL.
    struct Copying {
        explicit Copying(QWindow* window) : store(window) { surface.create(); }

        QOffscreenSurface surface;
        QBackingStore store;
    };

    void drawByCopying(Quality quality, double triangles);

    GraphicsDriver m_driver;
    std::optional<Copying> m_copying;
    std::unique_ptr<Renderer> m_renderer;
    SceneContent m_content;
    /// The camera move that `frame` asked for. It waits for the next draw, when the size is known.
    std::function<void()> m_pendingFit;
    bool m_hasNewScene = false;
    bool m_isSettled = false;
    QTimer m_refineTimer; ///< Draws a fine picture once the view is at rest, and again until it has
                          ///< all its ragdolls.
    TriangleBudget m_budget;
    OrbitCamera m_camera;
    std::optional<OrbitCamera> m_beforeTopView;
    bool m_isFlying = false;
    Drag m_drag = Drag::None;
    QPointF m_lastPixel;
};

} // namespace sandtable::viewport
