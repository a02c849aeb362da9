#include "model/animation/rig.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// Reads one of the cases, with each pair's first text replaced by its second.
Result<LoadedModel> editedFbx(const QString& name,
                              const std::vector<std::pair<QByteArray, QByteArray>>& edits) {
    const Scratch folder;
    folder.write("m.fbx", readFile(modelCase(name)).value());
    for (const auto& [from, to] : edits) {
        folder.edit("m.fbx", from, to);
    }
    return formats().loadModel(folder.path("m.fbx"));
}

const QByteArray upAxis = R"(P: "UpAxis", "int", "Integer", "",1)";
const QByteArray restRotation = R"(P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,0)";

TEST(Fbx, IsTurnedFromTheAxesThatItDeclares) {
    // The post stands along the file's Y, which is here the back, and then the right.
    EXPECT_PRED4(
        isBox,
        boxAt(*editedFbx("centimetres.fbx", {{upAxis, R"(P: "UpAxis", "int", "", "",2)"}})->model,
              0),
        glm::vec3(-0.25, -0.25, -2), glm::vec3(0.25, 0.25, 0), 0.001F);
    const QByteArray xUp = R"(P: "UpAxis", "int", "", "",0
        P: "CoordAxis", "int", "", "",1
        P: "CoordAxisSign", "int", "", "",-1)";
    const Scratch folder;
    folder.write("m.fbx", readFile(modelCase("centimetres.fbx")).value().replace(upAxis, xUp));
    EXPECT_PRED4(isBox, boxAt(*assembled(folder.path("m.fbx"), "grounded='false'")->model, 0),
                 glm::vec3(-2, -0.25, -0.25), glm::vec3(0, 0.25, 0.25), 0.001F);
    // A project that sets the axes itself still has them as the file's own.
    EXPECT_NEAR(boxAt(*assembled(folder.path("m.fbx"), asInItsFile)->model, 0).high.y, 2, 0.001);
}

TEST(Fbx, InheritsScaleInEachOfTheThreeWays) {
    // The post lies along -X, under a parent that is three times as wide and twice as tall.
    for (const auto& [type, length] : std::map<QByteArray, float>{{"0", 4}, {"1", 6}, {"2", 2}}) {
        const Result<LoadedModel> loaded =
            editedFbx("centimetres.fbx", {{restRotation, R"(P: "Lcl Rotation", "", "", "A",0,0,90
                               P: "InheritType", "enum", "", "",)" +
                                                             type},
                                          {"\tModel: 11", R"(Model: 12, "Model::parent", "Null" {
                  Version: 232
                  Properties70: {
                      P: "Lcl Scaling", "Lcl Scaling", "", "A",3,2,1
                  }
              }
              Model: 11)"},
                                          {R"(C: "OO",11,0)", "C: \"OO\",12,0\nC: \"OO\",11,12"}});
        EXPECT_NEAR(boxAt(*loaded.value().model, 0).low.x, -length, 0.001) << type.data();
    }
}

TEST(Fbx, StartsWithABlendShapesOwnWeight) {
    const Result<LoadedModel> loaded = editedFbx(
        "centimetres.fbx",
        {{"\tModel: 11", R"(Deformer: 30, "Deformer::shapes", "BlendShape" {
            }
            Deformer: 31, "SubDeformer::tall", "BlendShapeChannel" {
                DeformPercent: 40
            }
            Geometry: 32, "Geometry::tall", "Shape" {
                Indexes: *1 {
                    a: 7
                }
                Vertices: *3 {
                    a: 0,100,0
                }
            }
            Model: 11)"},
         {R"(C: "OO",11,0)", "C: \"OO\",11,0\nC: \"OO\",30,10\nC: \"OO\",31,30\nC: \"OO\",32,31"}});
    ASSERT_TRUE(loaded) << loaded.error().message.toStdString();
    EXPECT_NEAR(boxAt(*loaded->model, 0).high.y, 2.4, 0.001);
}

TEST(Fbx, OpensWithTheEffectorsOfAControlRig) {
    const auto loaded =
        editedFbx("centimetres.fbx",
                  {{"\tModel: 11",
                    "Model: 12, \"Model::hand\", \"IKEffector\" {\nVersion: 232\n}\nModel: 11"},
                   {R"(C: "OO",11,0)", "C: \"OO\",12,0\nC: \"OO\",11,0"}});
    EXPECT_NEAR(boxAt(*loaded.value().model, 0).high.y, 2, 0.001);
}

