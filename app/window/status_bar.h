#pragma once

#include "editors/common/workbench.h"

#include <QElapsedTimer>
#include <QStatusBar>

class QLabel;

namespace sandtable::app {

/// Shows what the mouse does now, how many units are alive, and the frame rate.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(editors::Workbench& bench);

    void setHint(const QString& hint);

    /// Counts towards the frame rate, which shows during playback.
    void countDrawnFrame();

private:
    void refresh();

    editors::Workbench& m_bench;
    QLabel* m_hint;
    QLabel* m_statistics;
    QElapsedTimer m_sinceCount;
    int m_framesCounted = 0;
    std::optional<int> m_framesPerSecond;
};

} // namespace sandtable::app
