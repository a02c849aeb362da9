#pragma once

#include "editors/common/view/tool.h"

namespace sandtable::editors {

/// Moves the selected soldier to where the mouse is pressed or dragged, with a key at the playhead.
class SoldierMover : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;

private:
    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    glm::vec2 m_from{0};             ///< Where the soldier would be without the key.
    std::optional<Transaction> m_drag;
};

} // namespace sandtable::editors
