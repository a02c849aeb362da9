#pragma once

#include "editors/common/view/view.h"
#include "editors/curves/curve_actions.h"

#include <QAction>

class QComboBox;

namespace sandtable::editors {

class TransportRow;

/// The 3D view of the Curves workspace: the current set's models on a grid, moved by its curves. A
/// click picks a part.
class CurvesView : public View {
    Q_OBJECT

public:
    CurvesView(Workbench& bench, CurveEditorState& editor, const CurveActions& actions,
               const QList<QAction*>& playback);

    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] std::optional<viewport::SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;
    void frameSelection() override;
    void hover(QPointF pixel) override;
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void escape() override;

private:
    void showModels();
    void addViewpoints();
    void lookFromDriverSeat();
    void lookAlongPartAxis();
    [[nodiscard]] bool showsAll() const;
    /// Makes current the first model that the ray hits.
    void pickModel(const viewport::Ray& ray);
    [[nodiscard]] QString caption() const;

    CurveEditorState& m_editor;
    QComboBox* m_models;
    QAction* m_modelsInBar;
    QAction* m_alone = nullptr;
    QAction* m_driverView = nullptr;
    QAction* m_faceOn = nullptr;
    TransportRow* m_transport;
    QPointF m_lastClick;
    QString m_hovered;        ///< The name of the part under the mouse.
    BattleFrame m_emptyFrame; ///< A frame of an empty battle, which supplies the grid.
    float m_framedScale = 0;
    QString m_framedModel; ///< The name of the model that the camera last framed.
};

} // namespace sandtable::editors
