#include "editors/common/playback/playhead.h"

#include <algorithm>
#include <utility>

namespace sandtable::editors {

Playhead::Playhead() {
    m_ticker.setInterval(8);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Playhead::tick);
}

void Playhead::setSpan(int lastFrame, double fps) {
    m_lastFrame = lastFrame;
    m_fps = fps;
    if (m_frame > lastFrame) {
        seek(lastFrame);
    }
}

void Playhead::seek(int frame) {
    moveTo(frame);
    m_exactFrame = m_frame;
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        seek(m_frame == lastFrame() ? 0 : m_frame);
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    emit playingChanged(playing);
}

void Playhead::setSpeed(double speed) {
    m_speed = speed;
}

void Playhead::tick() {
    const double seconds = static_cast<double>(m_sinceTick.restart()) / 1000;
    m_exactFrame += seconds * m_speed * m_shotSpeed * m_fps;
    if (m_exactFrame < lastFrame() + 1) {
        moveTo(static_cast<int>(m_exactFrame));
    } else {
        seek(m_isLooping ? 0 : lastFrame());
        setPlaying(m_isLooping);
    }
}

void Playhead::moveTo(int frame) {
    frame = std::clamp(frame, 0, lastFrame());
    if (frame != std::exchange(m_frame, frame)) {
        emit moved(frame);
    }
}

} // namespace sandtable::editors
