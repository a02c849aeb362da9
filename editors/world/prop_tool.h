#pragma once

#include "editors/common/view/tool.h"
#include "model/environment/scenery.h"

namespace sandtable::editors {

/// Stands a prop where the terrain is clicked, and turns it by a drag from there.
class PropTool : public Tool {
    Q_OBJECT

public:
    /// Adds a prop to the project, and returns its id.
    using Maker = std::function<RecordId(Project&)>;

    /// `maker` must outlive the tool, and is read at each click.
    PropTool(Workbench& bench, const ToolSettings& settings, const Maker* maker)
        : Tool(bench, settings), m_maker(*maker) {}

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;
    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;

private:
    void showProp(float heading);

    const Maker& m_maker;
    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    glm::vec2 m_place{0};
    RecordId m_prop = RecordId::None;
    std::optional<Transaction> m_placing;
};

} // namespace sandtable::editors
