#include "model/core/images.h"
#include "tests/support/exports.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>

// What a glTF file keeps when it is read and written again, judged by the JSON that is written.
namespace sandtable {
namespace {

const QByteArray compressedKtx2 = QByteArray("\xABKTX 20\xBB\r\n\x1A\n").leftJustified(120, 0);

QJsonValue jsonValue(const QByteArray& text) {
    return QJsonDocument::fromJson('[' + text + ']')[0];
}

class Rewriting : public testing::Test {
protected:
    Rewriting() {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        folder.write("a.png", encodeImage(image, "a.png"));
        folder.write("b.ktx2", compressedKtx2);
    }

    /// Exports a triangle with two UV sets, under these further members. Its accessors are 0 to 2.
    QJsonDocument rewritten(const QByteArray& members,
                            std::vector<std::vector<float>> arrays = {}) {
        arrays.insert(
            arrays.begin(),
            {{3, 0, 0, 0, 1, 0, 0, 0, 1, 0}, {2, 0, 0, 1, 0, 0, 1}, {2, 0, 0, 0.5, 0, 0, 0.5}});
        folder.write("in.gltf", gltfText(members, arrays));
        folder.write("p.sandtable",
                     projectText("<model name='m' file='in.gltf' " + asInItsFile + "/>"));
        const ProcessResult result =
            sandtable(folder, "export p.sandtable --format gltf --only model/m -o out.gltf");
        EXPECT_EQ(result.exitCode, 0) << result.err;
        return QJsonDocument::fromJson(folder.read("out.gltf"));
    }

    [[nodiscard]] ModelPtr readBack() const {
        return formats().loadModel(folder.path("out.gltf")).value().model;
    }

