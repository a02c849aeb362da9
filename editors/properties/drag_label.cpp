#include "editors/properties/drag_label.h"

#include "editors/common/widgets/widgets.h"

#include <QMouseEvent>

namespace sandtable::editors {

DragLabel::DragLabel(const QString& text) : QLabel(text) {
    setCursor(Qt::SizeHorCursor);
}

bool DragLabel::event(QEvent* event) {
    return (m_startX && handleEscape(*event, [this] { end(false); })) || QLabel::event(event);
}

void DragLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        finishTyping();
        setFocus();
        m_startX = event->position().x();
        emit dragStarted();
    }
}

void DragLabel::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 4;
    if (m_startX) {
        emit dragged(static_cast<int>((event->position().x() - *m_startX) / pixelsPerStep));
    }
}

void DragLabel::mouseReleaseEvent(QMouseEvent* event) {
    if (m_startX && event->button() == Qt::LeftButton) {
        end(true);
    }
}

void DragLabel::end(bool keep) {
    m_startX.reset();
    emit dragEnded(keep);
}

} // namespace sandtable::editors
