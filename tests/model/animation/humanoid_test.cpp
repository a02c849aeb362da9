#include "model/animation/humanoid_retargeting.h"
#include "model/animation/rig.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using enum HumanBone;

/// The names of the hips, spine, chest, neck and head, and then of the collar bone, upper arm,
/// forearm, hand, thigh, shin and foot with %1 for the side.
struct Naming {
    QString bones;
    QString left;
    QString right;
};

/// A figure of 1.8 m in a T pose, with a small box of vertices at each joint.
Model figureNamed(const Naming& naming) {
    const QStringList names = naming.bones.split(',');
    Model model;
    Mesh& mesh = model.meshes.emplace_back();
    model.materials.emplace_back();
    std::vector<glm::vec3> places;
    const auto add = [&](const QString& name, int parent, glm::vec3 place) {
        const auto node = static_cast<int>(model.nodes.size());
        model.nodes.push_back(
            {name, parent,
             Transform{place - (parent < 0 ? glm::vec3(0) : places[parent])}.matrix()});
        places.push_back(place);
        mesh.joints.push_back({node, Transform{-place}.matrix()});
        for (const glm::vec3 corner : Bounds{place - 0.05F, place + 0.05F}.corners()) {
            mesh.positions.push_back(corner);
            mesh.influences.push_back({.joints = {static_cast<std::uint16_t>(node)}});
        }
        return node;
    };
    const int hips = add(names[0], -1, {0, 0.95, 0});
    const int chest = add(names[2], add(names[1], hips, {0, 1.1, 0}), {0, 1.3, 0});
    add(names[4], add(names[3], chest, {0, 1.55, 0}), {0, 1.75, 0});
    for (const float side : {1.0F, -1.0F}) {
        const auto chain = [&](int first, int parent, std::initializer_list<glm::vec3> joints) {
            for (const glm::vec3 joint : joints) {
                parent = add(
                    QString(names[first++]).replace("%1", side > 0 ? naming.left : naming.right),
                    parent, joint * glm::vec3(side, 1, 1));
            }
        };
        chain(5, chest, {{0.05, 1.48, 0}, {0.2, 1.48, 0}, {0.48, 1.48, 0}, {0.74, 1.48, 0}});
        chain(9, hips, {{0.1, 0.9, 0}, {0.1, 0.48, 0.02}, {0.1, 0.05, 0}});
    }
    return model;
}

const Naming mixamo{"mixamorig:Hips,mixamorig:Spine,mixamorig:Spine2,mixamorig:Neck,mixamorig:Head,"
                    "mixamorig:%1Shoulder,mixamorig:%1Arm,mixamorig:%1ForeArm,mixamorig:%1Hand,"
                    "mixamorig:%1UpLeg,mixamorig:%1Leg,mixamorig:%1Foot",
                    "Left", "Right"};

std::vector<int> nodesOf(const Humanoid& humanoid) {
    std::vector<int> nodes(humanBoneCount);
    std::ranges::generate(nodes,
                          [&, bone = 0]() mutable { return humanoid[Hips + bone++].value_or(-1); });
    return nodes;
}

TEST(Humanoid, IsFoundUnderEveryCommonNamingAndUnderNone) {
    for (const Naming& naming : std::vector<Naming>{
             mixamo,
             {"pelvis,spine_01,spine_03,neck_01,head,clavicle_%1,upperarm_%1,lowerarm_%1,hand_%1,"
              "thigh_%1,calf_%1,foot_%1",
              "l", "r"},
             {"DEF-spine,DEF-spine.001,DEF-spine.003,DEF-spine.004,DEF-spine.006,DEF-shoulder.%1,"
              "DEF-upper_arm.%1,DEF-forearm.%1,DEF-hand.%1,DEF-thigh.%1,DEF-shin.%1,DEF-foot.%1",
              "L", "R"},
             {"Hips,Ab,Chest,Neck,Head,%1Collar,%1Shoulder,%1Elbow,%1Wrist,%1Hip,%1Knee,%1Ankle",
              "Left", "Right"},
             {"Bip01 Pelvis,Bip01 Spine,Bip01 Spine2,Bip01 Neck,Bip01 Head,Bip01 %1 Clavicle,Bip01 "
              "%1 UpperArm,Bip01 %1 Forearm,Bip01 %1 Hand,Bip01 %1 Thigh,Bip01 %1 Calf,Bip01 %1 "
              "Foot",
              "L", "R"},
             {mixamo.bones, "Right", "Left"},
             {"a,b,c,d,e,f%1,g%1,h%1,i%1,j%1,k%1,m%1", "1", "2"}}) {
        // The collar bones, nodes 5 and 12, are no bones of a humanoid.
        EXPECT_THAT(nodesOf(findHumanoid(figureNamed(naming))),
                    testing::ElementsAre(0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18))
            << naming.bones.toStdString();
    }
}

