#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/simulation/stepper.h"
#include "viewport/photographer.h"
#include "viewport/picking.h"

#include <QBuffer>
#include <QRegularExpression>

namespace sandtable::cli {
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

/// Puts the frame's number in place of the last run of # in the file's name.
QString pathOfFrame(QString pattern, int frame) {
    const QRegularExpressionMatch run = QRegularExpression(R"(#+(?=[^#/]*$))").match(pattern);
    const qsizetype digits = run.capturedLength();
    return run.hasMatch() ? pattern.replace(run.capturedStart(), digits,
                                            QString::number(frame).rightJustified(digits, '0'))
                          : pattern;
}

/// Null without the option.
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
    if (!pattern.endsWith(".png", Qt::CaseInsensitive)) {
        wrongUsage(Text::tr("the output's name must end in .png"));
    }
    const QSize size = pictureSize(call);
    const OpenedProject opened = projectOf(call);
    const FrameRange frames = frameRange(call, opened.project);
    if (frames.count() > 1 && pathOfFrame(pattern, 0) == pattern) {
        wrongUsage(Text::tr("for several frames the output's name needs #### for their numbers; or "
                            "ask for one with --frames"));
    }
    const Camera* chosen = chosenCamera(call, opened.project);
    const BattlePtr battle = battleOf(call, opened, StandIns::Allowed);
    const std::unique_ptr<Photographer> photographer = require(Photographer::create(size));

    Playthrough playthrough(battle);
    const auto momentAt = [&](int number) {
        return Moment{battle, std::make_shared<const Frame>(playthrough.advanceTo(number))};
    };
    // Unless one is chosen, the camera frames the layout, so that a frame looks the same whatever
    // range it is part of.
    OrbitCamera camera{.view = size};
    camera.fit(pointsToFrame(momentAt(0)));
    camera.distance *= 1.15F; // Room for those who leave it.

    const Progress progress = progressLine(Text::tr("Rendering"));
    for (int number = frames.first; number <= frames.last; ++number) {
        progress(static_cast<double>(number - frames.first) / frames.count());
        const QString path = pathOfFrame(pattern, number);
        if (chosen) {
            camera.take(chosen->viewpointAt(number, *opened.project.fps));
        }
        camera.stayAbove(battle->ground);
        QBuffer png;
        require(photographer->shoot(momentAt(number), camera)).save(&png, "PNG");
        require(writeFile(path, png.data(), battle->filesNeeded(opened.source.file)));
        print(path);
    }
    return ExitCode::Success;
}

} // namespace

Command renderCommand() {
    return {
        .name = "render",
        .synopsis = "PROJECT -o OUT [--frames A-B] [--size WxH] [--camera NAME]",
        .summary = Text::tr("Draws frames of the battle as PNG pictures."),
        .options = {outputOption(Text::tr("The picture's name, with #### for the frame's number.")),
                    framesOption(),
                    {"size", Text::tr("In pixels. The default is 1280x720."), "WxH"},
                    {"camera", Text::tr("One of the project's. The default takes in the layout."),
                     "NAME"},
                    setOption()},
        .needs = Needs::AnyDisplay,
        .run = render};
}

} // namespace sandtable::cli
