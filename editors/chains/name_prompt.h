#pragma once

#include <QPoint>
#include <QStringList>
#include <functional>

class QWidget;

namespace sandtable::editors {

struct NameQuestion {
    QString title;
    QString proposal;
    QStringList known{}; ///< If there are some, they are offered, and what is typed is put in
                         ///< capitals as they are.
};

/// Asks for a name in a small box at that pixel of the widget. Esc or a click elsewhere never calls
/// `take`.
void askForName(QWidget& widget, QPoint pixel, const NameQuestion& question,
                const std::function<void(const QString&)>& take);

} // namespace sandtable::editors