    const QByteArray texturedMesh =
        R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"material": 0,
        "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2}}]}], )";
    Scratch folder;
};

TEST_F(Rewriting, KeepsMapsSamplersAndSidedness) {
    const QByteArray sampler =
        R"({"magFilter": 9728, "minFilter": 9984, "wrapS": 33071, "wrapT": 33648})";
    const QJsonDocument file =
        rewritten(texturedMesh + R"("images": [{"uri": "a.png"}], "samplers": [)" + sampler + R"(],
        "textures": [{"source": 0, "sampler": 0}, {"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0.5, "roughnessFactor": 0.25,
                                                "metallicRoughnessTexture": {"index": 1}},
                       "normalTexture": {"index": 1, "scale": 2}, "occlusionTexture": {"index": 1, "texCoord": 1, "strength": 0.75},
                       "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}}])");
    const QJsonValue material = file["materials"][0];
    EXPECT_EQ(material["pbrMetallicRoughness"],
              jsonValue(R"({"baseColorTexture": {"index": 0}, "metallicFactor": 0.5,
        "roughnessFactor": 0.25, "metallicRoughnessTexture": {"index": 1}})"));
    EXPECT_EQ(material["normalTexture"], jsonValue(R"({"index": 1, "scale": 2})"));
    EXPECT_EQ(material["occlusionTexture"],
              jsonValue(R"({"index": 1, "texCoord": 1, "strength": 0.75})"));
    EXPECT_EQ(material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"], 4);
    EXPECT_FALSE(material["doubleSided"].toBool());
    EXPECT_EQ(file["samplers"][0], jsonValue(sampler));
    EXPECT_EQ(file["samplers"][file["textures"][1]["sampler"].toInt()]["minFilter"], 9987);
    EXPECT_EQ(file["images"].toArray().size(), 1);
    EXPECT_EQ(readBack()->meshes.at(0).secondUvs.at(1), glm::vec2(0.5, 0));
}

TEST_F(Rewriting, CarriesKtx2BesideItsFallback) {
    rewritten(texturedMesh + R"("images": [{"uri": "a.png"}, {"uri": "b.ktx2"}],
        "textures": [{"source": 0, "extensions": {"KHR_texture_basisu": {"source": 1}}}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    const Texture texture = readBack()->textures.at(0);
    EXPECT_EQ(texture.ktx2, compressedKtx2);
    EXPECT_EQ(texture.image.pixelColor(0, 0), Qt::red);
}

TEST_F(Rewriting, GivesAGameKtx2AsAPlainFile) {
    rewritten(texturedMesh + R"("images": [{"uri": "b.ktx2"}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    const LoadedModel loaded = formats().loadModel(folder.path("in.gltf")).value();
    EXPECT_THAT(loaded.warnings.at(0).message.toStdString(), testing::HasSubstr("KTX2"));
    OutputFiles output;
    ASSERT_TRUE(formats().saveModel(*loaded.model, folder.path("game.gltf"), output));
    ASSERT_TRUE(output.commit());
    const QJsonDocument file = QJsonDocument::fromJson(folder.read("game.gltf"));
    EXPECT_EQ(
        folder.read(file["images"][file["textures"][0]["source"].toInt(-1)]["uri"].toString()),
        compressedKtx2);
}

TEST_F(Rewriting, KeepsLights) {
    const QByteArray lights =
        R"([{"name": "beam", "type": "spot", "color": [1, 0.5, 0.25], "intensity": 1000, "range": 50,
                                   "spot": {"innerConeAngle": 0.125, "outerConeAngle": 0.5}}])";
    const QJsonDocument file =
        rewritten(R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "nodes": [{"name": "lamp", "mesh": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "extensions": {"KHR_lights_punctual": {"lights": )" +
                  lights + "}}");
    EXPECT_EQ(file["extensions"]["KHR_lights_punctual"]["lights"], jsonValue(lights));
    EXPECT_EQ(readBack()->lights.at(0).node, readBack()->findNode("lamp"));
}

TEST_F(Rewriting, KeepsEachChannelsInterpolation) {
    const QJsonDocument file = rewritten(R"("nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}]}]}],
        "animations": [{"samplers": [{"input": 3, "output": 4, "interpolation": "STEP"}, {"input": 3, "output": 5, "interpolation": "CUBICSPLINE"}],
            "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}, {"sampler": 1, "target": {"node": 0, "path": "weights"}}]}])",
                                         {{1, 0, 2}, {3, 0, 0, 0, 9, 0, 0}, {1, 0, 0, 4, 0, 0, 0}});
    EXPECT_EQ(file["animations"][0]["samplers"][0]["interpolation"], "STEP");
    EXPECT_EQ(file["animations"][0]["samplers"][1]["interpolation"], "CUBICSPLINE");
    // Half way along, a Hermite spline has an eighth of its leaving tangent times the span: 1.
    EXPECT_PRED4(isBox, boxAt(*readBack(), 1), glm::vec3(0), glm::vec3(2, 2, 0), 1e-5F);
}

TEST_F(Rewriting, KeepsEightWeights) {
    QByteArray bones;
    for (int bone = 0; bone < 8; ++bone) {
        bones += QString(R"(, {"translation": [0, 0, %1]})").arg(bone).toUtf8();
    }
    const auto thrice = [](const std::vector<float>& values) {
        std::vector<float> all{4};
        for (int vertex = 0; vertex < 3; ++vertex) {
            all.insert(all.end(), values.begin(), values.end());
        }
        return all;
    };
    rewritten(R"("nodes": [{"mesh": 0, "skin": 0})" + bones +
                  R"(], "skins": [{"joints": [1, 2, 3, 4, 5, 6, 7, 8]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 3, "JOINTS_1": 4, "WEIGHTS_0": 5, "WEIGHTS_1": 5}}]}])",
              {thrice({0, 1, 2, 3}), thrice({4, 5, 6, 7}), thrice({0.125, 0.125, 0.125, 0.125})});
    EXPECT_PRED4(isBox, boxAt(*readBack(), 0), glm::vec3(0, 0, 3.5), glm::vec3(1, 1, 3.5), 1e-5F);
}

TEST_F(Rewriting, ANodeWithShearAtRestFollowsItsKeysAlone) {
    rewritten(
        R"("nodes": [{"mesh": 0, "matrix": [1, 0, 0, 0, 0.6, 0.8, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"samplers": [{"input": 3, "output": 4}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]}])",
        {{1, 0}, {4, 0, 0, 0, 1}});
    EXPECT_PRED4(isBox, boxAt(*readBack(), 0), glm::vec3(0), glm::vec3(1, 1, 0), 1e-4F);
}

} // namespace
} // namespace sandtable
