#include "plugins/models/file_reader.h"
#include "tests/bench/targets.h"
#include "tests/bench/timing.h"
#include "tests/support/models.h"

#include <benchmark/benchmark.h>

// Reads models of many parts, each with its own mesh and keys. The reader runs in this process, so
// that its memory is counted.
namespace sandtable {
namespace {

constexpr int cornersEach = 3000;
constexpr int keysEach = 100;

/// Returns the numbers 0, `step`, 2 `step` and so on, each wrapped to less than `limit`.
std::vector<float> series(int count, float step, float limit = 1e30F) {
    std::vector<float> numbers(count);
    std::ranges::generate(numbers,
                          [&, index = 0.0F]() mutable { return std::fmod(step * index++, limit); });
    return numbers;
}

QByteArray gltfOfParts(int parts) {
    QStringList children;
    QStringList nodes;
    QStringList meshes;
    QStringList samplers;
    QStringList channels;
    std::vector<std::vector<float>> arrays;
    const auto add = [&](float width, std::vector<float> values) {
        values.insert(values.begin(), width);
        arrays.push_back(values);
        return arrays.size() - 1;
    };
    for (int part = 0; part < parts; ++part) {
        children << QString::number(part + 1);
        nodes << QString(R"({"mesh": %1})").arg(part);
        meshes << QString(R"({"primitives": [{"attributes": {"POSITION": %1}}]})")
                      .arg(add(3, series(3 * cornersEach, 0.37F, 1.01F)));
        const std::size_t times = add(1, series(keysEach, 0.04F));
        samplers << QString(R"({"input": %1, "output": %2})")
                        .arg(times)
                        .arg(add(3, series(3 * keysEach, 0.1F)));
        channels << QString(R"({"sampler": %1, "target": {"node": %2, "path": "translation"}})")
                        .arg(part)
                        .arg(part + 1);
    }
    return gltfText(
        QString(
            R"("nodes": [{"children": [%1]}, %2], "meshes": [%3], "animations": [{"samplers": [%4], "channels": [%5]}])")
            .arg(children.join(','), nodes.join(','), meshes.join(','), samplers.join(','),
                 channels.join(','))
            .toUtf8(),
        arrays);
}

QString fbxArray(const char* name, const std::vector<float>& numbers, int decimals) {
    QStringList texts;
    std::ranges::for_each(numbers,
                          [&](float each) { texts << QString::number(each, 'f', decimals); });
    return QString("%1: *%2 {\na: %3\n}\n").arg(name).arg(numbers.size()).arg(texts.join(','));
}

QByteArray fbxOfParts(int parts) {
    std::vector<float> corners = series(cornersEach, 1);
    for (std::size_t last = 2; last < corners.size(); last += 3) {
        corners[last] = -corners[last] - 1;
    }
    const QString part = "Geometry: %1, \"Geometry::\", \"Mesh\" {\n" +
                         fbxArray("Vertices", series(3 * cornersEach, 0.37F, 1.01F), 3) +
                         fbxArray("PolygonVertexIndex", corners, 0) +
                         "}\nModel: %2, \"Model::part%2\", \"Mesh\" {\nVersion: 232\n}\n"
                         "AnimationCurveNode: %3, \"AnimCurveNode::R\", \"\" {\n}\nAnimationCurve: "
                         "%4, \"AnimCurve::\", \"\" {\n" +
                         fbxArray("KeyTime", series(keysEach, 1.5395386e9F), 0) +
                         fbxArray("KeyValueFloat", series(keysEach, 3), 0) + "}\n";
    const QString links = R"(C: "OO",%2,0
        C: "OO",%1,%2
        C: "OO",%3,2
        C: "OP",%3,%2,"Lcl Rotation"
        C: "OP",%4,%3,"d|Z"
        )";
    QString objects = "AnimationStack: 1, \"AnimStack::run\", \"\" {\n}\nAnimationLayer: 2, "
                      "\"AnimLayer::\", \"\" {\n}\n";
    QString connections = "C: \"OO\",2,1\n";
    for (int id = 10; id < 10 + 4 * parts; id += 4) {
        objects += part.arg(id).arg(id + 1).arg(id + 2).arg(id + 3);
        connections += links.arg(id).arg(id + 1).arg(id + 2).arg(id + 3);
    }
    return ("FBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n" + objects +
            "}\nConnections: {\n" + connections + "}\n")
        .toUtf8();
}

void readTenfold(benchmark::State& state, const QString& extension,
                 QByteArray (*fileOfParts)(int)) {
    const Scratch folder;
    const auto timeToRead = [](const QString& path) {
        QStringList sideFiles;
        return millisecondsFor(
            [&] { benchmark::DoNotOptimize(models::readInProcess(path, sideFiles).value()); });
    };
    const auto memoryToRead = [&](const QString& path) {
        resetPeak();
        const double before = peakMegabytes();
        timeToRead(path);
        return peakMegabytes() - before;
    };
    const QString small = folder.write("small" + extension, fileOfParts(20));
    const QString large = folder.write("large" + extension, fileOfParts(200));
    timeToRead(small);
    state.counters["smallMB"] = memoryToRead(small);
    state.counters["largeMB"] = memoryToRead(large);
    timeInTurns(
        state, [&] { return timeToRead(small); }, [&] { return timeToRead(large); });
}

void readGltfParts(benchmark::State& state) {
    readTenfold(state, ".gltf", gltfOfParts);
}
BENCHMARK(readGltfParts)->Iterations(2)->Repetitions(3)->Unit(benchmark::kMillisecond);

void readFbxParts(benchmark::State& state) {
    readTenfold(state, ".fbx", fbxOfParts);
}
BENCHMARK(readFbxParts)->Iterations(2)->Repetitions(3)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const auto modelSizeTargets = targets().insert(
    targets().end(), {{"A glTF model ten times as large: time", "readGltfParts.largeMs",
                       "readGltfParts.smallMs", Target::AtMost, 15},
                      {"A glTF model ten times as large: memory", "readGltfParts.largeMB",
                       "readGltfParts.smallMB", Target::AtMost, 15},
                      {"An FBX model ten times as large: time", "readFbxParts.largeMs",
                       "readFbxParts.smallMs", Target::AtMost, 15},
                      {"An FBX model ten times as large: memory", "readFbxParts.largeMB",
                       "readFbxParts.smallMB", Target::AtMost, 15}});

} // namespace
} // namespace sandtable
