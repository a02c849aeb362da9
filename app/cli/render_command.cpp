#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/filming.h"
#include "app/cli/video_encoder.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/frame_path.h"
#include "model/formats/resolved_material.h"

#include <QRegularExpression>

namespace sandtable::app::cli {
namespace {

std::optional<QSize> pictureSize(const Invocation& call) {
    if (!call.options.isSet("size")) {
        return std::nullopt;
    }
    const QString text = call.options.value("size");
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{1,9})[xX](\d{1,9})$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::imageSide) {
        wrongUsage(Text::tr("--size takes WIDTHxHEIGHT, within the limit of %1 pixels on a side")
                       .arg(limits::imageSide));
    }
    return size;
}

/// Returns the one shot of the camera that `--camera` names, or else the film's shots.
ShotList chosenShots(const Invocation& call, const Project& project) {
    if (!call.options.isSet("camera")) {
        return project.shots();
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
    return ShotList(camera);
}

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
    const std::optional<QSize> givenSize = pictureSize(call);
    const OpenedProject opened = projectOf(call);
    const QSize size = givenSize.value_or(opened.project.film().size());
    const ShotList shots = chosenShots(call, opened.project);
    const FrameRange frames = frameRange(call, opened.project);
    if (medium == Medium::Pictures && frames.count() > 1 && pathOfFrame(pattern, 0) == pattern) {
        wrongUsage(Text::tr("for several frames the output's name needs #### for their numbers; or "
                            "ask for one with --frames"));
    }

    const BattlePtr battle = battleOf(call, opened,
                                      call.options.isSet("force") ? DowngradedErrors::All
                                                                  : DowngradedErrors::WithStandIns);
    OutputFiles output(battle->filesNeeded(opened.source.file));
    const std::unique_ptr<VideoEncoder> encoder =
        medium == Medium::Video ? require(VideoEncoder::start(size, *opened.project.fps)) : nullptr;
    QIODevice* file = medium == Medium::Pictures ? nullptr : require(output.open(pattern));
    const std::unique_ptr<viewport::OffscreenRenderer> renderer =
        medium == Medium::Sound ? nullptr : require(viewport::OffscreenRenderer::create(size));

    std::optional<Filming> filming(std::in_place, battle, shots, size, frames);
    if (medium == Medium::Sound || (encoder && !battle->world.sounds.empty())) {
        filming->recordSoundTo(encoder ? encoder->openSoundtrack() : *file);
    }
    const Progress progress = progressLine(Text::tr("Rendering"), call.options.isSet("progress"));
    FrameRange pictures = filming->pictures();
    if (medium == Medium::Pictures && pathOfFrame(pattern, 0) == pattern) {
        pictures.last = pictures.first; // In slow motion, one frame has several pictures.
    }
    const viewport::RenderQuality quality = call.options.isSet("draft")
                                                ? viewport::RenderQuality::Draft
                                                : viewport::RenderQuality::Final;
    for (int number = pictures.first; number <= pictures.last; ++number) {
        progress(static_cast<double>(number - pictures.first) / pictures.count());
        if (!renderer) {
            filming->pass(number);
            continue;
        }
        const QImage picture = require(filming->take(number, *renderer, quality));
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
        .synopsis = "PROJECT -o OUT [--frames A-B] [--size WxH] [--camera NAME] [--draft] "
                    "[--force] [--progress]",
        .summary = Text::tr(
            "Draws frames of the battle as PNG pictures or an MP4 film, or mixes their sound."),
        .options =
            {outputOption(Text::tr("A .mp4, a .wav, or a .png with #### for the frame's number.")),
             framesOption(),
             {"size", Text::tr("In pixels. The default is the film's size."), "WxH"},
             {"camera",
              Text::tr("One of the project's. The default follows the film's shots, or else takes "
                       "in the layout."),
              "NAME"},
             {"draft",
              Text::tr("Draws quickly, without shadows or blur, and with simplified crowds.")},
             {"force", Text::tr("Draws a project with errors, as the editor shows it.")},
             {"progress", Text::tr("Shows the percentage even without a terminal.")},
             setOption()},
        .needs = Needs::AnyDisplay,
        .run = render};
}

} // namespace sandtable::app::cli
