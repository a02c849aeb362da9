#include "model/animation/pose.h"
#include "model/chains/turret_aiming.h"
#include "model/core/images.h"
#include "model/document/edits.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::Not;

struct NewUnit : testing::Test {
    /// The library's export, once the project has these settings.
    std::string libraryWith(const QString& settings) {
        EXPECT_TRUE(saveProject(imported(game), folder.path("p.sandtable")));
        const ProcessResult ran =
            sandtable(folder, "export p.sandtable --format perimeter-mod -o out " + settings);
        EXPECT_EQ(ran.exitCode, 0) << ran.err;
        return folder.read("out/Scripts/AttributeLibraryExtra").simplified().toStdString();
    }

    /// The tank with a turret's nodes, whose pitch nodes have those attributes.
    [[nodiscard]] Project tankWith(const QByteArray& pitch,
                                   const QByteArray& logicPlace = "0 1.4 1.3") const {
        return projectOf("<model name='m' up='+y' facing='+z' file='" +
                         folder.write("tank.gltf", crudeTank()).toUtf8() +
                         "'>"
                         "<node name='group bashnia' position='0 1 0.5'/><node name='group dulo' "
                         "parent='group bashnia' position='0 1.4 1.3' " +
                         pitch +
                         "/>"
                         "<node name='logic bashnia' position='0 1 0.5'/><node name='logic dulo' "
                         "parent='logic bashnia' position='" +
                         logicPlace + "' " + pitch +
                         "/>"
                         "<node name='logic a' parent='logic dulo' position='0 1.4 3'/></model>"
                         "<chainSet name='S' model='m' entry='SOLDIER' yawNode='group bashnia' "
                         "pitchNode='group dulo' logicYawNode='bashnia' "
                         "logicPitchNode='dulo' targetingNode='a'/>");
    }

    static glm::vec3 shotAt(const Project& project, glm::vec3 target) {
        const ChainSet& set = *project.all<ChainSet>()[0];
        const TurretAiming& aiming = pluginBehaviour<TurretAiming>();
        const LineOfFire line =
            aiming
                .lineOfFire(aiming.aimed(atRest(battleOf(project)->models.begin()->second->model),
                                         set, target),
                            set)
                .value();
        return line.origin + line.direction * glm::distance(line.origin, target);
    }

    static Diagnostics problemsIn(const Project& project) {
        return formats().gameProblemsOf(*battleOf(project));
    }

    Scratch folder;
    QString game = mockPerimeter(folder);
};

TEST_F(NewUnit, TheFormsFieldsAreSplicedIntoTheEntry) {
    const std::string text = libraryWith("--set chainSet/LASER_CANNON/boundRadius=12.5 --set "
                                         "chainSet/LASER_CANNON/logicPitchNode=gun "
                                         "--set chainSet/LASER_CANNON/needsCharge=false --set "
                                         "chainSet/LASER_CANNON/ignoresField=true "
                                         "--set chainSet/SOLDIER/yawNode=head");
    EXPECT_THAT(text, HasSubstr("boundRadius = 12.5;"));
    EXPECT_THAT(text, HasSubstr("flags = WEAPON_IGNORE_FIELD;"));
    EXPECT_THAT(text, HasSubstr(R"(logicObjectName = { 2; "bashnia", "gun" };)"));
    EXPECT_THAT(text, HasSubstr(R"(controllerSetup = { objectName = { 2; "head", "" }; };)"));
    EXPECT_EQ(valueOfField(*imported(folder.path("out")).all<ChainSet>().at(0), "yawNode"), "head");
}

TEST_F(NewUnit, ACloneTakesItsOriginalsOtherFieldsUnderItsOwnId) {
    const std::string text = libraryWith("--set chainSet/SOLDIER/copyOf=LASER_CANNON");
    EXPECT_THAT(text, HasSubstr("attributeID = UNIT_ATTRIBUTE_SOLDIER;"));
    EXPECT_THAT(text, HasSubstr("price = 77;"));
    EXPECT_THAT(text, HasSubstr("WEAPON_NEED_CHARGE"));
    EXPECT_THAT(text, Not(HasSubstr("LASER_CANNON")));
}