TEST(Humanoid, AHorseAndATankAreNone) {
    for (const QString& file :
         {QString(":/examples/horse.glb"), QString(":/examples/tank.glb"),
          sampleModel("quaternius/Horse.fbx"), sampleModel("khronos/Fox/Fox.gltf")}) {
        if (!file.isEmpty()) {
            const AssemblyPtr assembly = assembled(file);
            EXPECT_FALSE(assembly->bones.isWhole(*assembly->model)) << file.toStdString();
        }
    }
}

TEST(Humanoid, ACorrectionWinsAndABadOneIsAProblem) {
    const AssemblyPtr corrected = assembled(
        ownSoldier, {}, "<humanBone name='rifle' role='rightHand'/><humanBone role='head'/>");
    EXPECT_EQ(corrected->bones[RightHand], corrected->model->findNode("rifle"));
    EXPECT_FALSE(corrected->bones[Head]);
    EXPECT_EQ(problemsOf(corrected), "");
    EXPECT_THAT(problemsOf(assembled(ownSoldier, {}, "<humanBone name='wing' role='leftShin'/>")),
                testing::HasSubstr("no node named \"wing\""));
    EXPECT_THAT(problemsOf(assembled(ownSoldier, {}, "<humanBone name='head' role='leftShin'/>")),
                testing::HasSubstr("\"Left shin\" does not hang from \"Left thigh\""));
}

TEST(HumanoidRetargeting, LimbsPointAsTheSourcesDoWhateverTheRestPose) {
    // Our soldier rests with his arms down, and the other figure in a T pose.
    const AssemblyPtr soldier = assembled(ownSoldier);
    const Model other = figureNamed(mixamo);
    const UprightFigure from(*soldier->model, soldier->bones, glm::mat3(1));
    const UprightFigure to(other, findHumanoid(other), glm::mat3(1));
    for (const char* name : {"run", "attack", "cheer"}) {
        const Clip& original = soldier->model->clips[soldier->model->findClip(name).value()];
        const Clip clip = retargeted(original, from, to);
        for (const float seconds : frameTimesOf(clip)) {
            for (const HumanBone first : {LeftUpperArm, RightUpperArm, LeftThigh, RightThigh}) {
                const auto lineIn = [&](const UprightFigure& figure, const Clip& played) {
                    const std::vector<glm::mat4> nodes = figure.matricesAt(played, seconds);
                    return glm::normalize(glm::vec3(nodes[*figure.bones[first + 1]][3] -
                                                    nodes[*figure.bones[first]][3]));
                };
                EXPECT_GT(glm::dot(lineIn(from, original), lineIn(to, clip)), 0.97)
                    << name << seconds;
            }
        }
    }
}

TEST(HumanoidRetargeting, AClipFileThatIsNoHumanoidSaysWhichBoneIsMissing) {
    EXPECT_THAT(problemsOf(assembled(ownSoldier, {}, "<clipFile file=':/examples/horse.glb'/>")),
                testing::HasSubstr("it is no humanoid"));
}

TEST(HumanoidRetargeting, TheKnightsClipsPlayOnOthersWithTheirFeetOnTheGround) {
    const QString knight = sampleModel("kaykit/Knight.glb");
    if (knight.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    for (const QString& file : {QString(ownSoldier), sampleModel("quaternius/KnightCharacter.fbx"),
                                sampleModel("khronos/CesiumMan.glb")}) {
        const AssemblyPtr assembly =
            assembled(file, {}, "<clipFile file='" + knight.toUtf8() + "'/>");
        ASSERT_EQ(assembly->foreignSkeletons.size(), 1U);
        ASSERT_EQ(assembly->foreignSkeletons[0].clips.size(), 76);
        const Model& model = *assembly->model;
        const float metres = 1.8F / assembly->height;
        const std::vector<VertexId> vertices = allVertices(model);
        for (const char* name :
             {"Idle", "Walking_A", "Blocking", "1H_Melee_Attack_Chop", "Hit_A"}) {
            const Clip& clip = model.clips[model.findClip(name).value()];
            for (const float seconds : frameTimesOf(clip)) {
                SCOPED_TRACE(QString("%1 %2 %3").arg(file, name).arg(seconds).toStdString());
                const std::vector<glm::vec3> points = posedPositions(model, clip, seconds);
                std::array<Bounds, 2> feet;
                for (std::size_t each = 0; each < points.size(); ++each) {
                    const int bone =
                        model.meshes[vertices[each].mesh].nodeMoving(vertices[each].vertex);
                    for (const int side : {0, 1}) {
                        if (model.isWithin(bone, assembly->bones[thighs[side] + 2].value())) {
                            feet[side].add(points[each] * metres);
                        }
                    }
                }
                const auto [lower, higher] = std::minmax(feet[0].low.y, feet[1].low.y);
                EXPECT_NEAR(lower, 0, 0.03);
                EXPECT_TRUE(name != QString("Idle") || higher < 0.03) << higher;
            }
        }
    }
}

} // namespace
} // namespace sandtable
