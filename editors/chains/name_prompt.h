#pragma once

#include <QPoint>
#include <QStringList>
#include <functional>

class QWidget;

namespace sandtable::editors {

/// The contents of a name prompt.
struct NameQuestion {
    QString title;
    QString proposal;
    /// Names to suggest. If there are any, what is typed is converted to their UPPER_CASE form.
    QStringList known{};
};

/// Asks for a name in a small box at that pixel of the widget. Enter calls `onAccepted`; Esc or a
/// click elsewhere cancels.
void askForName(QWidget& widget, QPoint pixel, const NameQuestion& question,
                const std::function<void(const QString&)>& onAccepted);

} // namespace sandtable::editors
