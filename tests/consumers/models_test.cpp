#include "model/animation/rig.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

#include <gtest/gtest.h>

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace sandtable {
namespace {

QStringList otherPeoplesModels() {
    QStringList paths;
    const QString assimp = "/usr/share/assimp/models/";
    for (const QString& folder :
         {sampleModel({}), assimp + "glTF2", assimp + "FBX", assimp + "OBJ", assimp + "Collada"}) {
        QDirIterator files(folder, {"*.gltf", "*.glb", "*.fbx", "*.obj", "*.dae"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (!folder.isEmpty() && files.hasNext()) {
            paths << files.next();
        }
    }
    return paths;
}

glm::vec3 pointOf(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

/// Returns the furthest that one of Blender's points lies from our vertices, or a corner of its box
/// from ours, as a share of the size.
float differenceFrom(const QJsonValue& blenders, const Model& model) {
    std::vector<VertexId> corners;
    for (std::uint32_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        std::ranges::for_each(model.meshes[mesh].indices, [&](std::uint32_t vertex) {
            corners.push_back({mesh, vertex});
        });
    }
    std::vector<glm::vec3> ours =
        posedPositions(model, Rig(model), model.clips.empty() ? Clip() : model.clips.front(),
                       static_cast<float>(blenders["seconds"].toDouble()), corners);
    std::ranges::for_each(
        ours, [&](glm::vec3& point) { point = point * model.declaredAxes * model.metresPerUnit; });
    const Bounds box = boundsOf(ours);
    float furthest = std::max(glm::distance(box.low, pointOf(blenders["box"][0])),
                              glm::distance(box.high, pointOf(blenders["box"][1])));
    for (const QJsonValue point : blenders["points"].toArray()) {
        furthest = std::max(furthest, distanceToNearest(pointOf(point), ours));
    }
    return furthest / glm::length(box.size());
}

TEST(OtherPeoplesModels, ArePosedAsBlenderPosesThemOrSayWhyNot) {
    // The words of the problem that Sandtable reports for a file.
    const std::map<QString, QString> named{{"BoxWithInfinites.glb", "not numbers"},
                                           {"maya_anim_layers_7500_binary.fbx", "layers"}};
    // Blender 3.4 misreads UTF-16, and disagrees with the ufbx library about these FBX files. The
    // test of the FBX reader holds them to ufbx's poses.
    const QStringList blendersFaults{"box_UTF16BE.obj",
                                     "blender_331_static_blend_shape_7400_binary.fbx",
                                     "max_geometry_transform_instances_7700_binary.fbx",
                                     "maya_post_rotate_order_7500_binary.fbx",
                                     "maya_split_pivot_7700_binary.fbx",
                                     "maya_transform_animation_7500_binary.fbx",
                                     "motionbuilder_sausage_rrss_7700_binary.fbx"};
    const Scratch folder;
    const ProcessResult ran = run("blender", folder,
                                  QStringList{"--background", "--python-exit-code", "1", "--python",
                                              sourcePath("tests/consumers/blender_models.py"), "--",
                                              folder.path("poses.json")} +
                                      otherPeoplesModels());
    ASSERT_EQ(ran.exitCode, 0) << ran.err;
    const QJsonObject poses = QJsonDocument::fromJson(folder.read("poses.json")).object();
    int agreed = 0;
    for (const QString& path : poses.keys()) {
        if (poses[path]["points"].toArray().isEmpty()) {
            continue;
        }
        const Result<LoadedModel> loaded = formats().loadModel(path);
        const float difference = loaded ? differenceFrom(poses[path], *loaded->model) : 1;
        const QString name = QFileInfo(path).fileName();
        const Diagnostics problems = loaded ? loaded->warnings : Diagnostics{loaded.error()};
        if (named.contains(name)) {
            EXPECT_TRUE(problems.at(0).message.contains(named.at(name))) << name.toStdString();
        } else if (!blendersFaults.contains(name)) {
            EXPECT_LE(difference, 0.002)
                << path.toStdString() << ' '
                << (problems.empty() ? "" : problems[0].message.toStdString());
            ++agreed;
        }
    }
    std::cout << agreed << " models agree\n";
    EXPECT_GT(agreed, 0);
}

} // namespace
} // namespace sandtable