TEST(Fbx, NamesWhatItDoesNotRead) {
    const auto repeating = editedFbx(
        "pivot.fbx", {{"KeyVer: 4009", "KeyVer: 4009\nPost-Extrapolation: {\nType: R\n}"}});
    EXPECT_THAT(repeating.value().warnings.at(0).message.toStdString(), HasSubstr("repeat"));
    const auto cached = editedFbx(
        "pivot.fbx",
        {{"\tModel: 11", "Deformer: 30, \"Deformer::\", \"VertexCacheDeformer\" {\n}\nModel: 11"}});
    EXPECT_THAT(cached.value().warnings.at(0).message.toStdString(), HasSubstr("vertex caches"));
    const auto old = editedFbx("pivot.fbx", {{"FBXVersion: 7400", "FBXVersion: 6100"}});
    EXPECT_THAT(old.error().message.toStdString(),
                HasSubstr("version 6.1 is not read; convert it"));
    EXPECT_EQ(editedFbx("pivot.fbx", {{"Objects:", "}\nObjects:"}}).error().line, 14);
}

TEST(Fbx, ACacheInCentimetresFitsAMeshInMetres) {
    const Scratch folder;
    const std::vector<glm::vec3> rest{{0, 0, 0}, {100, 0, 0}, {0, 100, 0}};
    folder.write("c.mc",
                 cacheData(false, true, 250, {rest, {{0, 0, 0}, {100, 0, 0}, {0, 150, 0}}}));
    const QString cache = folder.write("c.xml", cacheDescription(false, true, 2));
    const AssemblyPtr assembly =
        assembled(folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), asInItsFile,
                  "<clipFile name='c' file='" + cache.toUtf8() + "'/>");
    EXPECT_PRED4(isBox, boxAt(*assembly->model, 1), glm::vec3(0), glm::vec3(1, 1.5, 0), 0.001F);
}

/// The boxes are those that the ufbx library gives, in each file's own units.
TEST(Fbx, TheSamplesArePosedAsUfbxPosesThem) {
    if (sampleModel({}).isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    constexpr float cm = 0.01F;
    for (const auto& [file, unit, seconds, low, high] :
         std::vector<std::tuple<QString, float, float, glm::vec3, glm::vec3>>{
             {"maya_anim_pivot_rotate_7700_ascii", cm, 0.25, {-0.5, 0.5, -0.5}, {0.5, 1.5, 0.5}},
             {"maya_pivot_offset_7700_binary",
              cm,
              0.25,
              {-11.5, -0.5, -4.641},
              {12.921, 0.5, 22.143}},
             {"maya_split_pivot_7700_binary", cm, 0.25, {1.75, 0.222, -0.5}, {3.5, 4.472, 0.5}},
             {"maya_post_rotate_order_7500_binary",
              cm,
              0,
              {-0.411, -0.73, -1.494},
              {0.321, 0.438, 1.762}},
             {"max_geometry_transform_instances_7700_binary",
              0.0254,
              0,
              {-50, 0, -50},
              {50, 50, 50}},
             {"maya_tangent_spline_7700_binary",
              cm,
              0.5,
              {-1.54, -0.5, -0.503},
              {-0.54, 0.5, 0.497}},
             {"maya_transform_animation_7500_binary",
              cm,
              0.5,
              {0.031, 1.172, 2.068},
              {1.935, 2.76, 3.831}},
             {"motionbuilder_sausage_rrss_7700_binary",
              cm,
              0.5,
              {-1.035, 0.228, -1},
              {8.859, 9.837, 0.937}},
             {"blender_331_static_blend_shape_7400_binary", 1, 0, {-1, -1.426, -1}, {1, 1, 1}}}) {
        SCOPED_TRACE(file.toStdString());
        const LoadedModel loaded = formats().loadModel(sampleModel("fbx/" + file + ".fbx")).value();
        const Model& model = *loaded.model;
        EXPECT_TRUE(loaded.warnings.empty());
        EXPECT_FLOAT_EQ(model.metresPerUnit, unit);
        EXPECT_PRED4(isBox,
                     boundsOf(posedPositions(
                         model, model.clips.empty() ? Clip() : model.clips.front(), seconds)),
                     low, high, 0.002F);
    }
    const LoadedModel layered =
        formats().loadModel(sampleModel("fbx/maya_anim_layers_7500_binary.fbx")).value();
    EXPECT_THAT(layered.warnings.at(0).message.toStdString(), HasSubstr("layers"));
}

} // namespace
} // namespace sandtable
