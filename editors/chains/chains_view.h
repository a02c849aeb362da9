#pragma once

#include "editors/chains/chain_editor_state.h"
#include "editors/common/view/view.h"

class QLabel;

namespace sandtable::editors {

/// The 3D view of the Chains workspace: the current set's model on a grid, animated by its chains.
class ChainsView : public View {
    Q_OBJECT

public:
    ChainsView(Workbench& bench, ChainEditorState& editor);

    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] std::optional<viewport::SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;
    void frameSelection() override;
    void press(QPointF /*pixel*/, Qt::KeyboardModifiers /*modifiers*/) override {}
    void escape() override {}
    void resizeEvent(QResizeEvent* /*event*/) override { frameSelection(); }

private:
    /// Returns the point that the turret aims at, or none if the set aims no node of its model.
    [[nodiscard]] std::optional<glm::vec3> target() const;
    ChainEditorState& m_editor;
    QLabel* m_noModelHint;
    BattleFrame m_emptyFrame;
    QString m_framedModel; ///< The name of the model that the camera last framed.
};

} // namespace sandtable::editors
