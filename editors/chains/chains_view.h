#pragma once

#include "editors/chains/chain_editor_state.h"
#include "editors/common/view/view.h"

class QLabel;

namespace sandtable::editors {

/// The desk's model alone on a grid, moved by its chains.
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
    /// None unless the set aims a node of its model.
    [[nodiscard]] std::optional<glm::vec3> target() const;
    ChainEditorState& m_editor;
    QLabel* m_excuse;
    BattleFrame m_stage;
    QString m_framed; ///< The name of the model that the camera was last brought to.
};

} // namespace sandtable::editors
