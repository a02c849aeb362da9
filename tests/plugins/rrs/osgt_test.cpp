#include "model/animation/rig.h"
#include "model/curves/mechanism_pose.h"
#include "tests/support/curves.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

// The expected figures are what OpenSceneGraph 3.6.5 gives for the same files. It also wrote
// arms.osgt.
namespace sandtable {
namespace {

/// Sums over all triangles, with Z up again. The volume is signed, so it tells their winding.
struct Measures {
    explicit Measures(const Model& model) {
        const std::vector<glm::vec3> points = posedPositions(model, Clip(), 0);
        std::size_t first = 0;
        for (const Mesh& mesh : model.meshes) {
            for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
                const auto at = [&](int number) {
                    const glm::vec3 point = points[first + mesh.indices[corner + number]];
                    return glm::dvec3(point.x, -point.z, point.y);
                };
                area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
                volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
                centre +=
                    (at(0) + at(1) + at(2)) / 3.0 / static_cast<double>(model.triangleCount());
            }
            first += mesh.positions.size();
        }
    }

    double area = 0;
    double volume = 0;
    glm::dvec3 centre{0};
};

const QByteArray oldSpelling = R"(#Ascii Scene
#Version 73
osg::MatrixTransform { UniqueID 1 Name "Flap" Children 1 { osg::Geode { UniqueID 2 Drawables 1 {
  osg::Geometry { UniqueID 3
    StateSet TRUE { osg::StateSet { UniqueID 4 TextureAttributeList 1 { Data 1 {
      osg::Texture2D { UniqueID 5 Image TRUE { UniqueID 6 FileName "Maps\\FLAP.png" WriteHint 0 2 } } Value OFF } } } }
    PrimitiveSetList 2 { DrawArrays GL_TRIANGLES 0 3 DrawElementsUShort GL_TRIANGLES 3 { 2 1 3 } }
    VertexData { Array TRUE ArrayID 1 Vec3fArray 4 { 0 0 0 2 0 0 0 1 0 2 1 0 } Indices FALSE Binding BIND_PER_VERTEX }
    TexCoordData 1 { Data { Array TRUE ArrayID 2 Vec2fArray 4 { 0 0 1 0 0 1 1 1 } Indices FALSE } }
  } } } }
  Matrix { 1 0 0 0 0 1 0 0 0 0 1 0 0 0 3e-000 1 }
}
)";

TEST(Osgt, ReadsTheNewSpellingAsOpenSceneGraphDoes) {
    const LoadedModel loaded = formats().loadModel(sourcePath("tests/data/rrs/arms.osgt")).value();
    const Measures measures(*loaded.model);
    EXPECT_EQ(loaded.model->triangleCount(), 12U);
    EXPECT_NEAR(measures.area, 22.500006, 1e-4);
    EXPECT_NEAR(measures.volume, 0.601265, 1e-4);
    EXPECT_LT(glm::distance(measures.centre, {-1.126856, 1.523121, 2.828786}), 1e-4);
    EXPECT_LT(glm::distance(loaded.model->materials.at(0).color, {1, 0, 0, 1}), 1e-6);
    EXPECT_EQ(loaded.model->clips.at(0).seconds, 2);
    EXPECT_TRUE(loaded.warnings.at(0).message.endsWith("osg::ClipNode"));
}

TEST(Osgt, ReadsTheOldSpellingWithItsTexture) {
    const Scratch folder;
    folder.write("maps/flap.png", readFile(":/examples/hills.png").value());
    const LoadedModel loaded = formats().loadModel(folder.write("m.osgt", oldSpelling)).value();
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_FALSE(loaded.model->textures.at(0).image.isNull());
    EXPECT_EQ(loaded.model->meshes.at(0).uvs.at(0), glm::vec2(0, 1));
    EXPECT_NEAR(Measures(*loaded.model).volume, 2, 1e-6); // A base of 2 m², 3 m up.
}

TEST(Osgt, DamageIsRefusedWithItsLine) {
    const Scratch folder;
    const auto lineOf = [&](const char* from, const char* to) {
        return formats()
            .loadModel(folder.write("m.osgt", QByteArray(oldSpelling).replace(from, to)))
            .error()
            .line;
    };
    EXPECT_EQ(lineOf("2 1 0 }", "2 one 0 }"), 8);
    EXPECT_EQ(lineOf("2 1 3 }", "2 1 4 }"), 10);
    EXPECT_EQ(lineOf("1 }\n}", "1 }\n"), 13);
}

RC_GTEST_PROP(Osgt, WhateverIsCutOutGivesAnErrorOrASoundModel, ()) {
    const Scratch folder;
    QByteArray bytes =
        *rc::gen::element(oldSpelling, readFile(sourcePath("tests/data/rrs/arms.osgt")).value());
    bytes.remove(*rc::gen::resize(100, rc::gen::inRange<qsizetype>(13, bytes.size())),
                 *rc::gen::inRange(1, 99));
    if (const Result<LoadedModel> loaded = formats().loadModel(folder.write("m.osgt", bytes))) {
        for (const Mesh& mesh : loaded->model->meshes) {
            RC_ASSERT(std::ranges::max(mesh.indices) < mesh.positions.size() &&
                      mesh.normals.size() == mesh.positions.size());
        }
    }
}

TEST(Osgt, TheHopperOpensFromItsConfigAndItsWheelsTurnOnTheirAxles) {
    const QString config =
        sampleRrs("legacy/RRS/cfg/vehicles/Fr_hopper_RZD/Fr_hopper_RZD-2851.xml");
    if (config.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    const Project project = imported(config);
    const Measures measures(
        *formats().loadModel(project.all<ModelRecord>().at(0)->file->absolute)->model);
    EXPECT_NEAR(measures.area, 313.018049, 1e-3);
    EXPECT_NEAR(measures.volume, 128.917730, 1e-3);
    EXPECT_LT(glm::distance(measures.centre, {0.028134, -0.238392, 1.272286}), 1e-4);

    const Mechanism mechanism = mechanismOf(project);
    ASSERT_EQ(mechanism.bindings.size(), 4U);
    const PosedModel pose =
        poseModel(mechanism, 0, std::vector(4, CurveState{.x = {0.25, 0, 0}, .hasStepped = true}));
    for (const Binding& binding : mechanism.bindings) {
        const glm::mat4& wheel = pose.nodes[binding.nodes[0]];
        EXPECT_NEAR(wheel[0].x, -1, 1e-5); // The axle stays across the wagon,
        EXPECT_NEAR(wheel[2].z, 1, 1e-5);  // and the top of the wheel has rolled forwards.
    }
}

} // namespace
} // namespace sandtable
