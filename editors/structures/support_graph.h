#pragma once

#include "editors/structures/structure_editor_state.h"
#include "editors/structures/support_layout.h"

#include <QWidget>

namespace sandtable::editors {

/// Draws what rests on what. Dragging a part onto another rests it there, and dragging a bone's
/// chip regroups it.
class SupportGraph : public QWidget {
    Q_OBJECT

public:
    SupportGraph(Workbench& bench, StructureEditorState& editor);

    [[nodiscard]] const SupportLayout& shapes() const { return m_shapes; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A part's box, one of its holds, or a bone in that.
    struct Spot {
        int member;
        RecordId hold = RecordId::None;
        QString bone{};
    };
    struct Drag {
        Spot from;
        QPointF start;
        QPointF now;

        [[nodiscard]] bool hasMoved() const { return (now - start).manhattanLength() > 5; }
    };

    [[nodiscard]] std::optional<Spot> spotAt(QPointF pixel) const;
    void drop(const Spot& from, const std::optional<Spot>& onto);
    void changePart(const QString& name, int member, const std::function<void(Record&)>& change);
    void paintLines(QPainter& painter, const SupportLayout::Capsule& capsule, bool isLit) const;
    void paintCapsule(QPainter& painter, const SupportLayout::Capsule& capsule) const;
    void paintBox(QPainter& painter, const SupportLayout::Box& box, bool isSelected) const;

    Workbench& m_bench;
    StructureEditorState& m_editor;
    SupportLayout m_shapes;
    std::optional<Drag> m_drag;
};

/// The graph, under the buttons of those actions and over the rule of the part in hand.
QWidget* makeSupportsPanel(Workbench& bench, StructureEditorState& editor,
                           const QList<QAction*>& actions);

} // namespace sandtable::editors
