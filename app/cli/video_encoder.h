#pragma once

#include "model/core/files.h"

#include <QProcess>
#include <QTemporaryDir>

class QImage;

namespace sandtable::app::cli {

/// Encodes images into an MP4 with ffmpeg. ffmpeg writes into a temporary folder, so no path from
/// the user appears on its command line.
class VideoEncoder {
public:
    /// Fails, saying what to install, if there is no ffmpeg.
    static Result<std::unique_ptr<VideoEncoder>> start(QSize size, double fps);

    Status add(const QImage& picture);

    /// Waits for ffmpeg to finish, and copies the MP4 into the stream.
    Status finish(QIODevice& stream);

private:
    VideoEncoder() = default;
    [[nodiscard]] Failure encoderFailure();

    QTemporaryDir m_folder;
    QProcess m_encoder;
};

} // namespace sandtable::app::cli
