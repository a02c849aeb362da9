#include "viewport/viewport_window.h"

#include "model/platform/processes.h"
#include "viewport/picking.h"
#include "viewport/renderer.h"

#include <QElapsedTimer>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <utility>

namespace sandtable::viewport {

ViewportWindow::ViewportWindow(GraphicsDriver driver)
    : m_driver(driver), m_budget(driver.isSoftware) {
    // Debian 12's Wine leaves every OpenGL child window black.
    setSurfaceType(isUnderWine() ? QSurface::RasterSurface : QSurface::OpenGLSurface);
    m_refineTimer.setSingleShot(true);
    m_refineTimer.setInterval(200);
    connect(&m_refineTimer, &QTimer::timeout, this, [this] { draw(Quality::Fine); });
}

ViewportWindow::~ViewportWindow() = default;

void ViewportWindow::setScene(SceneContent content) {
    m_content = std::move(content);
    m_hasNewScene = true;
    redraw();
}

void ViewportWindow::frame(std::vector<glm::vec3> points, float leastDistance) {
    m_pendingFit = [this, points = std::move(points), leastDistance] {
        m_camera.fit(points, leastDistance);
    };
    redraw();
}

void ViewportWindow::setTopView(bool isOn) {
    if (isOn && !m_beforeTopView) {
        m_beforeTopView = m_camera;
        m_camera.setFieldOfView(4);
        setDirection(180, 89); // This puts +X to the right and -Z at the top, as in a heightmap.
    } else if (!isOn && m_beforeTopView) {
        const OrbitCamera before = *std::exchange(m_beforeTopView, std::nullopt);
        m_camera.setFieldOfView(before.fieldOfView);
        setDirection(before.heading, before.pitch);
    }
}

void ViewportWindow::setViewpoint(const Viewpoint& viewpoint) {
    m_pendingFit = {};
    m_camera.setViewpoint(viewpoint);
    redraw();
}

void ViewportWindow::setFilmShape(std::optional<float> shape) {
    if (std::exchange(m_camera.filmShape, shape) != shape) {
        redraw();
    }
}

void ViewportWindow::setDirection(float heading, float pitch) {
    m_camera.heading = heading;
    m_camera.pitch = pitch;
    redraw();
}

void ViewportWindow::redraw() {
    m_isSettled = false;
    m_refineTimer.stop();
    requestUpdate();
}

void ViewportWindow::draw(Quality quality) {
    if (!isExposed() || !m_content.battleFrame.frame || size().isEmpty()) {
        return;
    }
    if (!m_renderer) {
        QObject* surface = this;
        if (surfaceType() == QSurface::RasterSurface) {
            surface = &m_copying.emplace(this).surface;
        }
        m_renderer = std::make_unique<Renderer>(surface, m_driver.isSoftware ? 2048 : 4096,
                                                RagdollCache::Timing::InBackground);
    }
    if (std::exchange(m_hasNewScene, false)) {
        m_renderer->show(m_content);
    }
    if (m_pendingFit) {
        std::exchange(m_pendingFit, {})();
    }
    m_camera.stayAbove(m_content.battleFrame.battle->ground);
    const bool isStill = m_driver.isSoftware && quality == Quality::Fine;
    QElapsedTimer timer;
    timer.start();
    const double triangles =
        isStill ? TriangleBudget::softwareStillTriangles : m_budget.triangles();
    if (m_copying) {
        drawByCopying(quality, triangles);
    } else {
        m_renderer->draw(m_camera, size() * devicePixelRatio(), quality, triangles);
    }
    if (!isStill) {
        m_budget.adaptTo(std::chrono::milliseconds(timer.elapsed()));
    }
    m_isSettled = !m_renderer->takeRagdollMiss() && quality == Quality::Fine;
    if (m_renderer->takeCollapseMiss()) {
        redraw();
    } else if (!m_isSettled) {
        m_refineTimer.start();
    }
    emit drawn();
}

void ViewportWindow::drawByCopying(Quality quality, double triangles) {
    const QRect whole({}, size());
    const Result<QImage> picture =
        m_renderer->capture(m_camera, size() * devicePixelRatio(), quality, triangles);
    QBackingStore& store = m_copying->store;
    store.resize(size());
    store.beginPaint(whole);
    if (QPainter painter(store.paintDevice()); picture) {
        painter.drawImage(whole, *picture);
    } else {
        painter.fillRect(whole, Qt::gray);
        painter.drawText(whole, Qt::AlignCenter, picture.error().message);
    }
    store.endPaint();
    store.flush(whole);
}

bool ViewportWindow::event(QEvent* event) {
    if (event->type() == QEvent::UpdateRequest) {
        // With a software driver, the fine picture waits until the view has come to rest.
        draw(m_driver.isSoftware ? Quality::Draft : Quality::Fine);
        return true;
    }
    if (event->type() == QEvent::Leave && m_drag == Drag::None) {
        emit hovered({-1e5, -1e5});
    }
    // Drops over a native window reach that window, and never its parent widget.
    if (auto* drop = dynamic_cast<QDropEvent*>(event); drop && drop->mimeData()->hasUrls()) {
        drop->acceptProposedAction();
        if (event->type() == QEvent::Drop) {
            emit filesDropped(drop->mimeData()->urls());
        }
        return true;
    }
    return QWindow::event(event);
}

void ViewportWindow::exposeEvent(QExposeEvent* /*event*/) {
    redraw();
}

void ViewportWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_camera.view = size().expandedTo({1, 1});
    redraw();
}

void ViewportWindow::mousePressEvent(QMouseEvent* event) {
    if (m_drag != Drag::None) {
        return;
    }
    m_lastPixel = event->position();
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && !event->modifiers().testFlag(Qt::AltModifier)) {
        m_drag = Drag::Left;
        emit leftPressed(event->position(), event->modifiers());
    } else {
        const bool pans =
            event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
        m_drag = pans || m_beforeTopView ? Drag::Pan : Drag::Orbit;
    }
}

void ViewportWindow::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastPixel, event->position());
    switch (m_drag) {
    case Drag::None: emit hovered(event->position()); return;
    case Drag::Left: emit leftDragged(event->position()); return;
    case Drag::Orbit: m_isFlying ? m_camera.lookRound(moved) : m_camera.orbit(moved); break;
    case Drag::Pan: m_camera.pan(moved); break;
    }
    redraw();
}

void ViewportWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton && std::exchange(m_drag, Drag::None) == Drag::Left) {
        emit leftReleased();
    }
}

void ViewportWindow::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit doubleClicked();
    }
}

void ViewportWindow::wheelEvent(QWheelEvent* event) {
    constexpr float factorPerNotch = 0.85F;
    const Ray ray = m_camera.rayThrough(event->position());
    const float notches = static_cast<float>(event->angleDelta().y()) / 120;
    if (m_isFlying) {
        m_camera.focus += ray.direction * notches * std::max(2.0F, m_camera.eye().y / 4);
        m_camera.focus += m_camera.forward() * std::min(0.0F, 20 - m_camera.distance);
        // The near plane is a share of this distance, so a longer one would clip nearby things.
        m_camera.distance = std::min(20.0F, m_camera.distance);
    } else {
        m_camera.zoom(std::pow(factorPerNotch, notches),
                      pickAnything(m_content, ray).value_or(ray.at(m_camera.distance)));
    }
    redraw();
}

} // namespace sandtable::viewport
