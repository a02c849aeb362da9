#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/units/clip_guess.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

/// A textured triangle, carried by a node that slides 4 m along X in 2 s, under a root scaled by 2.
QString writeSlidingTriangle(const Scratch& folder) {
    const std::vector<float> data{0,
                                  0,
                                  0,
                                  1,
                                  0,
                                  0,
                                  0,
                                  1,
                                  0,
                                  /* uv */ 0,
                                  0,
                                  1,
                                  0,
                                  0,
                                  0.25F,
                                  /* times */ 0,
                                  2,
                                  /* translations */ 0,
                                  0,
                                  0,
                                  4,
                                  0,
                                  0};
    folder.write("Ж dir/the data.bin", QByteArray(reinterpret_cast<const char*>(data.data()), 92));
    QImage texture(2, 2, QImage::Format_RGB32);
    texture.fill(Qt::green);
    texture.save(folder.path("Ж dir/skin.png"));
    return folder.write("Ж dir/triangle.gltf",
                        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
      "nodes": [{"name": "root", "scale": [2, 2, 2], "children": [1]}, {"name": "slider", "mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
      "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 1], "baseColorTexture": {"index": 0}}}],
      "textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
      "animations": [{"name": "slide", "samplers": [{"input": 2, "output": 3}],
                      "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}],
      "buffers": [{"uri": "the%20data.bin", "byteLength": 92}],
      "bufferViews": [{"buffer": 0, "byteLength": 92}],
      "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
        {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
        {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "SCALAR"},
        {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "VEC3"}]})");
}

TEST(ModelReading, ReadsNodeAnimationAndTextures) {
    const Scratch folder;
    const LoadedModel loaded = formats().loadModel(writeSlidingTriangle(folder)).value();
    const Model& model = *loaded.model;
    EXPECT_TRUE(loaded.warnings.empty());
    ASSERT_EQ(model.clips.size(), 1U);
    EXPECT_EQ(model.clips[0].seconds, 2);
    EXPECT_THAT(posedPositions(model, model.clips[0], 0.5F),
                testing::ElementsAre(glm::vec3(2, 0, 0), glm::vec3(4, 0, 0), glm::vec3(2, 2, 0)));
    const Mesh& mesh = model.meshes.at(0);
    EXPECT_EQ(mesh.uvs.at(2), glm::vec2(0, 0.25));
    EXPECT_EQ(model.materials[mesh.material].color, glm::vec4(0.5, 1, 1, 1));
    EXPECT_EQ(model.imageOn(mesh, &Material::texture)->pixelColor(0, 0), Qt::green);
}

TEST(ModelReading, WarnsOfAMissingTextureAndFailsOnAMissingBuffer) {
    const Scratch folder;
    const QString path = writeSlidingTriangle(folder);
    QFile::remove(folder.path("Ж dir/skin.png"));
    EXPECT_TRUE(formats().loadModel(path).value().warnings.at(0).message.contains("skin.png"));
    QFile::remove(folder.path("Ж dir/the data.bin"));
    EXPECT_EQ(formats().loadModel(path).error().file, path);
}

TEST(ModelReading, ReadsTheExampleSoldiersSkinByItsContent) {
    const Scratch folder;
    const ModelPtr model = formats()
                               .loadModel(folder.write("soldier.dat", readFile(ownSoldier).value()))
                               .value()
                               .model;
    EXPECT_NEAR(restBounds(*model).low.y, 0, 0.01);
    EXPECT_NEAR(restBounds(*model).high.y, 1.8, 0.01);
    EXPECT_GE(Rig(*model).bones.size(), 12U);
    for (const char* clip : {"idle", "run", "attack", "death"}) {
        EXPECT_TRUE(model->findClip(clip)) << clip;
    }
}

TEST(ModelReading, RefusesAModelCutShortAnywhere) {
    const Scratch folder;
    const QByteArray whole = readFile(ownSoldier).value();
    for (qsizetype length = 0; length < whole.size() - 4; length += 1 + length / 8) {
        const Result<LoadedModel> loaded =
            formats().loadModel(folder.write("cut.glb", whole.left(length)));
        ASSERT_FALSE(loaded) << length;
        EXPECT_EQ(loaded.error().file, folder.path("cut.glb"));
    }
}

TEST(ModelReading, LeavesOutTrianglesThatAreNotNumbers) {
    const Scratch folder;
    const LoadedModel loaded =
        formats()
            .loadModel(
                folder.write("nan.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv nan 1 0\nf 1 2 3\nf 1 2 4\n"))
            .value();
    EXPECT_EQ(loaded.model->triangleCount(), 1U);
    EXPECT_EQ(loaded.warnings.size(), 1U);
}

TEST(ModelReading, CountsWhatTheSamplesSourcesState) {
    if (sampleModel({}).isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    for (const auto& [file, triangles, clips] :
         std::vector<std::tuple<const char*, std::size_t, std::size_t>>{
             {"kenney/character-soldier.glb", 513, 32},
             {"kaykit/Knight.glb", 6952, 76},
             {"quaternius/Skeleton.fbx", 1810, 5},
             {"quaternius/KnightCharacter.fbx", 956, 12},
             {"khronos/Fox/Fox.gltf", 576, 3},
             {"khronos/CesiumMan.glb", 4672, 1},
             {"khronos/BoxAnimated.glb", 254, 1}}) {
        const LoadedModel loaded = formats().loadModel(sampleModel(file)).value();
        EXPECT_EQ(loaded.model->triangleCount(), triangles) << file;
        EXPECT_EQ(loaded.model->clips.size(), clips) << file;
        EXPECT_TRUE(loaded.warnings.empty()) << file;
    }
}

} // namespace
} // namespace sandtable
