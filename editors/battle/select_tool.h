#pragma once

#include "editors/placement/army_gizmos.h"

namespace sandtable::editors {

/// Selects armies by a click on a soldier or by a box, and buildings by a click. It drags the
/// selection, and shows gizmos of one mode on it.
class SelectTool : public Tool {
    Q_OBJECT

public:
    SelectTool(Workbench& bench, const ToolSettings& settings, GizmoMode mode)
        : Tool(bench, settings), m_mode(mode) {}

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;
    [[nodiscard]] std::vector<Gizmo> gizmos() const override;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override { finish(true); }
    bool cancel() override { return finish(false); }

private:
    struct Press {
        QPointF pixel;
        std::optional<glm::vec3> grip; ///< The point grabbed. None starts a box.
        std::vector<RecordId> kept;    ///< Records that stay selected besides the box's.
    };

    void grab(RecordId record, std::optional<SoldierId> soldier, const Pointer& pointer,
              glm::vec3 grip);
    void stretchBox(const Pointer& pointer);
    bool finish(bool keeps);

    GizmoMode m_mode;
    std::optional<Press> m_press;
    std::optional<Transaction> m_drag;
    std::vector<glm::vec3> m_box;
};

} // namespace sandtable::editors
