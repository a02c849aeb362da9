#pragma once

#include "editors/common/gizmos.h"
#include "editors/common/workbench.h"

namespace sandtable::editors {

/// The mouse in a 3D view.
struct Pointer {
    const viewport::OrbitCamera& camera;
    QPointF pixel;
    Qt::KeyboardModifiers modifiers{};

    [[nodiscard]] viewport::Ray ray() const { return camera.rayThrough(pixel); }
};

/// What the row of tools sets for whichever is in hand.
struct ToolSettings {
    float size = 0.5F;     ///< From 0 to 1.
    float strength = 0.5F; ///< From 0 to 1.
    bool snaps = false;

    /// Units to a square metre, for the tools whose strength means that.
    [[nodiscard]] float density() const { return std::max(0.01F, strength * strength); }

    /// To the nearest multiple of `step` while snapping is on.
    template <class T> [[nodiscard]] T snapped(T value, float step = 1) const {
        return snaps ? glm::round(value / step) * step : value;
    }
};

/// What the left button does in the battle's view. It gets plain input, and edits the document.
class Tool : public QObject {
    Q_OBJECT

public:
    Tool(Workbench& bench, const ToolSettings& settings) : m_bench(bench), m_settings(settings) {}

    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual bool hasSize() const { return false; }
    /// What its strength is called; empty if it has none.
    [[nodiscard]] virtual QString strengthName() const { return {}; }

    virtual void draw(viewport::Overlay& /*overlay*/) const {}
    [[nodiscard]] virtual std::vector<Gizmo> gizmos() const { return {}; }

    /// The mouse has moved, with the button down or up.
    virtual void move(const Pointer& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void release() = 0;
    virtual void doubleClick() {}
    /// Takes back what is in progress. Returns whether there was anything.
    virtual bool cancel() = 0;

signals:
    /// What it draws.
    void changed();
    /// It has made something, which the user will now want to adjust.
    void finished();

protected:
    /// Null before there is a battle.
    [[nodiscard]] const Heightfield* battleGround() const {
        return m_bench.live.battle() ? &m_bench.live.battle()->ground : nullptr;
    }

    Workbench& m_bench;
    const ToolSettings& m_settings;
};

} // namespace sandtable::editors
