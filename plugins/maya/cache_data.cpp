#include "plugins/maya/cache_data.h"

#include "model/core/text.h"

#include <QtEndian>
#include <array>
#include <cmath>

namespace sandtable::maya {
namespace {

struct Chunk {
    QByteArrayView tag;
    QByteArrayView payload;
};

Failure damaged() {
    return failure(Text::tr("the cache is cut short or damaged; export or copy it again"));
}

/// Parses the IFF chunks of a cache's data file. A wide file (FOR8) has 64-bit lengths.
class DataReader {
public:
    DataReader(bool isWide, std::map<QString, Samples>& channels)
        : m_isWide(isWide), m_channels(channels) {}

    Status read(QByteArrayView rest) {
        constexpr qsizetype kindBytes = 4;
        while (!rest.isEmpty()) {
            const std::optional<Chunk> group = take(rest, 1);
            if (!group || !group->tag.startsWith("FOR") || group->payload.size() < kindBytes) {
                return damaged();
            }
            for (QByteArrayView chunks = group->payload.sliced(kindBytes); !chunks.isEmpty();) {
                const std::optional<Chunk> chunk = take(chunks, m_isWide ? 8 : 4);
                if (Status status = chunk ? read(*chunk) : damaged(); !status) {
                    return status;
                }
            }
        }
        return {};
    }

private:
    /// Takes the next chunk off `rest`. A 64-bit header has four unused bytes before its length.
    /// The padding depends on the payload's length alone.
    std::optional<Chunk> take(QByteArrayView& rest, qsizetype alignment) const {
        const qsizetype head = m_isWide ? 16 : 8;
        if (rest.size() < head) {
            return std::nullopt;
        }
        const quint64 stated = m_isWide ? qFromBigEndian<quint64>(rest.data() + 8)
                                        : qFromBigEndian<quint32>(rest.data() + 4);
        if (stated > static_cast<quint64>(rest.size() - head)) {
            return std::nullopt;
        }
        const auto length = static_cast<qsizetype>(stated);
        const Chunk chunk{rest.first(4), rest.sliced(head, length)};
        const qsizetype padded = (length + alignment - 1) / alignment * alignment;
        rest = rest.sliced(std::min(head + padded, rest.size()));
        return chunk;
    }

    Status read(const Chunk& chunk) {
        const auto is = [&](const char* tag) { return chunk.tag == QByteArrayView(tag); };
        // A file of one sample has its time in STIM; the others have a TIME before each.
        if (is("STIM") || is("TIME") || is("SIZE")) {
            if (chunk.payload.size() < 4) {
                return damaged();
            }
            (is("SIZE") ? m_count : m_tick) = qFromBigEndian<qint32>(chunk.payload.data());
        } else if (is("CHNM")) {
            m_name = QString::fromUtf8(chunk.payload).section(QChar(0), 0, 0);
        } else if (is("FVCA")) {
            return readPoints<float>(chunk.payload);
        } else if (is("DVCA")) {
            return readPoints<double>(chunk.payload);
        }
        return {};
    }

    template <class Number> Status readPoints(QByteArrayView payload) {
        constexpr qsizetype pointBytes = 3 * sizeof(Number);
        Samples& samples = m_channels[m_name];
        if (m_count <= 0 || payload.size() != m_count * pointBytes) {
            return damaged();
        }
        if (!samples.empty() && std::ssize(samples.begin()->second) != m_count) {
            return failure(Text::tr("\"%1\" has %2 vertices at first and %3 later; cache a mesh "
                                    "whose vertices stay the same")
                               .arg(m_name, QString::number(samples.begin()->second.size()),
                                    QString::number(m_count)));
        }
        std::vector<glm::vec3> points(m_count);
        for (int index = 0; index < m_count; ++index) {
            std::array<Number, 3> point{};
            qFromBigEndian<Number>(payload.data() + index * pointBytes, 3, point.data());
            points[index] = {point[0], point[1], point[2]};
            if (!std::isfinite(points[index].x + points[index].y + points[index].z)) {
                return failure(Text::tr("vertex %1 of \"%2\" is not a number; mend the mesh")
                                   .arg(QString::number(index), m_name));
            }
        }
        samples[m_tick] = std::move(points);
        return {};
    }

    bool m_isWide;
    std::map<QString, Samples>& m_channels;
    QString m_name;
    qint32 m_tick = 0;
    qint32 m_count = 0;
};

} // namespace

Status readData(const QByteArray& bytes, std::map<QString, Samples>& channels) {
    Status status = DataReader(bytes.startsWith("FOR8"), channels).read(bytes);
    std::erase_if(channels, [](const auto& channel) { return channel.second.empty(); });
    return status;
}

} // namespace sandtable::maya
