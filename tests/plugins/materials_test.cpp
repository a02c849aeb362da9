#include "model/core/images.h"
#include "tests/support/models.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

/// A square 2 m on a side that faces -X, where `render`'s camera is. Its morph makes it 4 m tall.
QByteArray panel(const QByteArray& material) {
    return gltfText(R"("nodes": [{"name": "panel", "mesh": 0}],
        "extensionsUsed": ["KHR_texture_transform"],
        "meshes": [{"primitives": [{"mode": 5, "attributes": {"POSITION": 0, "TEXCOORD_0": 1},
                                    "targets": [{"POSITION": 2}], "material": 0}]}],
        "animations": [{"name": "death", "samplers": [{"input": 3, "output": 3}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}],
        "textures": [{"source": 0}], "images": [{"uri": "map.png"}], "materials": [)" +
                        material + "]",
                    {{3, 0, 2, -1, 0, 0, -1, 0, 2, 1, 0, 0, 1},
                     {2, 0, 0, 0, 1, 1, 0, 1, 1},
                     {3, 0, 2, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0},
                     {1, 0, 1}});
}

void writeMap(const Scratch& folder, const QColor& color) {
    QImage image(2, 2, QImage::Format_ARGB32);
    image.fill(color);
    image.save(folder.path("map.png"));
}

/// Renders a unit whose model is the folder's `m.gltf`.
QImage pictureIn(const Scratch& folder, const QString& more = "--frames 0") {
    folder.write(
        "p.sandtable",
        projectText(
            "<team name='Red'/><team name='Blue'/><model name='m' file='m.gltf' facing='+z'/>"
            "<unit name='U' model='m' static='true' turnRate='0'><teamMaterial name='material1' "
            "strength='0'/></unit>" +
            soldier("Red", 0, 0, "unit='U'") +
            "<placement name='killer' team='Blue' count='0' style='lineStraight' z='1.5' "
            "fireRate='30' heading='180'/>"));
    const ProcessResult ran =
        sandtable(folder, "render p.sandtable -o p.png --size 200x200 " + more);
    EXPECT_EQ(ran.exitCode, 0) << ran.err;
    return readImage(folder.path("p.png")).value();
}

QImage picture(const QByteArray& material, const QColor& map, const QString& more = "--frames 0") {
    const Scratch folder;
    writeMap(folder, map);
    folder.write("m.gltf", panel(material));
    return pictureIn(folder, more);
}

TEST(Materials, AMapIsDrawnWithItsOwnCoordinatesAndSampler) {
    const Scratch folder;
    QImage image(2, 1, QImage::Format_RGB32);
    image.fill(Qt::red);
    image.setPixelColor(1, 0, Qt::blue);
    image.save(folder.path("map.png"));
    // Only the emission is moved beyond the image's right edge, which is blue if it is clamped.
    folder.write(
        "m.gltf",
        panel(
            R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "baseColorTexture": {"index": 0}},
        "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [1.2, 0], "scale": [0.1, 1]}}}})")
            .replace(R"([{"source": 0}])",
                     R"([{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33071}])"));
    const QImage drawn = pictureIn(folder);
    EXPECT_TRUE(isBlue(drawn.pixel(100, 90)));
    EXPECT_EQ(
        countPixels(drawn, [](QRgb pixel) { return qRed(pixel) > 200 && qGreen(pixel) < 40; }), 0);
}

