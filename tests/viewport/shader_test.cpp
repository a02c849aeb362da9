#include "tests/support/fixtures.h"
#include "viewport/scene/ground_material.h"
#include "viewport/scene/surfaces.h"

#include <gtest/gtest.h>

#include <QProcess>

namespace sandtable {
namespace {

using namespace viewport;

/// Every shader, with each of its definitions both on and off in some variant.
std::vector<Shader> shaderVariants() {
    std::vector<Shader> all{{"sky", Pass::Sky},
                            {"grid"},
                            {"water", Pass::Water},
                            {"mark", Pass::Marks},
                            {"decal", Pass::Decals},
                            {"particle", Pass::LinesAndParticles},
                            {"line", Pass::LinesAndParticles},
                            {"marker", Pass::Markers, {}, {"CELLS vec2(4.0)"}},
                            {"occlusion", Pass::Occlusion},
                            {"occlusion_blend", Pass::OcclusionBlend},
                            {"resolve", Pass::Resolve},
                            {"frame_guide", Pass::FrameGuide},
                            {"glow", Pass::Transparent, {}, {"TEXTURED 0"}},
                            {"glow", Pass::Transparent, {}, {"TEXTURED 1"}},
                            {"impostor",
                             Pass::Opaque,
                             {},
                             {"PIXELS 32.0", "HEADINGS 8.0", "POSES 2.0", "STANDS_OUT 1.0"}}};
    GroundRecipe ground(*battleOf(""), false);
    all.push_back(ground.shader());
    ground.texture = std::make_shared<QImage>();
    ground.layerTextures = {ground.texture, {}, {}, {}, {}, {}, {}, ground.texture};
    ground.hasWater = ground.hasEditingAids = true;
    all.push_back(ground.shader());

    const Texture first;
    const Texture second{.name = {}, .image = {}, .usesSecondUvs = true};
    for (const Texture* map : {static_cast<const Texture*>(nullptr), &first, &second}) {
        for (const Blending blending :
             {Blending::Opaque, Blending::Cutout, Blending::Blend, Blending::Subtract}) {
            const bool isRich = blending == Blending::Cutout;
            all.push_back(surfaceShaderOf(
                {map, map, map, map, blending, 0.5F, blending != Blending::Subtract},
                {.mostInfluences = isRich ? 8 : 1,
                 .morphedVertices = isRich ? 9U : 0U,
                 .liveBones = isRich ? 3 : 0,
                 .liveTexels = 11}));
        }
    }
    all.push_back(surfaceShaderOf({.normalMap = &first}, {}));
    all.push_back(surfaceShaderOf({.edges = Surface::Edges::Plain}, {}));
    all.push_back(surfaceShaderOf({.edges = Surface::Edges::Selected}, {}));
    return all;
}

TEST(Shaders, EachPassesGlslangValidator) {
    const Scratch folder;
    QStringList files;
    QSet<QString> names;
    for (const Shader& shader : shaderVariants()) {
        names << shader.name + ".frag";
        for (const auto& [pass, quality] :
             {std::pair(shader.pass, Quality::Draft),
              {shader.pass, Quality::Fine},
              {shader.shadows == ShadowCasting::None ? shader.pass : Pass::NearShadows,
               Quality::Fine}}) {
            for (const char* stage : {".vert", ".frag"}) {
                files << folder.write(shader.name + QString::number(files.size()) + stage,
                                      shader.sourceOf(stage, pass, quality));
            }
        }
    }
    EXPECT_EQ(names.size(), QDir(":/shaders").entryList({"*.frag"}).size());
    QProcess validator;
    validator.start("glslangValidator", files);
    ASSERT_TRUE(validator.waitForFinished(120'000)) << "install glslang-tools";
    EXPECT_EQ(validator.exitCode(), 0)
        << QString(validator.readAll()).split('\n').filter("ERROR").join('\n').toStdString();
}

} // namespace
} // namespace sandtable
