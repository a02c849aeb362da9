#pragma once

#include "editors/common/view/view.h"
#include "editors/structures/structure_preview.h"

class QActionGroup;

namespace sandtable::editors {

class TransportRow;
struct ActionInfo;

/// The 3D view of the Structure workspace: the current structure on a grid, with tools that select,
/// knock out and cut its parts, add firing positions and link models.
class StructureView : public View {
    Q_OBJECT

public:
    StructureView(Workbench& bench, StructureEditorState& editor, const QList<QAction*>& playback);

    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] std::optional<viewport::SceneContent> content() override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;
    void frameSelection() override;
    void hover(QPointF pixel) override;
    void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void drag(QPointF pixel) override;
    void release() override;
    void doubleClick() override;
    void escape() override;

private:
    /// The member and the point under a pixel.
    struct Hit {
        int member;
        glm::vec3 point; ///< Without the exploded view's displacement.
    };

    void addTools();
    void addDisplayOptions();
    /// Frames the given members, or all members if the list is empty.
    void frameMembers(const std::vector<int>& selected);
    QAction* addTool(const ActionInfo& info, bool showsText = true);
    [[nodiscard]] std::optional<Hit> hitAt(QPointF pixel) const;
    void addFiringPositionAt(QPointF pixel);
    [[nodiscard]] bool isDrawing() const;
    void startStroke(QPointF pixel);
    [[nodiscard]] std::vector<int> membersAlong(QPointF from, QPointF to) const;
    [[nodiscard]] QString caption() const;

    StructureEditorState& m_editor;
    StructurePreview m_preview;
    TransportRow* m_transport;
    BattleFrame m_emptyFrame;
    std::shared_ptr<const PosedModel> m_pose;
    RecordId m_framedStructure = RecordId::None;
    float m_framedHeight = 0;
    QActionGroup* m_toolGroup;
    QAction* m_select = nullptr;
    QAction* m_knockOut = nullptr;
    QAction* m_firingPosition = nullptr;
    QAction* m_link = nullptr;
    QAction* m_drawCut = nullptr;
    QAction* m_breach = nullptr;
    QAction* m_repair = nullptr;
    QAction* m_xRay = nullptr;
    QAction* m_volumes = nullptr;
    QString m_linkedModel;

    /// A cut or a breach that is being drawn. It lies in the plane through its first point whose
    /// normal is `inward`.
    struct Stroke {
        glm::vec3 inward;
        std::vector<glm::vec3> points;
    };
    std::optional<Stroke> m_stroke;
    bool m_isExploded = false;
};

} // namespace sandtable::editors
