#pragma once

#include "editors/common/playback/playhead.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace sandtable::editors {

/// Plays and scrubs a preview, under its viewport.
class TransportRow : public QWidget {
    Q_OBJECT

public:
    /// `playback` is what `makePlaybackActions` gives.
    TransportRow(Playhead& playhead, const QList<QAction*>& playback);

    /// Sets the two labels, and brings the slider up to date with the playhead.
    void setTexts(const QString& position, const QString& caption);

private:
    Playhead& m_playhead;
    QSlider* m_slider;
    QLabel* m_position;
    QLabel* m_caption;
};

} // namespace sandtable::editors
