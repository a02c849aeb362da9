#pragma once

#include "editors/common/view/view.h"
#include "editors/preview/preview.h"

class QComboBox;

namespace sandtable::editors {

/// Shows the preview's subject alone on a metre grid, with buttons for its states and for a duel.
class PreviewView : public View {
    Q_OBJECT

public:
    PreviewView(Workbench& bench, Preview& preview, const QList<QAction*>& playback,
                QAction* makeUnit);

    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] std::optional<viewport::SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;
    void frameSelection() override;
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void escape() override;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the camera was last framed on. The view is framed again when this changes noticeably.
    struct Framed {
        RecordId subject = RecordId::None;
        int units = 0;
        float height = 0;
        std::optional<float> source{}; ///< The X of the figure that a borrowed clip comes from.
    };

    void addModeTools();
    void addOverlayTools();
    void showMode();
    void startDuel();
    void frameIfNew(std::optional<float> source);
    void frameLineUp();
    void frameReach();
    [[nodiscard]] bool showsSingleUnit() const;
    [[nodiscard]] bool marksWheels() const;
    /// Returns the gizmos of the selected rider or attachment, if that is what is selected.
    [[nodiscard]] std::vector<Gizmo> gizmosOfCarried() const;
    /// Returns the X of the ruler, which stands clear of the model's side.
    [[nodiscard]] float rulerX() const;
    /// Returns the Z of the tip of the floor arrow, which lies in front of the model.
    [[nodiscard]] float arrowTipZ() const;
    /// Returns the previewed unit with its inherited fields filled in, or none unless its reach
    /// (sight, range, body and cone of fire) is being drawn.
    [[nodiscard]] std::optional<UnitTemplate> unitWithReach() const;

    Preview& m_preview;
    QList<QAction*> m_states;
    QAction* m_lineUp = nullptr;
    QAction* m_duel = nullptr;
    QComboBox* m_opponent;
    QAction* m_makeUnit = nullptr; ///< Holds the button that a model has in place of a unit's.
    QList<QAction*> m_unitTools;
    QAction* m_wheels = nullptr;
    QAction* m_skeleton = nullptr;
    QAction* m_wireframe = nullptr;
    QAction* m_reach = nullptr;
    QAction* m_frameReach = nullptr;
    Framed m_framed;
};

} // namespace sandtable::editors
