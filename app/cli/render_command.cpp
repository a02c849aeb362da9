#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/video_encoder.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/frame_path.h"
#include "model/formats/resolved_material.h"
#include "model/playback/sequential_runner.h"
#include "model/presentation/sound_mixer.h"
#include "model/simulation/stepper.h"
#include "viewport/offscreen_renderer.h"
#include "viewport/picking.h"

#include <QRegularExpression>

namespace sandtable::app::cli {
namespace {

QSize pictureSize(const Invocation& call) {
    const QString text = call.options.isSet("size") ? call.options.value("size") : "1280x720";
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{1,9})[xX](\d{1,9})$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::imageSide) {
        wrongUsage(Text::tr("--size takes WIDTHxHEIGHT, within the limit of %1 pixels on a side")
                       .arg(limits::imageSide));
    }
    return size;
}

/// Returns the camera that `--camera` names, or null without that option.
const Camera* chosenCamera(const Invocation& call, const Project& project) {
    if (!call.options.isSet("camera")) {
        return nullptr;
    }
    const QString name = call.options.value("camera");
    const Camera* camera = Reference<Camera>{name}.in(project);
    if (!camera) {
        QStringList names;
        for (const Camera* each : project.all<Camera>()) {
            names << each->name;
        }
        wrongUsage(names.isEmpty()
                       ? Text::tr("the project has no cameras; add one, or leave out --camera")
                       : Text::tr("there is no camera named \"%1\"; use one of: %2")
                             .arg(name, names.join(", ")));
    }
    return camera;
}

/// Plays a battle forwards before a camera, and records what that hears.
class Filming {
public:
    /// Without a camera, the view is fitted to frame 0, so that a frame looks the same whatever
    /// range it is rendered in.
    Filming(const BattlePtr& battle, const Camera* chosen, QSize size, FrameRange frames)
        : m_battle(battle), m_chosen(chosen), m_frames(frames), m_runner(battle),
          m_mixer(battle), m_camera{.view = size} {
        m_camera.fit(viewport::pointsToFrame(battleFrame()));
        m_camera.distance *= 1.15F; // Leaves room for units that move outwards.
    }

    /// Has the sound of the range written to the stream. It is complete once this object is
    /// destroyed.
    void recordSoundTo(QIODevice& stream) { m_wav.emplace(stream, SoundMixer::rate); }

    /// Goes on to the frame. Earlier frames are heard too, since their sounds ring on into the
    /// range.
    void advanceTo(int number) {
        for (int next = m_wav ? m_mixer.lastHeard() + 1 : number; next <= number; ++next) {
            m_runner.advanceTo(next);
            if (m_chosen) {
                m_camera.setViewpoint(m_chosen->viewpointAt(next, *m_battle->project->fps));
            }
            if (m_wav) {
                listen();
            }
        }
    }

    [[nodiscard]] BattleFrame battleFrame() const {
        return {m_battle, std::make_shared<const Frame>(m_runner.frame())};
    }
    [[nodiscard]] viewport::OrbitCamera camera() const {
        viewport::OrbitCamera camera = m_camera;
        camera.stayAbove(m_battle->ground);
        return camera;
    }

private:
    void listen() {
        const Frame& frame = m_runner.frame();
        const auto samplesBefore = [this](int number) {
            return std::llround(number / *m_battle->project->fps * SoundMixer::rate);
        };
        m_mixer.hear(frame, {m_camera.eye(), m_camera.forward()});
        const std::vector<float> samples =
            m_mixer.take(samplesBefore(frame.number + 1) - samplesBefore(frame.number));
        if (frame.number >= m_frames.first) {
            m_wav->add(samples);
        }
    }

    BattlePtr m_battle;
    const Camera* m_chosen;
    FrameRange m_frames;
    SequentialRunner m_runner;
    SoundMixer m_mixer;
    viewport::OrbitCamera m_camera;
    std::optional<WavWriter> m_wav;
};

