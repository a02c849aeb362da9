#include "plugins/assimp/fbx_points.h"

#include "model/core/limits.h"

#include <glm/glm.hpp>

#include <QByteArrayList>
#include <QtEndian>

namespace sandtable::assimp {
namespace {

/// Reads a binary array of doubles, plain or deflated, whose element count is at offset `at`.
std::vector<double> binaryArray(const QByteArray& bytes, qsizetype at) {
    constexpr qsizetype headBytes = 12;
    const auto word = [&](qsizetype index) {
        return qFromLittleEndian<quint32>(bytes.data() + at + 4 * index);
    };
    if (at + headBytes > bytes.size() || word(0) > limits::fileBytes / sizeof(double)) {
        return {};
    }
    QByteArray data = bytes.mid(at + headBytes, word(2));
    if (word(1) != 0) {
        data = qUncompress(data.prepend(4, '\0')); // Qt wants a guess at the length first.
    }
    std::vector<double> values(std::min<std::size_t>(word(0), data.size() / sizeof(double)));
    if (!values.empty()) {
        qFromLittleEndian<double>(data.data(), std::ssize(values), values.data());
    }
    return values;
}

/// Reads a text array such as "*6 { a: 0,1,0,2,1,0 }".
std::vector<double> textArray(const QByteArray& bytes, qsizetype at) {
    const qsizetype start = bytes.indexOf("a:", at) + 2;
    std::vector<double> values;
    for (const QByteArray& number : bytes.mid(start, bytes.indexOf('}', at) - start).split(',')) {
        values.push_back(number.trimmed().toDouble());
    }
    return values;
}

} // namespace

std::vector<NumbersByPosition> controlPointsInFbx(const QByteArray& bytes) {
    const bool isBinary = bytes.startsWith("Kaydara");
    const QByteArray mark = isBinary ? "\010Verticesd" : "Vertices: *";
    std::vector<NumbersByPosition> geometries;
    for (qsizetype at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
        const std::vector<double> values =
            (isBinary ? binaryArray : textArray)(bytes, at + mark.size());
        NumbersByPosition& numbers = geometries.emplace_back();
        for (std::size_t first = 0; first + 2 < values.size(); first += 3) {
            const glm::vec3 point(values[first], values[first + 1], values[first + 2]);
            if (!glm::any(glm::isnan(point))) {
                numbers.try_emplace({point.x, point.y, point.z}, first / 3);
            }
        }
    }
    return geometries;
}

} // namespace sandtable::assimp
