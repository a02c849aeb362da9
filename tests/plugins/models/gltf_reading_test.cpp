#include "model/animation/rig.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

const std::vector<float> triangleCorners{3, 0, 0, 0, 1, 0, 0, 0, 1, 0};
const QByteArray triangleMesh = R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])";

Result<LoadedModel> readGltf(const QByteArray& text) {
    return formats().loadModel(Scratch().write("m.gltf", text));
}

TEST(GltfReading, WhatGltfpackWritesMovesLikeItsSource) {
    const ModelPtr source = formats().loadModel(modelCase("figure-run.glb")).value().model;
    for (const QString file : {"gltfpack.glb", "gltfpack-cc.glb"}) {
        const LoadedModel packed =
            formats().loadModel(sourcePath("tests/data/models/" + file)).value();
        EXPECT_TRUE(packed.warnings.empty());
        const std::vector<glm::vec3> expected = posedPositions(*source, source->clips.at(0), 0.4F);
        for (const glm::vec3 point :
             posedPositions(*packed.model, packed.model->clips.at(0), 0.4F)) {
            ASSERT_LT(distanceToNearest(point, expected), 0.004) << file.toStdString();
        }
    }
}

/// Draco's own encoder packed a rectangle of 1 by 2, whose UVs are its corners' shares of that.
TEST(GltfReading, UnpacksDraco) {
    const ModelPtr model =
        formats().loadModel(sourcePath("tests/data/models/draco.gltf")).value().model;
    const Mesh& mesh = model->meshes.at(0);
    EXPECT_EQ(model->triangleCount(), 2U);
    EXPECT_PRED4(isBox, boxAt(*model, 0), glm::vec3(0), glm::vec3(1, 2, 0), 0.003F);
    for (const std::uint32_t vertex : mesh.indices) {
        EXPECT_LT(
            glm::distance(mesh.uvs.at(vertex) * glm::vec2(1, 2), glm::vec2(mesh.positions[vertex])),
            0.005);
    }
}

TEST(GltfReading, ASparseAccessorWithoutABufferViewStartsFromZeros) {
    const QByteArray data = QByteArray("\1\2\0\0", 4) + QByteArray("\0\0\0\x40", 4) +
                            QByteArray(12, 0) + QByteArray("\0\0\x40\x40", 4) + QByteArray(4, 0);
    const auto loaded =
        readGltf(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], )" + triangleMesh + R"(,
        "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3", "sparse": {"count": 2,
            "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 4}}}],
        "bufferViews": [{"buffer": 0, "byteLength": 28}],
        "buffers": [{"byteLength": 28, "uri": "data:application/gltf-buffer;base64,)" +
                 data.toBase64() + "\"}]}");
    EXPECT_THAT(loaded.value().model->meshes.at(0).positions,
                testing::ElementsAre(glm::vec3(0), glm::vec3(2, 0, 0), glm::vec3(0, 3, 0)));
}

TEST(GltfReading, PlacesEachInstanceOfAMesh) {
    const auto loaded = readGltf(
        gltfText(triangleMesh + R"(, "nodes": [{"mesh": 0, "translation": [0, 0, 5], "extensions":
        {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1, "SCALE": 2}}}}])",
                 {triangleCorners, {3, 10, 0, 0, 20, 0, 0}, {3, 1, 1, 1, 3, 3, 3}}));
    EXPECT_EQ(loaded.value().model->triangleCount(), 2U);
    EXPECT_PRED4(isBox, boxAt(*loaded->model, 0), glm::vec3(10, 0, 5), glm::vec3(23, 3, 5), 1e-5F);
}

TEST(GltfReading, AMirroredNodeTurnsAboutItsOwnAxes) {
    const auto loaded =
        readGltf(gltfText(triangleMesh + R"(, "nodes": [{"mesh": 0, "scale": [1, -1, 1]}],
        "animations": [{"samplers": [{"input": 1, "output": 2}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]}])",
                          {triangleCorners, {1, 0}, {4, 0, 0, 0, 1}}));
    EXPECT_PRED4(isBox, boxAt(*loaded.value().model, 0), glm::vec3(0, -1, 0), glm::vec3(1, 0, 0),
                 1e-5F);
}

TEST(GltfReading, NamesWhatItDoesNotUnderstand) {
    const auto read = [](const QByteArray& members) {
        return readGltf(
            gltfText(triangleMesh + R"(, "nodes": [{"mesh": 0}], )" + members, {triangleCorners}));
    };
    EXPECT_THAT(read(R"("extensionsUsed": ["KHR_materials_sheen"])")
                    .value()
                    .warnings.at(0)
                    .message.toStdString(),
                HasSubstr("KHR_materials_sheen"));
    const QString refusal =
        read(R"("extensionsUsed": ["X_packing"], "extensionsRequired": ["X_packing"])")
            .error()
            .message;
    EXPECT_THAT(refusal.toStdString(),
                testing::AllOf(HasSubstr("X_packing"), testing::Not(HasSubstr("damaged"))));
    EXPECT_EQ(readGltf("{\"asset\": {\"version\": \"2.0\"},\n\n\"nodes\": [{]}").error().line, 3);
}

/// Projects that the first release saved refer to these names.
TEST(GltfReading, NamesWhatHasNoNameOfItsOwnAsTheFirstReleaseDid) {
    const ModelPtr model = readGltf(gltfText(R"("scenes": [{"nodes": [2, 0]}],
        "nodes": [{"name": "wheel", "mesh": 0, "children": [1]}, {"name": "wheel"}, {}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 1}]}], "materials": [{"name": "unused"}, {}])",
                                             {triangleCorners}))
                               .value()
                               .model;
    QStringList names;
    std::ranges::for_each(model->nodes, [&](const Node& node) { names << node.name; });
    EXPECT_EQ(names.join(','), "ROOT,nodes[2],wheel 2,wheel");
    EXPECT_EQ(model->materials.at(model->meshes.at(0).material).name, "material1");
}

} // namespace
} // namespace sandtable
