#include "model/core/audio_files.h"

#include "model/core/files.h"
#include "model/core/limits.h"
#include "model/core/text.h"

#include <sndfile.h>

#include <QBuffer>
#include <numeric>

namespace sandtable {
namespace {

QIODevice& deviceOf(void* data) {
    return *static_cast<QIODevice*>(data);
}

std::shared_ptr<SNDFILE> openAudio(QIODevice& device, int mode, SF_INFO& info) {
    SF_VIRTUAL_IO access{
        [](void* data) -> sf_count_t { return deviceOf(data).size(); },
        [](sf_count_t offset, int origin, void* data) -> sf_count_t {
            QIODevice& own = deviceOf(data);
            offset += origin == SEEK_CUR ? own.pos() : origin == SEEK_END ? own.size() : 0;
            return offset >= 0 && offset <= own.size() && own.seek(offset) ? offset : -1;
        },
        [](void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(0, deviceOf(data).read(static_cast<char*>(bytes), count));
        },
        [](const void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(0,
                                    deviceOf(data).write(static_cast<const char*>(bytes), count));
        },
        [](void* data) -> sf_count_t { return deviceOf(data).pos(); }};
    SNDFILE* file = sf_open_virtual(&access, mode, &info, &device);
    return file ? std::shared_ptr<SNDFILE>(file, sf_close) : nullptr;
}

Result<AudioClip> decodeAudio(QByteArray bytes, const QString& path) {
    constexpr int highestRate = 384'000;
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    SF_INFO info{};
    const std::shared_ptr<SNDFILE> file = openAudio(buffer, SFM_READ, info);
    if (!file || info.frames <= 0 || info.samplerate > highestRate) {
        return failure(
            Text::tr("it holds no sound that can be read; save it as WAV, FLAC, Ogg or MP3"), path);
    }
    if (info.frames > sf_count_t{limits::soundSeconds} * info.samplerate) {
        return failure(
            Text::tr("it is longer than the limit of %1 s; shorten it").arg(limits::soundSeconds),
            path);
    }
    AudioClip clip{{}, info.samplerate};
    std::vector<float> channels(info.channels);
    while (std::ssize(clip.samples) < info.frames &&
           sf_readf_float(file.get(), channels.data(), 1) == 1) {
        const float mean = std::accumulate(channels.begin(), channels.end(), 0.0F) /
                           static_cast<float>(info.channels);
        clip.samples.push_back(std::isfinite(mean) ? std::clamp(mean, -1.0F, 1.0F) : 0);
    }
    return clip;
}

} // namespace

Result<AudioClip> readAudio(const QString& path) {
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return decodeAudio(bytes, path); });
}

WavWriter::WavWriter(QIODevice& stream, int rate) {
    SF_INFO info{};
    info.samplerate = rate;
    info.channels = 2;
    info.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    m_file = openAudio(stream, SFM_WRITE, info);
}

void WavWriter::add(std::span<const float> samples) {
    sf_write_float(m_file.get(), samples.data(), std::ssize(samples));
}

} // namespace sandtable
