#include "editors/cameras/camera_guides.h"

#include "model/cameras/film.h"
#include "model/core/frame_time.h"
#include "model/presentation/camera_view.h"

namespace sandtable::editors {

namespace {

/// Returns the keys whose path is drawn, in order of time: all, or the sixteen round that time.
std::vector<const CameraKey*> keysAround(double seconds, const Camera& camera) {
    constexpr std::ptrdiff_t most = 16;
    const std::vector<const CameraKey*> keys = inOrderOfTime<CameraKey>(camera);
    const std::ptrdiff_t count = std::min(most, std::ssize(keys));
    const auto next = std::ranges::lower_bound(keys, seconds, {},
                                               [](const CameraKey* key) { return *key->time; });
    const auto first = keys.begin() + std::clamp<std::ptrdiff_t>(next - keys.begin() - most / 2, 0,
                                                                 std::ssize(keys) - count);
    return {first, first + count};
}

} // namespace

void drawCamera(const Camera& camera, const BattleFrame& shown, const viewport::OrbitCamera& view,
                viewport::Overlay& overlay) {
    const Project& project = *shown.battle->project;
    const double fps = *project.fps;
    // The path of a camera that follows is drawn round where its subject is now.
    const std::optional<glm::vec3> followed = followedPointOf(camera, *shown.battle, *shown.frame);
    const viewport::Pen pen{.color = {0.85, 0.75, 1}, .width = 1.3F};
    const auto cameraAt = [&](int number) {
        viewport::OrbitCamera posed{.view = project.film().size()};
        posed.setViewpoint(camera.viewpointAt(number, fps));
        posed.focus = followed.value_or(posed.focus);
        return posed;
    };
    const auto isBesideView = [&](glm::vec3 point) {
        return glm::distance(point, view.eye()) < view.distance / 10;
    };

    constexpr int spans = 24;
    std::optional<int> previousKeyFrame;
    for (const CameraKey* key : keysAround(shown.frame->number / fps, camera)) {
        const int at = frameAtTime(*key->time, fps);
        std::vector<glm::vec3> path;
        for (int span = 0; previousKeyFrame && !*key->isCut && span <= spans; ++span) {
            path.push_back(cameraAt(*previousKeyFrame +
                                    static_cast<int>(qint64{at - *previousKeyFrame} * span / spans))
                               .eye());
        }
        overlay.addPath(path, pen);
        if (const glm::vec3 eye = cameraAt(at).eye(); !isBesideView(eye)) {
            overlay.markers.push_back(
                {.at = eye, .color = pen.color, .text = timeText(*key->time), .pixels = 7});
        }
        previousKeyFrame = at;
    }

    const viewport::OrbitCamera now = cameraAt(shown.frame->number);
    if (isBesideView(now.eye())) {
        return;
    }
    const QRectF picture({}, now.view);
    std::vector<glm::vec3> corners;
    for (const QPointF corner : {picture.topLeft(), picture.topRight(), picture.bottomRight(),
                                 picture.bottomLeft(), picture.topLeft()}) {
        corners.push_back(now.rayThrough(corner).at(now.distance / 5));
        overlay.lines.push_back({now.eye(), corners.back(), pen});
    }
    overlay.addPath(corners, pen);
}

} // namespace sandtable::editors
