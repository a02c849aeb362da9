#pragma once

#include <QPointer>
#include <QToolBar>
#include <QToolButton>

namespace sandtable::editors {

/// Short of room, it shows buttons by their icons alone, from the last, before it hides any.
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
