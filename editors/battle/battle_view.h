#pragma once

#include "editors/common/view.h"
#include "editors/placement/army_drag.h"
#include "editors/terrain/terrain_brushes.h"

namespace sandtable {

/// Shows the battle's current moment and the selection, and turns clicks and drags into selections
/// and edits.
class BattleView : public View {
    Q_OBJECT

public:
    explicit BattleView(Workbench& bench);

    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] std::optional<SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override { return {}; }
    void frameSelection() override;
    void hover(QPointF pixel) override;
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF pixel) override;
    void release() override;
    void doubleClick() override;
    void escape() override;

private:
    [[nodiscard]] Highlight highlight() const;
    void frame(const Highlight& units);

    TerrainBrushes* m_brushes;
    BattlePtr m_shown;

    /// Where the left button went down on a unit, until that becomes a drag.
    std::optional<std::pair<QPointF, glm::vec3>> m_press;
    std::optional<ArmyDrag> m_drag;
};

} // namespace sandtable
