#pragma once

#include "editors/preview/preview.h"

#include <QWidget>

namespace sandtable::editors {

/// The keys of the preview's keyed clip, in a lane for each node. A click selects one, a drag moves
/// it in time, and a drag elsewhere scrubs.
class KeyLanes : public QWidget {
    Q_OBJECT

public:
    KeyLanes(Workbench& bench, Preview& preview);

    [[nodiscard]] QPointF pixelOf(const QString& node, int frame) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    [[nodiscard]] int frameAt(double x) const;
    void paintRuler(QPainter& painter) const;

    Workbench& m_bench;
    Preview& m_preview;
    QStringList m_nodes; ///< Those with keys, and the selected one.
    RecordId m_dragged = RecordId::None;
    std::optional<Transaction> m_move;
};

} // namespace sandtable::editors
