#include "editors/common/widgets/fitting_tool_bar.h"

#include <QEvent>
#include <QLayout>

namespace sandtable::editors {

bool FittingToolBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        fit();
    }
    return QToolBar::event(event);
}

void FittingToolBar::fit() {
    for (QToolButton* button : std::exchange(m_shortened, {})) {
        if (button) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    const auto isTooWide = [this] {
        layout()->invalidate();
        return layout()->sizeHint().width() > width();
    };
    for (QList<QAction*> left = actions(); !left.isEmpty() && isTooWide();) {
        auto* button = qobject_cast<QToolButton*>(widgetForAction(left.takeLast()));
        if (button && !button->icon().isNull() &&
            button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon) {
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
            m_shortened << button;
        }
    }
}

} // namespace sandtable::editors
