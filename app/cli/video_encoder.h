#pragma once

#include "model/core/files.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

class QImage;

namespace sandtable::app::cli {

/// Encodes images into an MP4 with ffmpeg. ffmpeg writes into a temporary folder, so no path from
/// the user appears on its command line.
class VideoEncoder {
public:
    /// Fails, saying what to install, if there is no ffmpeg or it lacks H.264.
    static Result<std::unique_ptr<VideoEncoder>> start(QSize size, double fps);

    Status add(const QImage& picture);

    /// Opens the file for the film's sound, which must be a whole WAV by the time of `finish`.
    QIODevice& openSoundtrack();

    /// Waits for ffmpeg to finish, adds the sound if there is any, and copies the MP4 into the
    /// stream.
    Status finish(QIODevice& stream);

private:
    VideoEncoder() = default;
    [[nodiscard]] Failure encoderFailure();

    QTemporaryDir m_folder;
    QFile m_soundtrack;
    QProcess m_encoder;
};

} // namespace sandtable::app::cli
