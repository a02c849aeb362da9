#pragma once

#include <QPointer>
#include <QToolBar>
#include <QToolButton>

namespace sandtable::editors {

/// A tool bar that, when short of room, drops its buttons' texts from the last backwards before it
/// hides any button.
class FittingToolBar : public QToolBar {
public:
    using QToolBar::QToolBar;

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    QList<QPointer<QToolButton>> m_shortened;
};

} // namespace sandtable::editors
