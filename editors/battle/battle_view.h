#pragma once

#include "editors/battle/toolbox.h"
#include "editors/cameras/camera_controller.h"
#include "editors/common/view.h"

namespace sandtable::editors {

/// Shows the battle's current moment and the selection, and hands the mouse to the tool in hand.
class BattleView : public View {
    Q_OBJECT

public:
    explicit BattleView(Workbench& bench);

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] const CameraController& cameraController() const { return *m_controller; }

protected:
    [[nodiscard]] std::optional<viewport::SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;
    void frameSelection() override { frame(highlight()); }
    void hover(QPointF pixel) override { m_toolbox->inHand().move({camera(), pixel}); }
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF pixel) override { hover(pixel); }
    void release() override { m_toolbox->inHand().release(); }
    void doubleClick() override;
    void escape() override;

private:
    void addCameraActions();
    [[nodiscard]] viewport::Highlight highlight() const;
    void frame(const viewport::Highlight& units);
    /// The units, or without any the terrain.
    void frameAll();
    void lookAt(glm::vec3 point);

    Toolbox* m_toolbox;
    CameraController* m_controller;
    BattlePtr m_shown;
};

} // namespace sandtable::editors
