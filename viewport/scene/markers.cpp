#include "viewport/scene/markers.h"

#include "viewport/label_layout.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace sandtable::viewport {
namespace {

constexpr int cellsOnASide = 16;
constexpr int cellPixels = 24; ///< A cell's side on screen. In the atlas it is twice that.
constexpr QPointF baseline(4, 16.5);
constexpr double dotPixels = 20;
constexpr double lineHeight = 16;

struct Sprite {
    glm::vec4 corners; ///< Left, top, right and bottom, from -1 to 1 across the view.
    glm::vec2 cell;
    glm::vec3 color;
};

QFont markerFont() {
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    font.setWeight(QFont::DemiBold);
    return font;
}

/// Returns how far a label must move down to be clear of the others, or none if it is to be left
/// out.
std::optional<double> roomFor(const QRectF& label, LabelLayout& labels) {
    for (const int lines : {0, 1, -1, 2, -2}) {
        if (labels.claim(label.translated(0, lines * lineHeight))) {
            return lines * lineHeight;
        }
    }
    return std::nullopt;
}

QPoint cellOf(qsizetype index) {
    return {static_cast<int>(index % cellsOnASide), static_cast<int>(index / cellsOnASide)};
}

/// Paints the dot and the characters in white with dark outlines, to be legible on any background.
QImage paintGlyphAtlas(const QString& characters) {
    QPainterPath shapes;
    shapes.addEllipse(QPointF(cellPixels, cellPixels) / 2, dotPixels / 2, dotPixels / 2);
    for (qsizetype index = 0; index < characters.size(); ++index) {
        shapes.addText(cellOf(index + 1) * cellPixels + baseline, markerFont(), characters[index]);
    }
    shapes.setFillRule(Qt::WindingFill);
    QImage atlas(QSize(2, 2) * cellsOnASide * cellPixels, QImage::Format_ARGB32);
    atlas.fill(Qt::transparent);
    QPainter painter(&atlas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(2, 2);
    painter.strokePath(
        shapes, QPen(QColor(20, 22, 26, 230), 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shapes, Qt::white);
    return atlas;
}

} // namespace

void Markers::show(const std::vector<Overlay::Marker>& markers) {
    m_markers = markers;
    QString characters = m_characters.isEmpty() ? "0123456789." : m_characters;
    for (const Overlay::Marker& marker : markers) {
        for (const QChar character : marker.text) {
            if (!characters.contains(character) &&
                characters.size() + 1 < cellsOnASide * cellsOnASide) {
                characters += character;
            }
        }
    }
    if (!markers.empty() && characters != m_characters) {
        m_characters = characters;
        m_batch = std::make_unique<DrawBatch>(
            m_parent,
            Shader{"marker",
                   Pass::Markers,
                   {{"atlas", TextureHandle::fromImage(paintGlyphAtlas(characters))}},
                   {QString("CELLS %1.0").arg(cellsOnASide)}},
            Geometry::quad(),
            VertexLayout{{"spriteCorners", 4}, {"spriteCell", 2}, {"spriteColor", 3}});
    }
}

void Markers::updateForCamera(const OrbitCamera& camera) {
    if (!m_batch) {
        return;
    }
    const QFontMetricsF metrics(markerFont());
    std::vector<Sprite> sprites;
    LabelLayout labels;
    const auto add = [&](QPointF topLeft, double side, qsizetype index, glm::vec3 color) {
        const glm::vec2 scale(2 / camera.view.width(), -2 / camera.view.height());
        const glm::vec2 first = glm::vec2(topLeft.x(), topLeft.y()) * scale + glm::vec2(-1, 1);
        sprites.push_back({{first, first + scale * static_cast<float>(side)},
                           {cellOf(index).x(), cellOf(index).y()},
                           color});
    };
    for (const Overlay::Marker& marker : m_markers) {
        if (!Overlay::shows(marker, camera)) {
            continue;
        }
        const QPointF centre = camera.pixelOf(marker.at).toPoint();
        const double side = marker.pixels * cellPixels / dotPixels;
        add(centre - QPointF(side, side) / 2, side, 0, marker.color);
        if (marker.text.isEmpty()) {
            continue;
        }
        // The text goes on the left where the view's edge would cut it.
        const double width = metrics.horizontalAdvance(marker.text) + 2 * baseline.x();
        const bool fits = centre.x() + side / 2 + width < camera.view.width();
        QPointF pen = centre + QPointF(fits ? side / 2 : -side / 2 - width, -cellPixels / 2.0);
        const std::optional<double> shift = roomFor(
            {pen + QPointF(baseline.x(), 4), QSizeF(width - baseline.x(), lineHeight)}, labels);
        if (!shift) {
            continue;
        }
        pen.ry() += *shift;
        for (const QChar character : marker.text) {
            if (const qsizetype index = m_characters.indexOf(character); index >= 0) {
                add(pen, cellPixels, index + 1, marker.color);
            }
            pen.rx() += metrics.horizontalAdvance(character) + 0.4;
        }
    }
    m_batch->setInstances(sprites);
}

} // namespace sandtable::viewport
