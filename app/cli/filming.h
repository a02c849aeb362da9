#pragma once

#include "model/cameras/shot_list.h"
#include "model/playback/sequential_runner.h"
#include "model/presentation/frame_interpolation.h"
#include "model/presentation/sound_mixer.h"
#include "viewport/offscreen_renderer.h"

namespace sandtable::app::cli {

/// Plays a battle forwards before the cameras of a shot list, and takes its pictures and its sound.
class Filming {
public:
    /// Without a camera, the view is fitted to frame 0, so that a frame looks the same whatever
    /// range it is rendered in.
    Filming(const BattlePtr& battle, ShotList shots, QSize size, FrameRange frames);
    Q_DISABLE_COPY_MOVE(Filming)

    /// Returns the numbers of the pictures that show the range of frames.
    [[nodiscard]] FrameRange pictures() const { return m_pictures; }

    /// Has the sound of the range written to the stream. It is complete once every picture has been
    /// taken or passed, and this object is destroyed.
    void recordSoundTo(QIODevice& stream);

    /// Goes on to a picture without drawing it. Pictures must come in rising order, here and in
    /// `take`.
    void pass(int picture);

    /// Goes on to a picture and draws it.
    Result<QImage> take(int picture, viewport::OffscreenRenderer& renderer,
                        viewport::RenderQuality quality);

private:
    const Frame& advanceTo(int number);
    void listen();
    [[nodiscard]] viewport::OrbitCamera viewOf(const Camera* camera, const Frame& frame) const;

    BattlePtr m_battle;
    ShotList m_shots;
    FrameRange m_frames;
    FrameRange m_pictures;
    SequentialRunner m_runner;
    FrameInterpolator m_interpolator;
    SoundMixer m_mixer;
    viewport::OrbitCamera m_overview;
    std::optional<WavWriter> m_wav;
};

} // namespace sandtable::app::cli
