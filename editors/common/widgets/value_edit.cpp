#include "editors/common/widgets/value_edit.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace sandtable::editors {
namespace {

constexpr int unitMargin = 7;

} // namespace

void ValueEdit::setValue(const QString& text) {
    m_value = text;
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

void ValueEdit::setUnit(const QString& unit) {
    m_unit = unit;
    setTextMargins(0, 0, fontMetrics().horizontalAdvance(unit), 0);
}

void ValueEdit::finish() {
    if (isModified()) {
        const QString typed = text();
        setText(m_value); // If the document takes the new text, it comes back through setValue.
        emit entered(typed);
    }
}

bool ValueEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        auto* key = static_cast<QKeyEvent*>(event);
        const bool isHistory = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        // On X11 a line edit would take these for moving and deleting, as Emacs does.
        const bool isWindowShortcut = key->modifiers() == Qt::ControlModifier &&
                                      (key->key() == Qt::Key_E || key->key() == Qt::Key_D);
        if ((isHistory && !isModified()) || isWindowShortcut) {
            return false;
        }
        if (key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Escape: setText(m_value); [[fallthrough]];
    case Qt::Key_Return:
    case Qt::Key_Enter:
        finish();
        clearFocus(); // So that Space plays, and the arrows step.
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        finish();
        emit nudged((event->key() == Qt::Key_Up ? 1 : -1) *
                    (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
        break;
    default: QLineEdit::keyPressEvent(event);
    }
}

void ValueEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) {
        // Wait until after the click that brought the focus, which would clear the selection again.
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !isModified()) {
                selectAll();
            }
        });
    }
}

void ValueEdit::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        finish();
    }
    QLineEdit::focusOutEvent(event);
}

void ValueEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Disabled, QPalette::Text));
    painter.drawText(rect().adjusted(0, 0, -unitMargin, 0), Qt::AlignRight | Qt::AlignVCenter,
                     m_unit);
}

} // namespace sandtable::editors
