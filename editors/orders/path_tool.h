#pragma once

#include "editors/common/view/tool.h"
#include "model/placement/order.h"

namespace sandtable::editors {

/// Draws on the terrain where the selected armies are to go: a click adds a waypoint, and a drag
/// adds a row of them. The tool extends the selected orders, or else gives new ones. A charge or an
/// order to shoot takes one click, which may be on an enemy. Several armies keep their relative
/// positions.
class PathTool : public Tool {
    Q_OBJECT

public:
    PathTool(Workbench& bench, const ToolSettings& settings, OrderKind kind)
        : Tool(bench, settings), m_kind(kind) {}

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    void doubleClick() override { emit finished(); }
    bool cancel() override;

private:
    /// An order that is being given or extended.
    struct Draft {
        RecordId army;
        Order order;
        glm::vec2 end;    ///< The end of the order's path so far.
        glm::vec2 offset; ///< The offset of this army's waypoints from the mouse.
    };

    [[nodiscard]] std::vector<Draft> draftsOfSelection() const;
    [[nodiscard]] const Placement* enemyUnder(const Pointer& pointer) const;
    void extend(float leastMetres);
    void aimAtArea();
    void showDrafts();
    void addDrafts(Project& project) const;

    OrderKind m_kind;
    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    std::vector<Draft> m_drafts;
    std::optional<Transaction> m_stroke;
};

} // namespace sandtable::editors
