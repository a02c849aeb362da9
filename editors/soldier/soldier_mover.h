#pragma once

#include "editors/common/tool.h"

namespace sandtable::editors {

/// Puts the selected soldier where the mouse is pressed or dragged, by a key at the playhead.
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
    std::optional<glm::vec2> m_spot;
    glm::vec2 m_from{0}; ///< Where he would be without the key.
    std::optional<Transaction> m_drag;
};

} // namespace sandtable::editors
