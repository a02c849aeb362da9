#pragma once

#include "editors/common/view/tool.h"

namespace sandtable::editors {

/// A tool whose gesture is one drag between two points of the ground. The edit shows while the drag
/// lasts, and is one step of history.
class GroundDragTool : public Tool {
    Q_OBJECT

public:
    GroundDragTool(Workbench& bench, const ToolSettings& settings, QString change)
        : Tool(bench, settings), m_change(std::move(change)) {}

    void draw(viewport::Overlay& overlay) const override;
    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;

protected:
    /// Edits the project as it was when the drag began. Returns the records to select afterwards.
    virtual std::vector<RecordId> edit(Project& project, glm::vec2 from, glm::vec2 to) = 0;

    /// Called at the press, before any `edit`.
    virtual void begin() {}

private:
    QString m_change;
    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    std::optional<glm::vec2> m_start;
    std::optional<Transaction> m_drag;
    std::vector<RecordId> m_made;
};

} // namespace sandtable::editors
