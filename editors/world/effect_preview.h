#pragma once

#include "editors/common/workbench.h"
#include "model/presentation/particles.h"
#include "viewport/orbit_camera.h"

namespace sandtable::editors {

/// Plays the selected effect once in the battle view, whenever it is selected or edited.
class EffectPreview : public QObject {
    Q_OBJECT

public:
    EffectPreview(Workbench& bench, QObject* owner);

    /// Returns the particles to show now, on the ground at the camera's focus or nearer.
    [[nodiscard]] std::vector<Particle> particlesFor(const viewport::OrbitCamera& camera) const;

signals:
    void changed();

private:
    void follow();
    void play();

    Workbench& m_bench;
    RecordPtr m_effect; ///< Null unless one effect is selected.
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace sandtable::editors
