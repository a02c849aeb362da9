#include "model/animation/clip_edits.h"

#include "model/animation/pose.h"
#include "model/core/text.h"

#include <cmath>
#include <utility>

namespace sandtable {

/// Calls `visit` with each of the clip's tracks, except those of point caches.
template <class Visit> static void forEachTrack(Clip& clip, Visit visit) {
    const auto visitAll = [&](auto&... tracks) { (visit(tracks), ...); };
    for (NodeMotion& motion : clip.motions) {
        visitAll(motion.translation, motion.rotation, motion.scale, motion.matrix, motion.shown);
    }
    for (MaterialMotion& motion : clip.materials) {
        visitAll(motion.color, motion.alpha, motion.emission, motion.uv);
    }
    std::ranges::for_each(clip.glows, visit, &GlowMotion::color);
    std::ranges::for_each(clip.morphs, visit, &MorphMotion::weight);
}

Result<const Clip*> takeOf(const ClipRange& cut, const Model& model) {
    const int take = cut.take.isSet() ? model.findClip(*cut.take).value_or(-1) : 0;
    if (take < 0 || model.clips.empty()) {
        return failure(Text::tr("the model has no such clip to cut; choose another"));
    }
    return &model.clips[take];
}

Result<Clip> cutClip(const Clip& take, const ClipRange& cut) {
    const float fps = cut.fps.isSet() ? static_cast<float>(*cut.fps) : take.fps;
    const int lastOfTake = take.firstFrame + static_cast<int>(std::lround(take.seconds * fps));
    const int first = cut.first.isSet() ? *cut.first : take.firstFrame;
    const int last = cut.last.isSet() ? *cut.last : lastOfTake;
    if (first > last) {
        return failure(Text::tr("its first frame, %1, comes after its last, %2; change one of them")
                           .arg(first)
                           .arg(last));
    }
    if (first < take.firstFrame || last > lastOfTake) {
        return failure(Text::tr("frames %1 to %2 are not within \"%3\"; use frames from %4 to %5")
                           .arg(QString::number(first), QString::number(last), take.name,
                                QString::number(take.firstFrame), QString::number(lastOfTake)));
    }
    const float start = static_cast<float>(first - take.firstFrame) / fps;
    const int spans = first == last         ? 0
                      : cut.samples.isSet() ? *cut.samples - 1
                                            : std::min(last - first, 10'000);
    Clip clip = take;

    clip.seconds = static_cast<float>(last - first) / fps;
    clip.fps = fps;
    clip.firstFrame = first;
    const auto sampled = [&]<class T>(const Track<T>& whole, float from) {
        const bool steps = whole.interpolation == Interpolation::Step;
        Track<T> track{{}, {}, steps ? Interpolation::Step : Interpolation::Linear};
        for (int sample = 0; sample <= spans && !whole.times.empty(); ++sample) {
            const float seconds =
                clip.seconds * static_cast<float>(sample) / static_cast<float>(std::max(1, spans));
            track.add(seconds, whole.at(from + seconds));
        }
        return track;
    };

    for (PointCache& cache : clip.caches) {
        cache.start += start;
        // Resampling a cache at more samples than it has changes nothing, and would only copy it.
        if (cut.samples.isSet() && spans < std::ssize(cache.points->times)) {
            cache.points = std::make_shared<const PointCache::Points>(
                sampled(*cache.points, std::exchange(cache.start, 0)));
        }
    }
    forEachTrack(clip, [&](auto& track) { track = sampled(track, start); });
    return clip;
}

void stretch(Clip& clip, float seconds) {
    const float factor = clip.seconds > 0 ? seconds / clip.seconds : 1;
    forEachTrack(clip, [factor](auto& track) {
        std::ranges::for_each(track.times, [factor](float& time) { time *= factor; });
        for (std::size_t key = 0; key < track.inTangents.size() && factor > 0; ++key) {
            track.inTangents[key] /= factor;
            track.outTangents[key] /= factor;
        }
    });
    clip.seconds = seconds;
}

void transformMotion(NodeMotion& motion, const Clip& clip, const glm::mat4& rest,
                     const glm::mat4& before, const glm::mat4& after) {
    for (glm::mat4& matrix : motion.matrix.values) {
        matrix = before * matrix * after;
    }
    if (motion.translation.times.empty() && motion.rotation.times.empty() &&
        motion.scale.times.empty()) {
        return;
    }
    const NodeMotion old = std::exchange(motion, {.node = motion.node, .shown = motion.shown});
    for (const float seconds : frameTimesOf(clip)) {
        addKey(motion, seconds,
               Transform::fromMatrix(before * localMatrix(old, seconds, rest) * after));
    }
}

} // namespace sandtable
