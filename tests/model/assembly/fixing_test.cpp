#include "model/animation/pose.h"
#include "model/animation/posed_model.h"
#include "model/core/images.h"
#include "model/core/record_tree.h"
#include "model/document/model_edits.h"
#include "tests/support/modding.h"
#include "tests/support/models.h"
#include "tests/support/perimeter.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* asAuthored = "up='+y' facing='+z' grounded='false' inPlace='false'";

struct Fixing : testing::Test {
    [[nodiscard]] AssemblyPtr fixed(const QByteArray& children) const {
        return assembled(file, asAuthored, children);
    }

    static std::vector<glm::vec3> atRest(const AssemblyPtr& assembly) {
        return cornersIn(*assembly->model, restMatrices(*assembly->model));
    }

    static glm::vec3 pivotOf(const AssemblyPtr& assembly, const QString& node) {
        return restMatrices(*assembly->model)[assembly->model->findNode(node).value()][3];
    }

    Scratch folder;
    QString file = folder.write("loco.gltf", crudeLocomotive());
};

TEST_F(Fixing, APieceTakesNoNameThatIsInUse) {
    const AssemblyPtr assembly =
        fixed("<rename name='Cube' to='Cylinder-1'/><split name='Cylinder'/>");
    EXPECT_LT(glm::distance(pivotOf(assembly, "Cylinder-2"), {0, 0.5, 2}), 1e-5F);
    EXPECT_LT(glm::distance(pivotOf(assembly, "Cylinder-3"), {0, 0.5, -2}), 1e-5F);
}

TEST_F(Fixing, NothingMovesAtRestWhateverIsDoneToTheNodes) {
    const AssemblyPtr assembly = fixed(
        "<rename name='Cylinder' to='Wheel'/><split name='Wheel'/><merge name='Plane.003' "
        "into='Cube'/>"
        "<node name='Cube' pivot='1 2 3' turn='10 20 30'/><node name='Wheel-2' parent='Cube'/>"
        "<node name='Wheel' pivot='0 5 0'/>");
    EXPECT_EQ(problemsOf(assembly), "");
    EXPECT_LT(gapBetween(atRest(assembly), atRest(fixed(""))), 1e-5F);
    EXPECT_FALSE(assembly->model->findNode("Plane.003"));
    EXPECT_LT(glm::distance(pivotOf(assembly, "Cube"), {1, 2, 3}), 1e-5F);
    EXPECT_LT(glm::distance(pivotOf(assembly, "Wheel-1"), {0, 0.5, 2}), 1e-5F);
    EXPECT_LT(glm::distance(pivotOf(assembly, "Wheel-2"), {0, 0.5, -2}), 1e-5F);
    const Model& model = *assembly->model;
    EXPECT_EQ(model.nodes[*model.findNode("Wheel-2")].parent, *model.findNode("Cube"));
}

TEST_F(Fixing, ANewPivotLeavesClipsAndSkinsAsTheyLooked) {
    file = ownSoldier;
    const AssemblyPtr before = fixed("");
    const int bone = before->model->meshes.front().joints.at(2).node;
    const AssemblyPtr after = fixed("<node name='" + before->model->nodes[bone].name.toUtf8() +
                                    "' pivot='0.3 1 0.2' turn='0 90 0'/>");
    const auto skinnedBy = [](const Model& model, std::size_t joint) {
        const Joint& own = model.meshes.front().joints[joint];
        return posedMatrices(model, model.clips[1], 0.2F)[own.node] * own.inverseBind *
               glm::vec4(0.1, 1, 0.1, 1);
    };
    for (std::size_t joint = 0; joint < before->model->meshes.front().joints.size(); ++joint) {
        EXPECT_LT(glm::distance(skinnedBy(*before->model, joint), skinnedBy(*after->model, joint)),
                  0.01F)
            << joint;
    }
    EXPECT_LT(glm::distance(pivotOf(after, before->model->nodes[bone].name), {0.3, 1, 0.2}), 1e-4F);
}

