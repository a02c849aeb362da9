#pragma once

#include "model/core/result.h"
#include "model/core/text.h"

#include <glm/glm.hpp>

#include <bit>
#include <cstring>

// Reading and writing the values of the game's binary files, which are little-endian and unpadded.
namespace sandtable::gem {

static_assert(std::endian::native == std::endian::little);

/// Reads values in sequence from a binary file. After a failure, it is at the end and returns
/// zeros.
class ChunkReader {
public:
    ChunkReader(const QByteArray& bytes, const QString& path) : m_bytes(bytes), m_path(path) {}

    [[nodiscard]] bool atEnd() const { return m_at == m_bytes.size(); }
    [[nodiscard]] const Status& status() const { return m_status; }

    void fail(const QString& message) {
        m_status = m_status
                       ? failure(Text::tr("at byte offset %1, %2").arg(m_at).arg(message), m_path)
                       : m_status;
        m_at = m_bytes.size();
    }
    QByteArray take(qsizetype size) {
        if (size > m_bytes.size() - m_at) {
            fail(Text::tr("the file ends too soon; it is cut short or damaged"));
            return {};
        }
        return m_bytes.mid(std::exchange(m_at, m_at + size), size);
    }
    template <class T> std::vector<T> array(qsizetype count) {
        const QByteArray bytes = take(count * qsizetype{sizeof(T)});
        std::vector<T> values(bytes.size() / sizeof(T));
        std::ranges::copy(bytes, reinterpret_cast<char*>(values.data()));
        return values;
    }
    template <class T = std::uint32_t> T number() {
        const std::vector<T> values = array<T>(1);
        return values.empty() ? T() : values.front();
    }
    QByteArray string() { return take(number<std::uint8_t>()); }

private:
    const QByteArray& m_bytes;
    const QString& m_path;
    qsizetype m_at = 0;
    Status m_status;
};

/// Returns the vector at that offset, or `otherwise` if it is not finite.
template <class T> T finiteAt(const QByteArray& bytes, qsizetype offset, T otherwise) {
    T value;
    std::memcpy(&value, bytes.constData() + offset, sizeof(T));
    return std::isfinite(glm::length(value)) ? value : otherwise;
}

/// Returns the bytes of the values, in order.
template <class... T> QByteArray raw(const T&... values) {
    return (QByteArray(reinterpret_cast<const char*>(&values), sizeof(T)) + ...);
}

} // namespace sandtable::gem
