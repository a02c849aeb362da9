#pragma once

#include "model/core/files.h"

#include <QProcess>
#include <QTemporaryDir>

class QImage;

namespace sandtable::app::cli {

/// Pictures on their way through ffmpeg into an MP4. ffmpeg writes to a folder of our own, so no
/// name of the user's is on its command line.
class VideoEncoder {
public:
    /// Fails, saying what to install, if there is no ffmpeg.
    static Result<std::unique_ptr<VideoEncoder>> start(QSize size, double fps);

    Status add(const QImage& picture);

    /// Waits for the encoder, and copies its file.
    Status finish(QIODevice& stream);

private:
    VideoEncoder() = default;
    [[nodiscard]] Failure encodersFault();

    QTemporaryDir m_folder;
    QProcess m_encoder;
};

} // namespace sandtable::app::cli