TEST_F(Fixing, AFixWhoseNodeHasGoneIsAProblemAndTheRestStillApply) {
    const AssemblyPtr assembly =
        fixed("<rename name='Gone1' to='A'/><split name='Gone2'/><merge name='Cube' "
              "into='Gone3'/><node name='Gone4' pivot='0 0 0'/>"
              "<material name='Gone5'/><clip name='c'><key name='Gone6'/></clip><rename "
              "name='Cube' to='Body'/>");
    ASSERT_EQ(assembly->problems.size(), 6U);
    for (const char* name : {"Gone1", "Gone2", "Gone3", "Gone4", "Gone5", "Gone6"}) {
        EXPECT_THAT(problemsOf(assembly), HasSubstr(name));
        EXPECT_FALSE(assembly->model->findNode(name));
    }
    EXPECT_TRUE(assembly->model->findNode("Body"));
    EXPECT_THAT(problemsOf(fixed("<split name='Plane.003'/>")), HasSubstr("all in one piece"));
}

TEST_F(Fixing, AMaterialChangesOnlyWhatIsSet) {
    QImage red(2, 2, QImage::Format_RGB32);
    red.fill(Qt::red);
    const QByteArray image = folder.write("red.tga", encodeTga(red)).toUtf8();
    const AssemblyPtr assembly =
        fixed("<material name='Material.0' opacity='0.25' team='true' texture='" + image +
              "'/><material name='Material.1' color='#ffffff' normalMap='/nowhere.png'/>");
    const std::vector<Material>& materials = assembly->model->materials;
    EXPECT_EQ(materials[0].color, glm::vec4(0.05, 0.25, 0.12, 0.25));
    EXPECT_EQ(materials[0].blending, Blending::Blend);
    EXPECT_TRUE(materials[0].takesTeamColor());
    EXPECT_EQ(assembly->model->textures.at(materials[0].texture.value()).image.pixel(0, 0),
              qRgb(255, 0, 0));
    EXPECT_LT(glm::distance(materials[1].color, glm::vec4(1)), 1e-5F);
    EXPECT_THAT(problemsOf(assembly), HasSubstr("does not exist"));
}

TEST_F(Fixing, KeysPlayEachTrackOnItsOwn) {
    const AssemblyPtr assembly = fixed(
        "<split name='Cylinder'/><node name='lamp' position='0 3 3' light='#ffffff'/><clip "
        "name='run' frames='40' fps='20'>"
        "<key name='Cylinder-1' turn='0 0 0' opacity='1' offset='0 0 0'/>"
        "<key name='Cylinder-1' frame='40' turn='360 0 0' opacity='0' offset='1 0 0'/>"
        "<key name='Cube' shown='true'/><key name='Cube' frame='10' shown='false'/>"
        "<key name='lamp' light='#000000'/><key name='lamp' frame='20' light='#ff0000'/></clip>");
    const Model& model = *assembly->model;
    const PosedModel pose = poseModel(assembly->model, {&model.clips.at(0), 0.5F});
    const auto appearanceOf = [&](const char* node) {
        return pose.meshes[indexOf(model.meshes, [&](const Mesh& mesh) {
                               return mesh.node == model.findNode(node);
                           }).value()];
    };
    EXPECT_EQ(model.clips[0].seconds, 2);
    // A quarter turn about X takes the top of the wheel to its front.
    EXPECT_LT(glm::distance(pose.nodes[*model.findNode("Cylinder-1")] * glm::vec4(0, 0.5, 0, 1),
                            {0, 0.5, 2.5, 1}),
              1e-5F);
    EXPECT_EQ(appearanceOf("Cylinder-1").alpha, 0.75F);
    EXPECT_EQ(appearanceOf("Cylinder-1").uv[2].x, -0.25F);
    EXPECT_EQ(appearanceOf("Cylinder-2").alpha, 1) << "it shared that one's material";
    EXPECT_FALSE(appearanceOf("Cube").isShown);
    EXPECT_THAT(pose.glows, ElementsAre(glm::vec3(0.5, 0, 0)));
}

