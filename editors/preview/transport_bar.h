#pragma once

#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace sandtable {

/// Plays and scrubs the preview, and says what is playing.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Preview& preview, const QList<QAction*>& playback);

private:
    void refresh();
    [[nodiscard]] QString caption() const;

    Preview& m_preview;
    QSlider* m_slider;
    QLabel* m_frame;
    QLabel* m_caption;
};

} // namespace sandtable
