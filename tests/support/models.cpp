#include "tests/support/models.h"

#include "model/animation/rig.h"
#include "model/core/text.h"

#include <QDataStream>

namespace sandtable {
namespace {

template <class... Values>
QByteArray bigEndian(QDataStream::FloatingPointPrecision precision, Values... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(precision);
    (stream << ... << values);
    return bytes;
}

QByteArray word(qsizetype value) {
    return bigEndian(QDataStream::SinglePrecision, static_cast<qint32>(value));
}

} // namespace

AssemblyPtr assembled(const QString& file, const QByteArray& attributes,
                      const QByteArray& children) {
    return battleOf("<model name='m' file='" + file.toUtf8() + "' " + attributes + '>' + children +
                    "</model>")
        ->models.begin()
        ->second;
}

std::string problemsOf(const AssemblyPtr& assembly) {
    std::string text;
    for (const Diagnostic& problem : assembly->problems) {
        text += problem.message.toStdString() + '\n';
    }
    return text;
}

QString modelCase(const QString& name) {
    return sourcePath("tests/data/cases/models/" + name);
}

Bounds boxAt(const Model& model, float seconds) {
    const Bounds box =
        boundsOf(posedPositions(model, model.clips.empty() ? Clip() : model.clips.back(), seconds));
    return {box.low * model.metresPerUnit, box.high * model.metresPerUnit};
}

bool isBox(const Bounds& box, glm::vec3 low, glm::vec3 high, float tolerance) {
    const auto isNear = [&](glm::vec3 corner, glm::vec3 expected) {
        return glm::all(glm::lessThanEqual(glm::abs(corner - expected), glm::vec3(tolerance)) ||
                        glm::isnan(expected));
    };
    return isNear(box.low, low) && isNear(box.high, high);
}

void PrintTo(const Bounds& box, std::ostream* stream) {
    *stream << (vectorText(box.low) + " to " + vectorText(box.high)).toStdString();
}

float distanceToNearest(glm::vec3 point, const std::vector<glm::vec3>& points) {
    float nearest = std::numeric_limits<float>::max();
    for (const glm::vec3 each : points) {
        nearest = std::min(nearest, glm::distance(each, point));
    }
    return nearest;
}

QByteArray gltfText(const QByteArray& members, const std::vector<std::vector<float>>& arrays) {
    QByteArray data;
    QByteArrayList accessors;
    for (const std::vector<float>& array : arrays) {
        const auto width = static_cast<int>(array[0]);
        accessors
            << QString(
                   R"({"bufferView": 0, "byteOffset": %1, "componentType": 5126, "count": %2, "type": "%3"})")
                   .arg(data.size())
                   .arg((array.size() - 1) / width)
                   .arg(width == 1 ? "SCALAR" : "VEC" + QString::number(width))
                   .toUtf8();
        data.append(reinterpret_cast<const char*>(&array[1]), 4 * (std::ssize(array) - 1));
    }
    const QByteArray length = QByteArray::number(data.size());
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], )" + members +
           R"(, "accessors": [)" + accessors.join(',') +
           R"(], "bufferViews": [{"buffer": 0, "byteLength": )" + length +
           R"(}], "buffers": [{"byteLength": )" + length +
           R"(, "uri": "data:application/octet-stream;base64,)" + data.toBase64() + "\"}]}";
}

QByteArray movingTriangle(glm::vec3 travel, const QByteArray& node) {
    return gltfText(
        R"("nodes": [{"name": ")" + node + R"(", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"name": "take", "samplers": [{"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])",
        {{3, 0, 0, 0, 1, 0, 0, 0, 1, 0}, {1, 0, 1}, {3, 0, 0, 0, travel.x, travel.y, travel.z}});
}

QByteArray cacheData(bool isWide, bool isOneFile, int firstTick,
                     const std::vector<std::vector<glm::vec3>>& samples) {
    const auto head = [&](const char* tag, const QByteArray& payload) {
        return tag + (isWide ? "junk" + word(0) : QByteArray()) + word(payload.size()) + payload;
    };
    const auto chunk = [&](const char* tag, const QByteArray& payload) {
        return head(tag, payload) + QByteArray(-payload.size() & (isWide ? 7 : 3), '\0');
    };
    const char* group = isWide ? "FOR8" : "FOR4";
    QByteArray bytes = head(group, "CACH" + chunk("VRSN", QByteArray("0.1", 4)) +
                                       chunk("STIM", word(isOneFile ? 0 : firstTick)) +
                                       chunk("ETIM", word(isOneFile ? 1 : firstTick)));
    for (const std::vector<glm::vec3>& points : samples) {
        QByteArray values;
        for (const glm::vec3 point : points) {
            values +=
                bigEndian(isWide ? QDataStream::DoublePrecision : QDataStream::SinglePrecision,
                          point.x, point.y, point.z);
        }
        bytes += head(group, "MYCH" + (isOneFile ? chunk("TIME", word(firstTick)) : QByteArray()) +
                                 chunk("CHNM", QByteArray("bodyShape", 10)) +
                                 chunk("SIZE", word(std::ssize(points))) +
                                 chunk(isWide ? "DVCA" : "FVCA", values));
        firstTick += 250;
    }
    return bytes;
}

QByteArray cacheDescription(bool isWide, bool isOneFile, int samples) {
    return QString(R"(<?xml version="1.0"?>
<Autodesk_Cache_File>
  <cacheType Type="%1" Format="%2"/>
  <cacheTimePerFrame TimePerFrame="250"/>
  <Channels>
    <channel0 ChannelName="bodyShape" ChannelInterpretation="positions" SamplingType="Regular"
              SamplingRate="250" StartTime="250" EndTime="%3"/>
  </Channels>
</Autodesk_Cache_File>)")
        .arg(isOneFile ? "OneFile" : "OneFilePerFrame", isWide ? "mcx" : "mcc",
             QString::number(250 * samples))
        .toUtf8();
}

} // namespace sandtable