TEST(Materials, AllEightWeightsOfAVertexAreDrawn) {
    const auto skinned = [](const QByteArray& attributes, float weight) {
        const auto forEachCorner = [](const std::vector<float>& values) {
            std::vector<float> all{4};
            for (int corner = 0; corner < 4; ++corner) {
                all.insert(all.end(), values.begin(), values.end());
            }
            return all;
        };
        const Scratch folder;
        folder.write(
            "m.gltf",
            gltfText(
                R"("nodes": [{"mesh": 0, "skin": 0, "children": [1, 2, 3, 4, 5, 6, 7, 8]}, {}, {}, {}, {}, {}, {}, {}, {}],
            "skins": [{"joints": [1, 2, 3, 4, 5, 6, 7, 8]}], "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}],
            "meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 3)" +
                    attributes + "}}]}]",
                {{3, 0, 2, -1, 0, 0, -1, 0, 2, 1, 0, 0, 1},
                 forEachCorner({0, 1, 2, 3}),
                 forEachCorner({4, 5, 6, 7}),
                 forEachCorner({weight, weight, weight, weight})}));
        return countPixels(pictureIn(folder), isBlue);
    };
    // With half of its weights dropped, the panel would be half as wide and half as tall.
    const int withFour = skinned("", 0.25);
    EXPECT_GT(withFour, 100);
    EXPECT_NEAR(skinned(R"(, "JOINTS_1": 2, "WEIGHTS_1": 3)", 0.125), withFour, 0.05 * withFour);
}

TEST(Materials, ATextureTransformIsAppliedAsGltfDefinesIt) {
    const Scratch folder;
    writeMap(folder, Qt::red);
    const QString file =
        folder.write("m.gltf", panel(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
        "extensions": {"KHR_texture_transform": {"offset": [0.25, 0.5], "rotation": 1.5707963, "scale": [2, 3]}}}}})"));
    const std::vector<glm::vec2> uvs = formats().loadModel(file).value().model->meshes.at(0).uvs;
    EXPECT_LT(glm::distance(uvs.at(0), {0.25, 0.5}), 1e-5);
    EXPECT_LT(glm::distance(uvs.at(1), {3.25, 0.5}), 1e-5);
    EXPECT_LT(glm::distance(uvs.at(2), {0.25, -1.5}), 1e-5);
}

TEST(Materials, AlphaCutsOutOrBlends) {
    const auto middle = [](const QByteArray& mode, int alpha) {
        return picture(
                   R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "alphaMode": ")" +
                       mode + "\"}",
                   QColor(0, 0, 255, alpha))
            .pixelColor(100, 90);
    };
    const QColor opaque = middle("OPAQUE", 100);
    const QColor blended = middle("BLEND", 100);
    const QColor clear = middle("MASK", 100);
    EXPECT_TRUE(isBlue(opaque.rgb()));
    EXPECT_TRUE(isGrass(clear.rgb()));
    EXPECT_NEAR(blended.green(), (100 * opaque.green() + 155 * clear.green()) / 255.0, 3);
    EXPECT_EQ(middle("MASK", 200), opaque);
}

TEST(Materials, EmissionGlowsAndANormalMapTurnsTheLight) {
    EXPECT_TRUE(isRed(picture(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
                                  "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}})",
                              Qt::red)
                          .pixel(100, 90)));
    // The sun stands above, and towards +Z, which is the image's right.
    const QByteArray grey = R"({"pbrMetallicRoughness": {"baseColorFactor": [0.4, 0.4, 0.4, 1]})";
    const auto lightness = [&](const QColor& normal) {
        return picture(grey + R"(, "normalTexture": {"index": 0}})", normal)
            .pixelColor(100, 90)
            .red();
    };
    const int flat = lightness({128, 128, 255});
    EXPECT_NEAR(flat, picture(grey + '}', {}).pixelColor(100, 90).red(), 2);
    EXPECT_GT(lightness({128, 218, 218}), flat + 10);
    EXPECT_LT(lightness({38, 128, 218}), flat - 10);
}

TEST(Materials, AMorphIsDrawn) {
    const QByteArray blue = R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}})";
    const QString fight = "--set placement/killer/count=1 --frames ";
    EXPECT_GT(countPixels(picture(blue, {}, fight + "60"), isBlue),
              1.6 * countPixels(picture(blue, {}, fight + "0"), isBlue));
}

} // namespace
} // namespace sandtable
