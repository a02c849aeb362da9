#pragma once

#include "editors/common/workbench.h"
#include "model/terrain/brush.h"
#include "viewport/overlay.h"

#include <QTimer>

class QActionGroup;
class QSlider;
class QToolBar;

namespace sandtable {

/// The brushes that sculpt the terrain and paint no-go areas. A stroke is one step of history, and
/// goes on working while the mouse is held still.
class TerrainBrushes : public QObject {
    Q_OBJECT

public:
    /// Adds a button for each brush, and one for none, with sliders for the size and the strength.
    TerrainBrushes(Workbench& bench, QToolBar* bar);

    [[nodiscard]] bool isInHand() const { return m_kind.has_value(); }
    [[nodiscard]] QString hint() const;

    /// Draws a ring that hugs the ground under the mouse.
    void draw(Overlay& overlay) const;

    /// Moves the ring, and carries on any stroke.
    void aim(const Ray& mouse);
    /// With `reverses`, raising lowers and painting clears, and the other way round.
    void press(const Ray& mouse, bool reverses);
    void release();
    /// Takes back the stroke, or else puts the brush down.
    void escape();

signals:
    /// The ring or the brush in hand.
    void changed();

private:
    struct Stroke {
        Stroke(Document& document, const QString& name, Heightfield start, const Brush& held)
            : transaction(document, name), ground(std::move(start)), brush(held) {}

        Transaction transaction;
        Heightfield ground;
        Brush brush;
        std::optional<glm::vec2> lastDab;
    };

    void addButtons(QToolBar* bar);
    void choose(std::optional<Brush::Kind> kind);
    void paint();
    void endStroke();
    [[nodiscard]] float radius() const;
    /// As the stroke has it, or else the battle. Null before there is one.
    [[nodiscard]] const Heightfield* ground() const;

    Workbench& m_bench;
    QActionGroup* m_buttons;
    QSlider* m_size;
    QSlider* m_strength;
    QList<QAction*> m_sizeControls;
    QList<QAction*> m_strengthControls;
    std::optional<Brush::Kind> m_kind;
    std::optional<glm::vec2> m_spot;
    std::optional<Stroke> m_stroke;
    QTimer m_holding;
};

} // namespace sandtable
