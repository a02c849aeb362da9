#pragma once

#include "editors/common/view/view.h"
#include "editors/structures/structure_preview.h"

class QActionGroup;

namespace sandtable::editors {

class TransportRow;
struct ActionInfo;

/// The desk's structure on a grid, with the tools that pick, break and furnish it.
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
    struct Hit {
        int member;
        glm::vec3 point; ///< As if nothing were exploded.
    };

    void addTools();
    void addLooks();
    /// With none, all of them.
    void frameMembers(const std::vector<int>& selected);
    QAction* addTool(const ActionInfo& info, bool showsText = true);
    [[nodiscard]] std::optional<Hit> hitAt(QPointF pixel) const;
    void addPlaceAt(QPointF pixel);
    [[nodiscard]] bool isDrawing() const;
    void startStroke(QPointF pixel);
    [[nodiscard]] std::vector<int> membersAlong(QPointF from, QPointF to) const;
    [[nodiscard]] QString caption() const;

    StructureEditorState& m_editor;
    StructurePreview m_preview;
    TransportRow* m_transport;
    BattleFrame m_stage;
    std::shared_ptr<const PosedModel> m_pose;
    RecordId m_framed = RecordId::None;
    QActionGroup* m_inHand;
    QAction* m_select = nullptr;
    QAction* m_knock = nullptr;
    QAction* m_place = nullptr;
    QAction* m_link = nullptr;
    QAction* m_drawCut = nullptr;
    QAction* m_breach = nullptr;
    QAction* m_repair = nullptr;
    QAction* m_xRay = nullptr;
    QAction* m_volumes = nullptr;
    QString m_linkedModel;

    /// What is being drawn. It lies in the plane through its first point.
    struct Stroke {
        glm::vec3 inward;
        std::vector<glm::vec3> points;
    };
    std::optional<Stroke> m_stroke;
    bool m_isExploded = false;
};

} // namespace sandtable::editors
