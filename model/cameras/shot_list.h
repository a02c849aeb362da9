#pragma once

#include "model/cameras/film.h"

namespace sandtable {

/// Says which camera shows each frame of a battle, and at which time of the battle each picture of
/// the film is taken. Pictures count from 0, and are the battle's frames until a shot is slow.
class SANDTABLE_API ShotList {
public:
    struct Entry {
        int firstFrame = 0;
        int firstPicture = 0;
        double speed = 1;
        const Camera* camera = nullptr;
    };

    /// One camera, or none, that shows the whole battle at its own speed.
    explicit ShotList(const Camera* camera = nullptr) : m_entries{{.camera = camera}} {}

    /// The film's shots that have a camera. The first shot's camera also shows what comes before
    /// it. The project must outlive this object.
    ShotList(const Film& film, const Record& project, double fps);

    /// Returns the shots in order. The first starts on frame 0.
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] bool hasCamera() const { return m_entries.front().camera != nullptr; }

    [[nodiscard]] const Entry& shotOfFrame(int frame) const;
    [[nodiscard]] const Entry& shotOfPicture(int picture) const;

    /// Returns the first picture that is taken at or after the frame.
    [[nodiscard]] int firstPictureOf(int frame) const;
    /// Returns the number of pictures that show those frames, both included.
    [[nodiscard]] int pictureCount(int firstFrame, int lastFrame) const {
        return firstPictureOf(lastFrame + 1) - firstPictureOf(firstFrame);
    }

    /// Returns the time at which the picture is taken, in frames of the battle.
    [[nodiscard]] double timeOf(int picture) const;

private:
    std::vector<Entry> m_entries;
};

} // namespace sandtable
