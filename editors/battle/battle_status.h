#pragma once

#include "editors/common/workbench.h"

#include <QElapsedTimer>
#include <QStatusBar>

class QLabel;

namespace sandtable::editors {

/// The status bar: what the mouse does now, the living and the frame rate.
class BattleStatus : public QStatusBar {
    Q_OBJECT

public:
    explicit BattleStatus(Workbench& bench);

    void setHint(const QString& hint);

    /// Counts towards the frame rate, which shows during playback.
    void countDrawnFrame();

private:
    void refresh();

    Workbench& m_bench;
    QLabel* m_hint;
    QLabel* m_bakedSkins;
    QElapsedTimer m_sinceCount;
    int m_framesCounted = 0;
    std::optional<int> m_framesPerSecond;
};

} // namespace sandtable::editors
