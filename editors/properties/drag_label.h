#pragma once

#include <QLabel>

namespace sandtable::editors {

/// A number's label, which changes the number when dragged sideways. Esc cancels the drag.
class DragLabel : public QLabel {
    Q_OBJECT

public:
    explicit DragLabel(const QString& text);

signals:
    void dragStarted();

    /// `steps` counts from where the drag began.
    void dragged(int steps);
    void dragEnded(bool keep); ///< `keep` is false if the drag was cancelled.

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void end(bool keep);

    std::optional<double> m_startX;
};

} // namespace sandtable::editors
