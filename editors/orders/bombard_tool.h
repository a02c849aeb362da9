#pragma once

#include "editors/common/view/tool.h"

namespace sandtable::editors {

/// Orders the selected armies to bombard the building that is clicked, or one part of it.
class BombardTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;
    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override {}
    bool cancel() override;

private:
    std::optional<viewport::Ray> m_mouse; ///< The ray under the mouse.
};

} // namespace sandtable::editors
