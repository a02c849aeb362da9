#include "tests/support/models.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

// Small files that each hold one feature. The right values come from Blender, the ufbx library or
// the format's specification.
namespace sandtable {
namespace {

struct BoxCase {
    const char* file;
    float seconds;
    glm::vec3 low;
    glm::vec3 high;
};

void PrintTo(const BoxCase& each, std::ostream* stream) {
    *stream << each.file;
}

class ModelCase : public testing::TestWithParam<BoxCase> {};

TEST_P(ModelCase, IsPosedRightAndSoIsItsExport) {
    const auto& [file, seconds, low, high] = GetParam();
    const Scratch folder;
    const LoadedModel loaded = formats().loadModel(modelCase(file)).value();
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_PRED4(isBox, boxAt(*loaded.model, seconds), low, high, 0.003F);

    folder.write("p.sandtable", projectText("<model name='m' " + asInItsFile + "file='" +
                                            modelCase(file).toUtf8() + "'/>"));
    ASSERT_EQ(
        sandtable(folder, "export p.sandtable --format gltf --only model/m -o m.glb").exitCode, 0);
    EXPECT_PRED4(isBox, boxAt(*formats().loadModel(folder.path("m.glb")).value().model, seconds),
                 low, high, 0.003F);
}

INSTANTIATE_TEST_SUITE_P(
    Each, ModelCase,
    testing::Values(BoxCase{"pivot.fbx", 1, {0, 1.75, NAN}, {2, 2.25, NAN}},
                    BoxCase{"geometric.fbx", 1, {-3, -0.25, NAN}, {-1, 0.25, NAN}},
                    BoxCase{"postrotation.fbx", 1, {NAN, NAN, -2}, {NAN, NAN, 0}},
                    BoxCase{"stepped.fbx", 0.5, {NAN, 0, NAN}, {NAN, 2, NAN}},
                    BoxCase{"step.gltf", 0.5, {NAN, 0, NAN}, {NAN, 2, NAN}},
                    BoxCase{"cubic.gltf", 0.5, {NAN, 1, NAN}, {NAN, 3, NAN}},
                    BoxCase{"figure.fbx", 0, {NAN, 0, NAN}, {NAN, 1.8, NAN}},
                    BoxCase{"centimetres.fbx", 0, {NAN, 0, NAN}, {NAN, 2, NAN}},
                    BoxCase{"quantised.gltf", 0, {NAN, 0, NAN}, {NAN, 2, NAN}},
                    BoxCase{"rotation-short.gltf", 1, {-2, -0.25, NAN}, {0, 0.25, NAN}},
                    BoxCase{"weights-ubyte.gltf", 1, {NAN, 0.4, NAN}, {NAN, 2.4, NAN}},
                    BoxCase{"rounded-rest.gltf", 0.5, {NAN, 0, NAN}, {NAN, 2, NAN}},
                    BoxCase{"same-name.gltf", 1, {-1.25, NAN, NAN}, {1.25, NAN, NAN}},
                    BoxCase{"same-bone-name.gltf", 0, {NAN, 0, NAN}, {NAN, 4, NAN}},
                    BoxCase{"meshopt.glb", 0, {NAN, 0, NAN}, {NAN, 2, NAN}},
                    BoxCase{"no-inverse-binds.gltf", 0, {NAN, 0, NAN}, {NAN, 2, NAN}}),
    [](const auto& each) {
        return QString(each.param.file).remove('-').remove('.').toStdString();
    });

TEST(ModelCases, HaveAllTheirTriangles) {
    for (const auto& [file, triangles] : std::map<QString, std::size_t>{
             {"meshopt.glb", 12}, {"no-inverse-binds.gltf", 12}, {"leading-dot.obj", 1}}) {
        EXPECT_EQ(formats().loadModel(modelCase(file)).value().model->triangleCount(), triangles);
    }
}

TEST(ModelCases, ATexturedPostIsRedAboveAndBlueBelow) {
    for (const char* file : {"uv-ushort.gltf", "webp.gltf", "clamp.gltf"}) {
        const ModelPtr model = formats().loadModel(modelCase(file)).value().model;
        const Mesh& mesh = model->meshes.at(0);
        const Texture* texture = model->textureOn(mesh, &Material::texture);
        ASSERT_TRUE(texture) << file;
        const auto heightOf = [&](std::uint32_t vertex) { return mesh.positions[vertex].y; };
        const auto [bottom, top] = std::ranges::minmax(mesh.indices, {}, heightOf);
        for (const float share : {0.1F, 0.35F, 0.65F, 0.9F}) {
            const QColor color = texture->colorAt(glm::mix(mesh.uvs[bottom], mesh.uvs[top], share));
            EXPECT_GT(share > 0.5F ? color.red() - color.blue() : color.blue() - color.red(), 150)
                << file << ' ' << share;
        }
    }
}

TEST(ModelCases, APlainKtx2TextureIsShown) {
    const LoadedModel loaded =
        formats().loadModel(sourcePath("tests/data/cases/games/rrs-ktx2/part.gltf")).value();
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(loaded.model->textures.at(0).image.pixelColor(0, 0), Qt::red);
}

TEST(ModelCases, ARailwayPartIsNotToldThatItsUnitsGlide) {
    const Scratch folder;
    folder.copyData("cases/games/rrs-offset-node");
    EXPECT_EQ(sandtable(folder, "check switch.osgt").err, "");
    EXPECT_THAT(sandtable(folder, "check " + modelCase("figure.glb")).err,
                testing::HasSubstr("glide"));
}

} // namespace
} // namespace sandtable
