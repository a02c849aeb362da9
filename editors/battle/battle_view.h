#pragma once

#include "editors/placement/army_drag.h"

#include <QUrl>
#include <QWidget>

namespace sandtable {

class ViewportWindow;
struct Highlight;

/// Joins the 3D view to the workbench: it shows the current moment and the selection, and turns
/// clicks and drags into selections and edits. Without OpenGL it says so instead.
class BattleView : public QWidget {
    Q_OBJECT

public:
    explicit BattleView(Workbench& bench);

    /// Frame Selection, Frame All and Deselect.
    [[nodiscard]] const QList<QAction*>& viewActions() const { return m_actions; }

    /// Null without OpenGL.
    [[nodiscard]] ViewportWindow* viewport() const { return m_viewport; }

signals:
    void filesDropped(const QList<QUrl>& files);

private:
    void makeActions();
    void refresh();
    [[nodiscard]] Highlight highlight() const;
    void frameSelection();
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void drag(QPointF pixel);
    void release();

    Workbench& m_bench;
    ViewportWindow* m_viewport = nullptr;
    QList<QAction*> m_actions;
    BattlePtr m_shown;
    /// Where the left button went down on a unit, until that becomes a drag.
    std::optional<std::pair<QPointF, glm::vec3>> m_press;
    std::optional<ArmyDrag> m_drag;
};

} // namespace sandtable
