#pragma once

#include <QLineEdit>

namespace sandtable::editors {

/// A line edit for a value that lives in the document. Enter or loss of focus emits `entered`, and
/// Esc discards what was typed. While nothing has been typed, the window's shortcuts work as usual.
class ValueEdit : public QLineEdit {
    Q_OBJECT

public:
    /// Shows the document's value, unless the user is in the middle of typing another.
    void setValue(const QString& text);

    /// Sets the unit of measure that is painted at the right-hand end.
    void setUnit(const QString& unit);

signals:
    void entered(const QString& text);

    /// Emitted for the up and down arrow keys. With Shift, each counts for ten steps.
    void nudged(int steps);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void finish();

    QString m_value;
    QString m_unit;
};

} // namespace sandtable::editors
