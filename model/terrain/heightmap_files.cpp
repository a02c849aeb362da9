#include "model/terrain/heightmap_files.h"

#include "model/core/files.h"
#include "model/core/images.h"
#include "model/core/text.h"
#include "model/terrain/raw_heightmap.h"
#include "model/terrain/tiff_heightmap.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfStdIO.h>

#include <QRegularExpression>
#include <QtEndian>

namespace sandtable {
namespace {

constexpr float white16 = 65535;

Heightmap fromImage(const QImage& image) {
    // Qt converts colour to grey through tables of 12 bits, so deep colour is weighted here.
    const bool isDeepColor = image.depth() > 32;
    const QImage pixels =
        image.convertToFormat(isDeepColor ? QImage::Format_RGBA64 : QImage::Format_Grayscale16);
    std::vector<float> samples;
    for (int row = 0; row < pixels.height(); ++row) {
        const auto* line = reinterpret_cast<const std::uint16_t*>(pixels.constScanLine(row));
        for (int column = 0; column < pixels.width(); ++column, line += isDeepColor ? 4 : 1) {
            const double grey =
                isDeepColor ? 0.2126 * line[0] + 0.7152 * line[1] + 0.0722 * line[2] : *line;
            samples.push_back(static_cast<float>(grey) / white16);
        }
    }
    return heightmapOf(pixels.width(), pixels.height(), samples);
}

/// Reads a PGM file of more than 8 bits, which Qt would round to 8. Returns none for other files.
std::optional<Result<Heightmap>> readDeepPgm(const QByteArray& bytes) {
    static const QRegularExpression header(
        QString(R"(^P([25])%1(\d{1,9})%1(\d{1,9})%1(\d{1,5})\s)").arg(R"((?:\s|#[^\r\n]*+)+)"));
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(4096)));
    const int columns = match.captured(2).toInt();
    const int rows = match.captured(3).toInt();
    const float white = match.captured(4).toFloat();
    if (white < 256) {
        return std::nullopt;
    }
    const QByteArray data = bytes.sliced(match.capturedEnd());
    std::vector<float> samples;
    if (match.captured(1) == "2") {
        for (const QByteArray& word : data.simplified().split(' ')) {
            samples.push_back(word.toFloat() / white);
        }
    } else {
        for (qsizetype at = 0; at + 2 <= data.size(); at += 2) {
            samples.push_back(static_cast<float>(qFromBigEndian<quint16>(data.data() + at)) /
                              white);
        }
    }
    if (columns == 0 || rows == 0 || std::ssize(samples) < qint64{columns} * rows) {
        return failure(Text::tr("the heightmap is cut short; save or copy it again"));
    }
    return checkImageSize(columns, rows).map([&] { return heightmapOf(columns, rows, samples); });
}

/// Reads the red channel of an EXR file, or else its first one that is not alpha.
Result<Heightmap> readExr(const QByteArray& bytes) try {
    Imf::StdISStream stream;
    stream.str(bytes.toStdString());
    Imf::InputFile file(stream, 0);
    const Imath::Box2i window = file.header().dataWindow();
    const qint64 columns = qint64{window.max.x} - window.min.x + 1;
    const qint64 rows = qint64{window.max.y} - window.min.y + 1;
    const Imf::ChannelList& channels = file.header().channels();
    std::string name;
    for (auto each = channels.begin(); each != channels.end(); ++each) {
        name = name.empty() || name == "A" || each.name() == std::string("R") ? each.name() : name;
    }
    return checkImageSize(columns, rows).map([&] {
        std::vector<float> samples(columns * rows);
        std::vector<float> green(name == "R" ? samples.size() : 0);
        Imf::FrameBuffer buffer;
        buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, samples.data(), window));
        if (!green.empty()) {
            buffer.insert("G", Imf::Slice::Make(Imf::FLOAT, green.data(), window));
        }
        file.setFrameBuffer(buffer);
        file.readPixels(window.min.y, window.max.y);
        Heightmap map = heightmapOf(static_cast<int>(columns), static_cast<int>(rows), samples);
        const auto isClose = [](float a, float b) {
            return b == 0 || !(std::abs(a - b) > 0.001F * std::abs(a));
        };
        if (!green.empty() && !std::ranges::equal(samples, green, isClose)) {
            map.warnings = {{.severity = Severity::Warning,
                             .message = Text::tr("the EXR file is in colour, and only its red is "
                                                 "taken for the height; save it in grey")}};
        }
        return map;
    });
} catch (const std::exception& error) {
    return failure(Text::tr("the EXR file cannot be read (%1); save or copy it again")
                       .arg(QString(error.what()).simplified()));
}

Result<Heightmap> readPicture(const QByteArray& bytes) {
    if (bytes.startsWith("v/1\1")) {
        return readExr(bytes);
    }
    std::optional<Result<Heightmap>> deep =
        bytes.startsWith('P') ? readDeepPgm(bytes) : readDeepTiff(bytes);
    return deep ? std::move(*deep) : decodeImage(bytes, {}).map(fromImage);
}

} // namespace

Result<Heightmap> readHeightmap(const QString& path, RawLayout layout) {
    return readFile(path).and_then([&](const QByteArray& bytes) {
        const std::optional<RawSample> sample = rawSampleOf(path);
        return (sample ? readRawHeightmap(bytes, *sample, layout) : readPicture(bytes))
            .map_error([&](Diagnostic error) {
                error.file = path;
                return error;
            });
    });
}

} // namespace sandtable
