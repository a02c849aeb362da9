#include "model/animation/retargeting.h"
#include "model/animation/rig.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

ModelPtr withClipFile(const QString& model, const QString& clips) {
    const AssemblyPtr assembly =
        assembled(modelCase(model), asInItsFile,
                  "<clipFile name='run' file='" + modelCase(clips).toUtf8() + "'/>");
    EXPECT_EQ(problemsOf(assembly), "");
    return assembly->model;
}

/// All the clip files hold one run, which Blender exported in different ways.
TEST(Retargeting, AClipFitsWhateverItsFilesAxesUnitsAndBuild) {
    const ModelPtr source = formats().loadModel(modelCase("figure-run.glb")).value().model;
    for (const auto& [file, size] : std::map<QString, float>{
             {"figure.fbx", 1}, {"figure.glb", 1}, {"short-figure.glb", 0.6}}) {
        for (const QString clips : {"run.fbx", "run-cm.fbx", "figure-run.glb", "run.bvh"}) {
            SCOPED_TRACE((clips + " on " + file).toStdString());
            const ModelPtr model = withClipFile(file, clips);
            ASSERT_EQ(model->clips.size(), 1U);
            // The run lasts a second, and in the glTF file it starts one frame in.
            const float delay = clips.endsWith(".glb") ? 1 / 30.0F : 0;
            EXPECT_NEAR(model->clips[0].seconds, delay + 1, 0.001);
            EXPECT_PRED4(isBox, boxAt(*model, 0), glm::vec3(NAN, 0, NAN),
                         glm::vec3(NAN, 1.8 * size, NAN), 0.003F);
            for (const float seconds : {0.25F, 0.5F}) {
                const Bounds expected = boxAt(*source, 1 / 30.0F + seconds);
                EXPECT_PRED4(isBox, boxAt(*model, delay + seconds), expected.low * size,
                             expected.high * size, 0.01F);
            }
        }
    }
}

/// A skinned skeleton with two legs and an arm that points along `arm`. Each bone's axes are turned
/// by `axes` from the model's.
Model skeleton(float leg, glm::vec3 arm, glm::quat axes = {1, 0, 0, 0}) {
    Model model;
    Mesh& mesh = model.meshes.emplace_back();
    std::vector<glm::mat4> places;
    const auto add = [&](const char* name, int parent, glm::vec3 position) {
        places.push_back(Transform{position, axes}.matrix());
        model.nodes.push_back(
            {name, parent,
             parent < 0 ? places.back() : glm::inverse(places[parent]) * places.back()});
        mesh.influences.push_back({.joints = {static_cast<std::uint16_t>(mesh.joints.size())}});
        mesh.joints.push_back({static_cast<int>(mesh.joints.size()), glm::inverse(places.back())});
        mesh.positions.push_back(position);
    };
    const glm::vec3 shoulder(0.2, leg + 0.5, 0);
    add("body", -1, {0, 0, 0});
    add("hips", 0, {0, leg, 0});
    add("knee.l", 1, {0.1, leg / 2, 0});
    add("foot.l", 2, {0.1, 0, 0});
    add("knee.r", 1, {-0.1, leg / 2, 0});
    add("foot.r", 4, {-0.1, 0, 0});
    add("arm", 1, shoulder);
    add("hand", 6, shoulder + arm);
    return model;
}

glm::vec3 positionIn(const Model& model, const Clip& clip, const char* node) {
    return posedMatrices(model, clip, 0)[model.findNode(node).value()][3];
}

TEST(Retargeting, AnArmInAnAPoseTakesAClipMadeInATPose) {
    Model source = skeleton(1, {0.5, 0, 0});
    // The clip swings the arm from the side to the front.
    source.clips = {
        {"point",
         1,
         {{.node = 6,
           .rotation = {{0}, {glm::angleAxis(glm::radians(-90.0F), glm::vec3(0, 1, 0))}}}}}};
    const Model model =
        skeleton(1, {0.3, -0.4, 0}, glm::angleAxis(2.0F, glm::normalize(glm::vec3(1, 2, 3))));
    const Clip clip = Retargeting(source, model, {0, 1, 0}).apply(source.clips[0]).value();
    EXPECT_LT(glm::distance(positionIn(model, clip, "hand"), glm::vec3(0.2, 1.5, 0.5)), 1e-4);
}

TEST(Retargeting, ShortLegsKeepTheirLengthAndTakeShorterSteps) {
    Model source = skeleton(1, {0.5, 0, 0});
    source.clips = {{"step", 1, {{.node = 1, .translation = {{0}, {{0, 1, 2}}}}}}};
    const Model model = skeleton(0.4F, {0.5, 0, 0});
    const Clip clip = Retargeting(source, model, {0, 1, 0}).apply(source.clips[0]).value();
    EXPECT_LT(glm::distance(positionIn(model, clip, "foot.l"), glm::vec3(0.1, 0, 0.8)), 0.04);
    EXPECT_NEAR(positionIn(model, clip, "foot.l").y, 0, 1e-4);
    EXPECT_NEAR(positionIn(model, clip, "hand").y, 0.9, 1e-4);
}

TEST(Retargeting, AFileSavedInAPosePlaysAsItIs) {
    const Model model = skeleton(1, {0.5, 0, 0});
    Model source = model;
    source.nodes[1].local =
        Transform{{0, 0.2, 1}, glm::angleAxis(1.4F, glm::vec3(1, 0, 0))}.matrix();
    source.nodes[6].local *= glm::mat4_cast(glm::angleAxis(1.0F, glm::vec3(0, 0, 1)));
    source.clips = {{"stand",
                     1,
                     {{1, {{0}, {{0, 1, 0}}}, {{0}, {glm::quat(1, 0, 0, 0)}}},
                      {6, {}, {{0}, {glm::quat(1, 0, 0, 0)}}}}}};
    const Clip clip = Retargeting(source, model, {0, 1, 0}).apply(source.clips[0]).value();
    EXPECT_LT(glm::distance(positionIn(model, clip, "hand"), glm::vec3(0.7, 1.5, 0)), 1e-4);
}

} // namespace
} // namespace sandtable
