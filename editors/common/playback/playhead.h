#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace sandtable::editors {

/// The current frame, and playback. Playback follows the clock, and skips frames to keep up.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead();

    /// Sets the last frame and the frame rate. A playhead past the new end moves to the end.
    void setSpan(int lastFrame, double fps);

    [[nodiscard]] int frame() const { return m_frame; }
    [[nodiscard]] int lastFrame() const { return m_lastFrame; }
    [[nodiscard]] bool isLooping() const { return m_isLooping; }
    [[nodiscard]] bool isPlaying() const { return m_ticker.isActive(); }

    /// Moves to the frame, clamped to the span. Playback carries on from there.
    void seek(int frame);

    /// Playing from the last frame starts again from the first.
    void setPlaying(bool playing);
    void setLooping(bool looping) { m_isLooping = looping; }
    void setSpeed(double speed);
    /// Sets a further factor on the speed, for the slow motion of a shot that is being watched.
    void setShotSpeed(double speed) { m_shotSpeed = speed; }

signals:
    void moved(int frame);
    void playingChanged(bool playing);

private:
    void tick();
    void moveTo(int frame);

    int m_lastFrame = 0;
    double m_fps = 1;
    int m_frame = 0;
    double m_exactFrame = 0;
    double m_speed = 1;
    double m_shotSpeed = 1;
    bool m_isLooping = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace sandtable::editors
