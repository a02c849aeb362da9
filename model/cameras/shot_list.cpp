#include "model/cameras/shot_list.h"

#include "model/core/frame_time.h"

namespace sandtable {
namespace {

/// The error within which a picture counts as being taken on a whole frame.
constexpr double frameTolerance = 1e-6;

} // namespace

ShotList::ShotList(const Film& film, const Record& project, double fps) : ShotList() {
    for (const FilmShot* shot : inOrderOfTime<FilmShot>(film)) {
        const Camera* camera = shot->camera->in(project);
        if (!camera) {
            continue;
        }
        if (!hasCamera()) {
            m_entries.front().camera = camera;
        }
        const int frame = frameAtTime(*shot->time, fps);
        const Entry entry{frame, firstPictureOf(frame), *shot->speed, camera};
        if (m_entries.back().firstFrame == frame) {
            m_entries.pop_back();
        }
        m_entries.push_back(entry);
    }
}

const ShotList::Entry& ShotList::shotOfFrame(int frame) const {
    return *std::prev(std::ranges::upper_bound(m_entries, frame, {}, &Entry::firstFrame));
}

const ShotList::Entry& ShotList::shotOfPicture(int picture) const {
    return *std::prev(std::ranges::upper_bound(m_entries, picture, {}, &Entry::firstPicture));
}

int ShotList::firstPictureOf(int frame) const {
    const Entry& shot = shotOfFrame(frame);
    const double pictures = std::ceil((frame - shot.firstFrame) / shot.speed - frameTolerance);
    // A shot may start long after the battle's end.
    return static_cast<int>(
        std::min<double>(shot.firstPicture + pictures, std::numeric_limits<int>::max()));
}

double ShotList::timeOf(int picture) const {
    const Entry& shot = shotOfPicture(picture);
    const double time = shot.firstFrame + (picture - shot.firstPicture) * shot.speed;
    return std::abs(time - std::round(time)) < frameTolerance ? std::round(time) : time;
}

} // namespace sandtable
