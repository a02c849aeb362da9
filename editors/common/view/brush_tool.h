#pragma once

#include "editors/common/view/tool.h"

#include <QTimer>

namespace sandtable::editors {

/// A round brush on the terrain. A stroke is one step of history, and goes on working while the
/// mouse is held still.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(Workbench& bench, const ToolSettings& settings, QString name);

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool hasSize() const override { return true; }
    /// Draws a ring on the ground under the mouse.
    void draw(viewport::Overlay& overlay) const override;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;

protected:
    /// Starts a stroke, which does the opposite of the usual if `isReversed`. Returns false if no
    /// stroke can start there.
    virtual bool begin(glm::vec2 spot, bool isReversed) = 0;
    virtual void dabAt(glm::vec2 spot) = 0;
    /// Applies the whole stroke so far to the project as it was before the stroke.
    virtual void apply(Project& project) const = 0;
    /// Called after a stroke has been committed.
    virtual void end() {}

    /// Returns the text that is shown beside the ring.
    [[nodiscard]] virtual QString caption(glm::vec2 spot) const = 0;
    [[nodiscard]] virtual const Heightfield* ground() const { return battleGround(); }

    [[nodiscard]] bool isStroking() const { return m_stroke.has_value(); }
    [[nodiscard]] float radius() const;

private:
    void paint();

    QString m_name;
    std::optional<glm::vec2> m_spot;
    glm::vec2 m_lastDab{0};
    std::optional<Transaction> m_stroke;
    QTimer m_repeatTimer;
};

} // namespace sandtable::editors
