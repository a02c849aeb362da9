#pragma once

#include "editors/common/view/tool.h"
#include "model/environment/control_point.h"

namespace sandtable::editors {

/// The records in focus that have a line or an outline of control points.
std::vector<const Record*> linesInFocus(const Workbench& bench);

/// Extends the line of the selected river, road, fence or scatter: a click adds a control point,
/// and a drag adds a row of them.
class LineTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;
    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    void doubleClick() override { emit finished(); }
    bool cancel() override;

private:
    /// Adds a point under the mouse, unless it would be within that many pixels of the line's end.
    void extend(float leastPixels);

    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    float m_pixelSize = 0;
    std::optional<Transaction> m_stroke;
    std::vector<ControlPoint> m_added;
};

} // namespace sandtable::editors
