#pragma once

#include "editors/battle/toolbox.h"
#include "editors/cameras/camera_controller.h"
#include "editors/common/view/view.h"
#include "editors/takes/take_comparison.h"
#include "editors/world/effect_preview.h"

namespace sandtable::editors {

/// Shows the battle's current frame and the selection, and passes mouse input to the active tool.
class BattleView : public View {
    Q_OBJECT

public:
    BattleView(Workbench& bench, const TakeComparison& takes);

    void addTools(const ToolCatalogue& tools) { m_toolbox->addTools(tools); }

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] const CameraController& cameraController() const { return *m_cameras; }

protected:
    [[nodiscard]] std::optional<viewport::SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;
    void frameSelection() override;
    void hover(QPointF pixel) override { m_toolbox->activeTool().move({camera(), pixel}); }
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF pixel) override { hover(pixel); }
    void release() override { m_toolbox->activeTool().release(); }
    void doubleClick() override;
    void escape() override;

private:
    void addCameraActions();
    [[nodiscard]] viewport::Highlight highlight() const;
    void frame(const viewport::Highlight& units);
    /// Frames all units and buildings, or the terrain if there are none.
    void frameAll();
    void lookAt(glm::vec3 point);

    const TakeComparison& m_takes;
    Toolbox* m_toolbox;
    CameraController* m_cameras;
    EffectPreview* m_effectPreview;
    BattlePtr m_shown;
};

} // namespace sandtable::editors