TEST_F(Fixing, ANodeAndAClipAreCopiedFromAModelWithOtherAxes) {
    const QByteArray donor = folder.write("rich.m3d", richM3d()).toUtf8();
    const AssemblyPtr lit =
        fixed("<copyNode name='flash' node='hull' position='0 3 0' file='" + donor + "'/>");
    EXPECT_EQ(lit->model->glows.size(), 1U);
    EXPECT_EQ(lit->model->triangleCount(), fixed("")->model->triangleCount() + 4);
    EXPECT_LT(glm::distance(pivotOf(lit, "flash"), {0, 3, 0}), 1e-5F);
    EXPECT_TRUE(lit->model->findClip("work"));

    // There the arm turns a quarter about the file's Z, which is our Y.
    const AssemblyPtr turning =
        fixed("<rename name='Cube' to='group arm'/><copyClip name='swing' clip='work' file='" +
              donor + "'/>");
    const Model& model = *turning->model;
    const Clip& clip = model.clips.at(model.findClip("swing").value());
    const glm::mat4 end = posedMatrices(model, clip, clip.seconds)[*model.findNode("group arm")];
    EXPECT_NEAR(end[1].y, 1, 1e-4);
    EXPECT_NEAR(std::abs(end[2].x), 1, 1e-4);
    EXPECT_THAT(problemsOf(fixed("<copyClip name='work' file='" + donor + "'/>")),
                HasSubstr("moves none"));
}

TEST_F(Fixing, AChildThatIsKeyedTooStillFadesWithItsParent) {
    const AssemblyPtr assembly =
        fixed("<split name='Cylinder'/><clip name='c'><key name='Cylinder' opacity='0.5'/><key "
              "name='Cylinder-1' offset='1 0 0'/></clip>");
    const PosedModel pose = poseModel(assembly->model, {&assembly->model->clips.at(0), 0});
    EXPECT_EQ(std::ranges::count(pose.meshes, 0.5F,
                                 [](const auto& appearance) { return appearance.alpha; }),
              2);
}

TEST_F(Fixing, TwoNodesCanSwapNames) {
    Project project = projectOf("<model name='m' file='" + file.toUtf8() + "'/>");
    const RecordId id = project.all<ModelRecord>()[0]->id;
    const int cube = battleOf(project)->models.at(id)->model->findNode("Cube").value();
    renameNode(project, id, "Cube", "spare");
    renameNode(project, id, "Cylinder", "Cube");
    renameNode(project, id, "spare", "Cylinder");
    EXPECT_EQ(battleOf(project)->models.at(id)->model->findNode("Cylinder"), cube);
}

TEST_F(Fixing, RenamingANodeRenamesWhatNamesIt) {
    Project project = projectOf(
        "<model name='m' file='" + file.toUtf8() +
        "'><node name='Cube' pivot='0 1 0'/><node name='tip' position='0 0 0' parent='Cube'/>"
        "<clip name='c'><key name='Cube'/></clip></model><unit name='U' model='m' muzzle='Cube'/>"
        "<curveSet name='V' model='m'><curve name='Cube'/></curveSet><curveSet name='other'><curve "
        "name='Cube'/></curveSet>");
    const RecordId model = project.all<ModelRecord>()[0]->id;
    renameNode(project, model, "Cube", "Hull");
    renameNode(project, model, "Hull", "Body");
    renameNode(project, model, "tip", "nose");
    EXPECT_TRUE(sameContent(
        project,
        projectOf(
            "<model name='m' file='" + file.toUtf8() +
            "'><node name='Body' pivot='0 1 0'/><node name='nose' position='0 0 0' parent='Body'/>"
            "<clip name='c'><key name='Body'/></clip><rename name='Cube' to='Body'/></model><unit "
            "name='U' model='m' muzzle='Body'/>"
            "<curveSet name='V' model='m'><curve name='Body'/></curveSet><curveSet "
            "name='other'><curve name='Cube'/></curveSet>")));
}

} // namespace
} // namespace sandtable
