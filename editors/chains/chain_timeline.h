#pragma once

#include "editors/chains/chain_editor_state.h"

#include <QWidget>

namespace sandtable::editors {

/// What each group plays over time, with the requests, situations and sounds. Dragging scrubs, or
/// moves a request or a situation.
class ChainLanes : public QWidget {
    Q_OBJECT

public:
    ChainLanes(Workbench& bench, ChainEditorState& editor);

    [[nodiscard]] double xOf(double ticks) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Mark {
        enum class Kind { Situation, Request, Sound };
        Kind kind;
        QPointF at;
        QString tip;
        RecordId record = RecordId::None;
    };

    [[nodiscard]] double ticksAt(double x) const;
    /// The groups' come first, and then the scenario's.
    [[nodiscard]] QRectF laneOf(int number) const;
    [[nodiscard]] std::vector<Mark> marks() const;
    [[nodiscard]] std::optional<Mark> markAt(QPointF pixel) const;
    void paintRuler(QPainter& painter) const;
    void paintLane(QPainter& painter, int group) const;
    void paintMark(QPainter& painter, const Mark& mark) const;

    Workbench& m_bench;
    ChainEditorState& m_editor;
    int m_span = 1; ///< The ticks across its width. It stays as it is during a drag.
    RecordId m_dragged = RecordId::None;
    std::optional<Transaction> m_move;
};

/// The lanes, with the buttons that play them.
QWidget* makeChainTimeline(Workbench& bench, ChainEditorState& editor,
                           const QList<QAction*>& playback);

} // namespace sandtable::editors