enum class Medium { Pictures, Video, Sound };

Medium mediumOf(const QString& output) {
    const auto endsIn = [&](const char* suffix) {
        return output.endsWith(suffix, Qt::CaseInsensitive);
    };
    if (!endsIn(".png") && !endsIn(".mp4") && !endsIn(".wav")) {
        wrongUsage(Text::tr("the output's name must end in .png, .mp4 or .wav"));
    }
    return endsIn(".png") ? Medium::Pictures : endsIn(".mp4") ? Medium::Video : Medium::Sound;
}

ExitCode render(const Invocation& call) {
    const QString pattern = requiredValue(call, "output");
    const Medium medium = mediumOf(pattern);
    const QSize size = pictureSize(call);
    const OpenedProject opened = projectOf(call);
    const FrameRange frames = frameRange(call, opened.project);
    if (medium == Medium::Pictures && frames.count() > 1 && pathOfFrame(pattern, 0) == pattern) {
        wrongUsage(Text::tr("for several frames the output's name needs #### for their numbers; or "
                            "ask for one with --frames"));
    }
    const Camera* chosen = chosenCamera(call, opened.project);
    const BattlePtr battle = battleOf(call, opened,
                                      call.options.isSet("force") ? DowngradedErrors::All
                                                                  : DowngradedErrors::WithStandIns);
    OutputFiles output(battle->filesNeeded(opened.source.file));
    const std::unique_ptr<VideoEncoder> encoder =
        medium == Medium::Video ? require(VideoEncoder::start(size, *opened.project.fps)) : nullptr;
    QIODevice* file = medium == Medium::Pictures ? nullptr : require(output.open(pattern));
    const std::unique_ptr<viewport::OffscreenRenderer> renderer =
        medium == Medium::Sound ? nullptr : require(viewport::OffscreenRenderer::create(size));

    std::optional<Filming> filming(std::in_place, battle, chosen, size, frames);
    if (medium == Medium::Sound || (encoder && !battle->world.sounds.empty())) {
        filming->recordSoundTo(encoder ? encoder->openSoundtrack() : *file);
    }
    const Progress progress = progressLine(Text::tr("Rendering"), call.options.isSet("progress"));
    for (int number = frames.first; number <= frames.last; ++number) {
        progress(static_cast<double>(number - frames.first) / frames.count());
        filming->advanceTo(number);
        if (!renderer) {
            continue;
        }
        const QImage picture = require(renderer->render(filming->battleFrame(), filming->camera()));
        if (encoder) {
            require(encoder->add(picture));
        } else {
            const QString path = pathOfFrame(pattern, number);
            require(output.write(path, pngOf(picture)).and_then([&] { return output.commit(); }));
            print(path);
        }
    }
    filming.reset();
    if (file) {
        require((encoder ? encoder->finish(*file) : Status()).and_then([&] {
            return output.commit();
        }));
        print(pattern);
    }
    return ExitCode::Success;
}

} // namespace

Command renderCommand() {
    return {
        .name = "render",
        .synopsis =
            "PROJECT -o OUT [--frames A-B] [--size WxH] [--camera NAME] [--force] [--progress]",
        .summary = Text::tr(
            "Draws frames of the battle as PNG pictures or an MP4 film, or mixes their sound."),
        .options = {outputOption(
                        Text::tr("A .mp4, a .wav, or a .png with #### for the frame's number.")),
                    framesOption(),
                    {"size", Text::tr("In pixels. The default is 1280x720."), "WxH"},
                    {"camera", Text::tr("One of the project's. The default takes in the layout."),
                     "NAME"},
                    {"force", Text::tr("Draws a project with errors, as the editor shows it.")},
                    {"progress", Text::tr("Shows the percentage even without a terminal.")},
                    setOption()},
        .needs = Needs::AnyDisplay,
        .run = render};
}

} // namespace sandtable::app::cli
