#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/video_encoder.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/frame_path.h"
#include "model/formats/resolved_material.h"
#include "model/playback/sequential_runner.h"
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

ExitCode render(const Invocation& call) {
    const QString pattern = requiredValue(call, "output");
    const bool isVideo = pattern.endsWith(".mp4", Qt::CaseInsensitive);
    if (!isVideo && !pattern.endsWith(".png", Qt::CaseInsensitive)) {
        wrongUsage(Text::tr("the output's name must end in .png or .mp4"));
    }
    const QSize size = pictureSize(call);
    const OpenedProject opened = projectOf(call);
    const FrameRange frames = frameRange(call, opened.project);
    if (!isVideo && frames.count() > 1 && pathOfFrame(pattern, 0) == pattern) {
        wrongUsage(Text::tr("for several frames the output's name needs #### for their numbers; or "
                            "ask for one with --frames"));
    }
    const Camera* chosen = chosenCamera(call, opened.project);
    const BattlePtr battle = battleOf(call, opened,
                                      call.options.isSet("force") ? DowngradedErrors::All
                                                                  : DowngradedErrors::WithStandIns);
    OutputFiles output(battle->filesNeeded(opened.source.file));
    const std::unique_ptr<VideoEncoder> encoder =
        isVideo ? require(VideoEncoder::start(size, *opened.project.fps)) : nullptr;
    QIODevice* videoFile = isVideo ? require(output.open(pattern)) : nullptr;
    const std::unique_ptr<viewport::OffscreenRenderer> renderer =
        require(viewport::OffscreenRenderer::create(size));

    SequentialRunner runner(battle);
    const auto frameAt = [&](int number) {
        return BattleFrame{battle, std::make_shared<const Frame>(runner.advanceTo(number))};
    };
    // The default camera is fitted to frame 0, so that a frame looks the same whatever range it is
    // rendered in.
    viewport::OrbitCamera camera{.view = size};
    camera.fit(viewport::pointsToFrame(frameAt(0)));
    camera.distance *= 1.15F; // Leaves room for units that move outwards.

    const Progress progress = progressLine(Text::tr("Rendering"), call.options.isSet("progress"));
    for (int number = frames.first; number <= frames.last; ++number) {
        progress(static_cast<double>(number - frames.first) / frames.count());

        if (chosen) {
            camera.setViewpoint(chosen->viewpointAt(number, *opened.project.fps));
        }
        camera.stayAbove(battle->ground);
        const QImage picture = require(renderer->render(frameAt(number), camera));
        if (encoder) {
            require(encoder->add(picture));
        } else {
            const QString path = pathOfFrame(pattern, number);
            require(output.write(path, pngOf(picture)).and_then([&] { return output.commit(); }));
            print(path);
        }
    }
    if (encoder) {
        require(encoder->finish(*videoFile).and_then([&] { return output.commit(); }));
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
        .summary = Text::tr("Draws frames of the battle as PNG pictures or an MP4 film."),
        .options = {outputOption(Text::tr("A .mp4, or a .png with #### for the frame's number.")),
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