TEST_F(NewUnit, ABarrelRisesOnlyOnceItsNodeIsTurnedRound) {
    const glm::vec3 target(8, 6, -3);
    EXPECT_LT(glm::distance(shotAt(tankWith("turn='0 180 0'"), target), target), 0.02F);
    EXPECT_LT(glm::distance(shotAt(tankWith("turn='0 0 180'"), target), target), 0.02F);
    EXPECT_TRUE(problemsIn(tankWith("turn='0 180 0'")).empty());

    Project project = tankWith("");
    EXPECT_LT(shotAt(project, target).y, 0);
    const Diagnostics problems = problemsIn(project);
    ASSERT_EQ(problems.size(), 2U);
    std::ranges::for_each(problems, [&](const Diagnostic& each) { applyFix(project, each); });
    EXPECT_LT(glm::distance(shotAt(project, target), target), 0.02F);
}

TEST_F(NewUnit, TwinsThatStandApartAreAProblem) {
    Project project = tankWith("turn='0 180 0'", "0 1.6 1.3");
    const Diagnostics problems = problemsIn(project);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].message.toStdString(), HasSubstr("stand apart"));
    applyFix(project, problems[0]);
    EXPECT_TRUE(problemsIn(project).empty());
}

TEST_F(NewUnit, AModelCarriesItsKeysLightsEffectsAndEachRacesTexture) {
    for (const auto& [name, color] :
         {std::pair("own", 0xFF0000), {"empire", 0x0000FF}, {"normal", 0x8040FF}}) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(QColor(color));
        folder.write(name + QString(".tga"), encodeTga(image));
    }
    folder.write("tank.gltf", crudeTank());
    folder.write(
        "p.sandtable",
        projectText(
            "<model name='tank' file='tank.gltf'><material name='Material.0' texture='own.tga' "
            "normalMap='normal.tga'><skin name='Empire' file='empire.tga'/></material>"
            "<node name='omni' position='0 1.4 3.4' light='#00ff00' radius='2'/><node "
            "name='effect: guns smoke' position='0 1 0'/>"
            "<clip name='fire' frames='10' fps='10'><key name='omni' light='#000000'/><key "
            "name='omni' frame='10' light='#ff0000'/>"
            "<key name='Cube' opacity='1' offset='0 0 0'/><key name='Cube' frame='10' opacity='0' "
            "offset='1 0.5 0'/>"
            "<key name='effect: guns smoke' shown='false'/><key name='effect: guns smoke' "
            "frame='5' shown='true'/></clip></model>"
            "<chainSet name='SOLDIER' model='tank'/>"));
    mockPerimeter(folder);
    const ProcessResult ran = sandtable(
        folder, "export p.sandtable --format perimeter-mod -o game/mods/mod --option textures=png");
    ASSERT_EQ(ran.exitCode, 0) << ran.err;
    const QString main = folder.path("game/mods/mod/Resource/Models/Main/");
    EXPECT_EQ(readImage(main + "Empire/tank_0_skin.png").value().pixel(0, 0), qRgb(0, 0, 255));
    EXPECT_EQ(readImage(main + "Textures/tank_0_skin.png").value().pixel(0, 0), qRgb(255, 0, 0));
    EXPECT_EQ(readImage(main + "Textures/tank_0_normal.png").value().pixel(0, 0),
              qRgb(0x80, 0xFF - 0x40, 0xFF));
    EXPECT_TRUE(readImage(main + "Textures/tank_0_bump.png"));

    const AssemblyPtr again = assembled(main + "tank.m3d");
    EXPECT_EQ(problemsOf(again), "");
    const Model& model = *again->model;
    const PosedModel pose = poseModel(again->model, {&model.clips.at(0), 0.4F});
    EXPECT_EQ(model.glows.at(0).halfSize, 2);
    EXPECT_NEAR(pose.glows.at(0).r, 0.4, 1e-4);
    EXPECT_NEAR(pose.meshes.at(0).alpha, 0.6, 1e-4);
    EXPECT_LT(glm::distance(pose.meshes[0].uv[2], {-0.4, 0.2, 1}), 1e-4F);
    const int effect = model.findNode("effect: guns smoke").value();
    EXPECT_FALSE(shownNodes(model, model.clips[0], 0.4F)[effect]);
    EXPECT_TRUE(shownNodes(model, model.clips[0], 0.6F)[effect]);
}

} // namespace
} // namespace sandtable
