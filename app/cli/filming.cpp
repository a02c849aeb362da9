#include "app/cli/filming.h"

#include "model/presentation/camera_view.h"
#include "viewport/picking.h"

namespace sandtable::app::cli {
namespace {

/// The number of pictures that are averaged for motion blur.
constexpr int exposuresOfBlur = 5;

} // namespace

Filming::Filming(const BattlePtr& battle, ShotList shots, QSize size, FrameRange frames)
    : m_battle(battle), m_shots(std::move(shots)),
      m_frames(frames), m_pictures{m_shots.firstPictureOf(frames.first),
                                   m_shots.firstPictureOf(frames.last + 1) - 1},
      m_runner(battle),
      m_interpolator([this](int number) -> Result<const Frame*> { return &advanceTo(number); }),
      m_mixer(battle), m_overview{.view = size} {
    m_overview.fit(
        viewport::pointsToFrame({m_battle, std::make_shared<const Frame>(m_runner.frame())}));
    m_overview.distance *= 1.15F; // Leaves room for units that move outwards.
    m_overview.stayAbove(battle->ground);
}

void Filming::recordSoundTo(QIODevice& stream) {
    m_wav.emplace(stream, SoundMixer::rate);
}

viewport::OrbitCamera Filming::viewOf(const Camera* camera, const Frame& frame) const {
    viewport::OrbitCamera view = m_overview;
    if (camera) {
        view.setViewpoint(viewpointOf(*camera, *m_battle, frame));
    }
    return view;
}

/// Earlier frames are heard too, since their sounds ring on into the range.
const Frame& Filming::advanceTo(int number) {
    while (m_wav && m_mixer.lastHeard() < std::min(number, m_frames.last)) {
        m_runner.advanceTo(m_mixer.lastHeard() + 1);
        listen();
    }
    return m_runner.advanceTo(number);
}

void Filming::listen() {
    const Frame& frame = m_runner.frame();
    const auto samplesBefore = [this](int number) {
        return std::llround(m_shots.firstPictureOf(number) / *m_battle->project->fps *
                            SoundMixer::rate);
    };
    const viewport::OrbitCamera view = viewOf(m_shots.shotOfFrame(frame.number).camera, frame);
    m_mixer.hear(frame, {view.eye(), view.forward()});
    const std::vector<float> samples =
        m_mixer.take(samplesBefore(frame.number + 1) - samplesBefore(frame.number));
    if (frame.number >= m_frames.first) {
        m_wav->add(samples);
    }
}

void Filming::pass(int picture) {
    advanceTo(static_cast<int>(m_shots.timeOf(picture)));
}

Result<QImage> Filming::take(int picture, viewport::OffscreenRenderer& renderer,
                             viewport::RenderQuality quality) {
    const Camera* camera = m_shots.shotOfPicture(picture).camera;
    const double shutter =
        camera && quality == viewport::RenderQuality::Final ? *camera->motionBlur : 0;
    const double opens = m_shots.timeOf(picture);
    const double framesOpen = shutter * (m_shots.timeOf(picture + 1) - opens);
    QImage mean;
    std::vector<std::uint16_t> sums; // Of each byte of the pictures.
    for (int exposure = 0; exposure < (shutter > 0 ? exposuresOfBlur : 1); ++exposure) {
        const auto frame = std::make_shared<const Frame>(
            *m_interpolator.at(opens + framesOpen * exposure / exposuresOfBlur).value());
        Result<QImage> drawn = renderer.render({m_battle, frame}, viewOf(camera, *frame), quality);
        if (!drawn || shutter == 0) {
            return drawn;
        }
        mean = std::move(*drawn);
        sums.resize(mean.sizeInBytes(), exposuresOfBlur / 2);
        std::transform(sums.begin(), sums.end(), mean.constBits(), sums.begin(), std::plus());
    }
    std::ranges::transform(sums, mean.bits(),
                           [](int sum) { return static_cast<uchar>(sum / exposuresOfBlur); });
    return mean;
}

} // namespace sandtable::app::cli
