#include "plugins/blender/track_image.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <glm/gtc/packing.hpp>

namespace sandtable::blender {
namespace {

constexpr std::array channelNames{"R", "G", "B", "A"};

/// A failed write is not thrown, since the device keeps it for the export to report.
class DeviceStream final : public Imf::OStream {
public:
    explicit DeviceStream(QIODevice& device) : Imf::OStream(""), m_device(device) {}

    void write(const char* bytes, int count) override { m_device.write(bytes, count); }
    std::uint64_t tellp() override { return m_device.pos(); }
    void seekp(std::uint64_t position) override { m_device.seek(static_cast<qint64>(position)); }

private:
    QIODevice& m_device;
};

Imf::PixelType pixelTypeOf(TrackImage::Precision precision) {
    return precision == TrackImage::Precision::Half ? Imf::HALF : Imf::FLOAT;
}

} // namespace

TrackImage::TrackImage(QIODevice& stream, int width, int height, Precision precision)
    : m_precision(precision), m_stream(std::make_unique<DeviceStream>(stream)) {
    Imf::Header header(width, height);
    header.compression() = Imf::ZIP_COMPRESSION;
    header.zipCompressionLevel() = 1;
    for (const char* name : channelNames) {
        header.channels().insert(name, Imf::Channel(pixelTypeOf(precision)));
    }
    m_file = std::make_unique<Imf::OutputFile>(*m_stream, header);
}

TrackImage::~TrackImage() = default;

void TrackImage::addRow(std::span<const glm::vec4> pixels) {
    QByteArray row;
    for (const glm::vec4& pixel : pixels) {
        if (m_precision == Precision::Half) {
            const std::uint64_t halves = glm::packHalf4x16(pixel);
            row.append(reinterpret_cast<const char*>(&halves), sizeof halves);
        } else {
            row.append(reinterpret_cast<const char*>(&pixel), sizeof pixel);
        }
    }
    const std::size_t pixelBytes = row.size() / pixels.size();
    Imf::FrameBuffer buffer;
    for (std::size_t channel = 0; channel < channelNames.size(); ++channel) {
        // A stride of 0 between rows has this one row stand for whichever is next.
        buffer.insert(channelNames[channel],
                      Imf::Slice(pixelTypeOf(m_precision), row.data() + channel * pixelBytes / 4,
                                 pixelBytes, 0));
    }
    m_file->setFrameBuffer(buffer);
    m_file->writePixels();
}

} // namespace sandtable::blender
