#include "app/cli/video_encoder.h"

#include "app/window/preferences.h"
#include "model/core/file_errors.h"
#include "model/core/text.h"
#include "model/platform/user_folders.h"

#include <QImage>
#include <QStandardPaths>

namespace sandtable::app::cli {

namespace {

QString ffmpegPath() {
    const QString preferred = chosen(preferences::ffmpeg);
    return preferred.isEmpty() ? QStandardPaths::findExecutable("ffmpeg")
                               : QFileInfo(preferred).absoluteFilePath();
}

Status checkFfmpeg() {
    QProcess ffmpeg;
    ffmpeg.start(ffmpegPath(), {"-hide_banner", "-encoders"});
    if (!ffmpeg.waitForFinished()) {
        return failure(
            Text::tr("an MP4 needs ffmpeg, which could not be started; install it (on "
                     "Debian: apt-get install ffmpeg; on Windows: winget install ffmpeg), "
                     "choose it in Preferences, or write PNGs"),
            ffmpeg.program());
    }
    if (!ffmpeg.readAllStandardOutput().contains(" libx264 ")) {
        return failure(Text::tr("this ffmpeg has no H.264 encoder (libx264), which an MP4 needs; "
                                "install a full build of ffmpeg, or write PNGs"));
    }
    return {};
}

} // namespace

Result<std::unique_ptr<VideoEncoder>> VideoEncoder::start(QSize size, double fps) {
    if (const Status usable = checkFfmpeg(); !usable) {
        return Failure(usable.error());
    }
    std::unique_ptr<VideoEncoder> encoder(new VideoEncoder);
    if (!encoder->m_folder.isValid()) {
        return failure(Text::tr("an MP4 needs a temporary folder (%1); check %2")
                           .arg(errorText(lastFileError()), temporaryFolderVariable));
    }
    encoder->m_encoder.setWorkingDirectory(encoder->m_folder.path());
    // Video players expect H.264 to have an even width and height, and BT.709 colours.
    encoder->m_encoder.start(
        ffmpegPath(),
        QString("-loglevel error -xerror -f rawvideo -pixel_format rgb24 -video_size %1x%2 "
                "-framerate %3 "
                "-i pipe:0 -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 "
                "-c:v libx264 -crf 18 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 "
                "-color_trc bt709 -movflags +faststart film.mp4")
            .arg(QString::number(size.width()), QString::number(size.height()), numberText(fps))
            .split(' '));
    if (!encoder->m_encoder.waitForStarted()) {
        return encoder->encoderFailure();
    }
    return encoder;
}

Failure VideoEncoder::encoderFailure() {
    m_encoder.waitForFinished();
    return failure(Text::tr("ffmpeg failed (%1); check that the disk has room")
                       .arg(QString::fromLocal8Bit(m_encoder.readAllStandardError()).simplified()));
}

Status VideoEncoder::add(const QImage& picture) {
    const QImage rgb = picture.convertedTo(QImage::Format_RGB888);
    for (int row = 0; row < rgb.height(); ++row) {
        m_encoder.write(reinterpret_cast<const char*>(rgb.constScanLine(row)),
                        qint64{3} * rgb.width());
    }
    while (m_encoder.bytesToWrite() > 0 && m_encoder.waitForBytesWritten(-1)) {
    }
    return m_encoder.state() == QProcess::Running ? Status() : encoderFailure();
}

QIODevice& VideoEncoder::openSoundtrack() {
    m_soundtrack.setFileName(m_folder.filePath("sound.wav"));
    m_soundtrack.open(QIODevice::WriteOnly);
    return m_soundtrack;
}

Status VideoEncoder::finish(QIODevice& stream) {
    const auto succeeds = [this] {
        m_encoder.closeWriteChannel();
        m_encoder.waitForFinished(-1);
        return m_encoder.exitStatus() == QProcess::NormalExit && m_encoder.exitCode() == 0;
    };
    const bool hasSound = !m_soundtrack.fileName().isEmpty();
    if (!succeeds() ||
        (hasSound && (!m_soundtrack.flush() || m_soundtrack.error() != QFile::NoError))) {
        return encoderFailure();
    }
    if (hasSound) {
        m_encoder.start(ffmpegPath(),
                        QString("-loglevel error -xerror -i film.mp4 -i sound.wav -c:v "
                                "copy -c:a aac -b:a 192k -movflags +faststart whole.mp4")
                            .split(' '));
    }
    QFile file(m_folder.filePath(hasSound ? "whole.mp4" : "film.mp4"));
    if ((hasSound && !succeeds()) || !file.open(QIODevice::ReadOnly)) {
        return encoderFailure();
    }
    while (!file.atEnd()) {
        const QByteArray piece = file.read(1 << 20);
        if (piece.isEmpty()) {
            return encoderFailure();
        }
        stream.write(piece);
    }
    return {};
}

} // namespace sandtable::app::cli
