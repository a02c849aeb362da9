#pragma once

#include "model/cameras/camera.h"

#include <QSize>

namespace sandtable {

/// A stretch of the film that one camera shows at one speed. It lasts until the next shot.
struct SANDTABLE_API FilmShot : RecordOf<FilmShot>, Timed {
    static const RecordType& recordType();

    Setting<Reference<Camera>> camera;
    Setting<double> speed{1};
};

/// The shape of the picture, and the cuts between cameras. Its children are `FilmShot`s.
struct SANDTABLE_API Film : RecordOf<Film> {
    static const RecordType& recordType();

    Setting<int> width{1280};
    Setting<int> height{720};

    [[nodiscard]] QSize size() const { return {*width, *height}; }
    [[nodiscard]] float aspectRatio() const {
        return static_cast<float>(*width) / static_cast<float>(*height);
    }
};

} // namespace sandtable
