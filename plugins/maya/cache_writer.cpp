#include "plugins/maya/cache_writer.h"

#include <QtEndian>

namespace sandtable::maya {
namespace {

QByteArray bigEndian(qsizetype number) {
    QByteArray bytes(4, '\0');
    qToBigEndian(static_cast<qint32>(number), bytes.data());
    return bytes;
}

QByteArray chunk(const char* tag, const QByteArray& payload) {
    return tag + bigEndian(payload.size()) + payload + QByteArray(-payload.size() & 3, '\0');
}

} // namespace

Status writeCache(const QString& path, const QByteArray& shape,
                  const std::vector<std::vector<glm::vec3>>& samples, OutputFiles& output) {
    const qsizetype lastTick = (std::ssize(samples) - 1) * ticksPerSample;
    QByteArray data =
        chunk("FOR4", "CACH" + chunk("VRSN", QByteArray("0.1", 4)) + chunk("STIM", bigEndian(0)) +
                          chunk("ETIM", bigEndian(lastTick)));
    qsizetype tick = 0;
    for (const std::vector<glm::vec3>& points : samples) {
        QByteArray floats(12 * std::ssize(points), '\0');
        qToBigEndian<float>(points.data(), 3 * std::ssize(points), floats.data());
        data +=
            chunk("FOR4", "MYCH" + chunk("TIME", bigEndian(tick)) + chunk("CHNM", shape + '\0') +
                              chunk("SIZE", bigEndian(std::ssize(points))) + chunk("FVCA", floats));
        tick += ticksPerSample;
    }
    const QString description =
        QString(R"(<?xml version="1.0"?>
<Autodesk_Cache_File>
  <cacheType Type="OneFile" Format="mcc"/>
  <time Range="0-%1"/>
  <cacheTimePerFrame TimePerFrame="%2"/>
  <cacheVersion Version="2.0"/>
  <Channels>
    <channel0 ChannelName="%3" ChannelType="FloatVectorArray" ChannelInterpretation="positions" SamplingType="Regular" SamplingRate="%2" StartTime="0" EndTime="%1"/>
  </Channels>
</Autodesk_Cache_File>
)")
            .arg(QString::number(lastTick), QString::number(ticksPerSample), shape);
    return output.write(path + ".xml", description.toLatin1()).and_then([&] {
        return output.write(path + ".mc", data);
    });
}

} // namespace sandtable::maya
