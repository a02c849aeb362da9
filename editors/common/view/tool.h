#pragma once

#include "editors/common/view/gizmos.h"
#include "editors/common/workbench.h"

namespace sandtable::editors {

/// The mouse in a 3D view.
struct Pointer {
    const viewport::OrbitCamera& camera;
    QPointF pixel;
    Qt::KeyboardModifiers modifiers{};

    [[nodiscard]] viewport::Ray ray() const { return camera.rayThrough(pixel); }
};

/// The settings that the toolbox shares with all its tools.
struct ToolSettings {
    float size = 0.5F;     ///< From 0 to 1.
    float strength = 0.5F; ///< From 0 to 1.
    bool snaps = false;

    /// Returns units per square metre, for the tools whose strength is a density.
    [[nodiscard]] float density() const { return std::max(0.01F, strength * strength); }

    /// Rounds the value to the nearest multiple of `step` if snapping is on.
    template <class T> [[nodiscard]] T snapped(T value, float step = 1) const {
        return snaps ? glm::round(value / step) * step : value;
    }
};

/// A mouse tool: what the left button does in the battle view. It gets plain input, and edits the
/// document.
class Tool : public QObject {
    Q_OBJECT

public:
    Tool(Workbench& bench, const ToolSettings& settings) : m_bench(bench), m_settings(settings) {}

    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual bool hasSize() const { return false; }
    /// Returns the label of the strength slider, or nothing if the tool has no strength.
    [[nodiscard]] virtual QString strengthName() const { return {}; }

    virtual void draw(viewport::Overlay& /*overlay*/) const {}
    [[nodiscard]] virtual std::vector<Gizmo> gizmos() const { return {}; }

    /// Called when the mouse moves, with the button down or up.
    virtual void move(const Pointer& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void release() = 0;
    virtual void doubleClick() {}
    /// Cancels the gesture in progress. Returns whether there was one.
    virtual bool cancel() = 0;

signals:
    /// Emitted when the tool has something new to draw.
    void changed();
    /// Emitted when the tool has made something, so that the toolbox goes back to selecting.
    void finished();

protected:
    /// Returns the battle's terrain, or null before there is a battle.
    [[nodiscard]] const Heightfield* battleGround() const {
        return m_bench.live.battle() ? &m_bench.live.battle()->ground : nullptr;
    }

    Workbench& m_bench;
    const ToolSettings& m_settings;
};

} // namespace sandtable::editors
