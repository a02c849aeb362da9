#include "model/animation/posed_model.h"
#include "model/battle/curve_rig.h"
#include "model/core/record_tree.h"
#include "model/curves/mechanism_pose.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/formats/write_plan.h"
#include "model/presentation/unit_pose.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/gem.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/program.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>

#include <QJsonArray>

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::Not;

WritePlan writtenBack(const Project& project) {
    WritePlan plan =
        planWriteBack(formatNamed("gem"), project, {}, battleOf(project).get()).value();
    EXPECT_TRUE(plan.checkNoConflict());
    EXPECT_TRUE(plan.carryOut());
    return plan;
}

/// A cart whose gun is 1 m long and has its axis to the right, and whose wheel has its axis to the
/// left.
struct GemVehicle : testing::Test {
    GemVehicle() {
        folder.write(
            "resource/properties/cart.ext",
            "{mass 500}{Chassis \"wheel\" {Locomotion {TurnTime 20}}}(define \"armor_light\")");
        folder.write("resource/entity/common/mat.mtl", "{material simple}");
        folder.write("resource/entity/x/common/mat.mtl", "{material simple}");
        folder.write("resource/entity/cart/a.ply", trianglePly());
        folder.write("resource/entity/cart/cart.mdl",
                     modelText(R"({parameters "Wheelradius=0.5;"} {VolumeView "a.ply"}
            {bone revolute "turret" {speed 0.01} {Position 0 0 20} {bone revolute "gun_rot" {limits -5 10} {Orientation 1 0 0 0 0 1 0 -1 0}
                {bone "foresight1" {Position 20 0 0}}}}
            {bone revolute "wheell1" {Matrix34 1 0 0 0 0 -1 0 1 0 0 20 10}})"));
        folder.write("resource/entity/x/cart_xx/cart_xx.def", "{game_entity}");
        folder.write("resource/entity/x/cart_xx/cart_xx.mdl", modelText("{VolumeView \"a.ply\"}"));
        folder.write("resource/entity/x/cart_xx/a.ply", trianglePly());
    }

    /// Returns the battle of one unit that Make Unit has made from the definition, and a stand-in.
    [[nodiscard]] BattlePtr battleWith(const QString& path, const QByteArray& more = {}) const {
        EXPECT_EQ(sandtable(folder, "import " + path + " --into p.sandtable --unit").exitCode, 0);
        folder.edit("p.sandtable", "</sandtable>",
                    "<team name='Red'/><team name='Blue'/>" +
                        soldier("Red", 0, 0,
                                "unit='" + QFileInfo(path).baseName().toUtf8() + "' heading='0'") +
                        more + "</sandtable>");
        return battleOf(openProject(folder.path("p.sandtable")).value().project);
    }

    /// Returns a node's matrix while the unit's signals have these values.
    static glm::mat4 nodeWith(const Battle& battle, const QString& node,
                              std::map<UnitSignal, float> values) {
        const CurveRig& rig = *battle.batches.at(0).appearance.curves;
        std::vector<CurveState> states;
        for (const CurveRig::SignalBinding& binding : rig.signalBindings) {
            states.push_back(
                {.x = glm::vec3(values[binding.inputs[0].source] * binding.inputs[0].scale +
                                binding.inputs[0].offset)});
        }
        return poseModel(rig.mechanism, 0, states)
            .nodes.at(rig.mechanism.models[0]->findNode(node).value());
    }

    Scratch folder;
    const QString file = "resource/entity/cart/cart.def";
    const QByteArray text = "{game_entity\r\n\t(include "
                            "\"/properties/cart.ext\")\r\n\t(\"armor_light\" body(30 20))\r\n"
                            "\t{Chassis\r\n\t\t{Locomotion\r\n\t\t\t{maxspeed   36} ; "
                            "km/h\r\n\t\t\t{StartTime 5}\r\n\t\t}\r\n\t}\r\n}\r\n";
    const QString definition = folder.write(file, text);
};

TEST_F(GemVehicle, OpensAsAVehicleAndIsDescribedAsOne) {
    EXPECT_TRUE(imported(definition).all<Part>().empty());
    const QJsonObject facts = sandtable(folder, "info --json " + file).json();
    EXPECT_EQ(facts["kind"].toString(), "vehicle");
    EXPECT_EQ(facts["mass"].toDouble(), 500);
    EXPECT_EQ(facts["maxSpeed"].toDouble(), 36);
    EXPECT_NEAR(facts["turretSpeed"].toDouble(), 28.6, 0.06);
    EXPECT_FALSE(facts.contains("frames"));
}

TEST_F(GemVehicle, MakeUnitTakesItsSpeedsGunAndWheels) {
    const BattlePtr battle = battleWith(file);
    const Record& unit = at(*battle->project, "unit/cart");
    for (const auto& [key, value] : {std::pair("speed", "10"),
                                     {"acceleration", "2"},
                                     {"turnRate", "18"},
                                     {"mass", "500"},
                                     {"turretRate", "28.65"},
                                     {"muzzle", "foresight1"}}) {
        EXPECT_EQ(valueOfField(unit, key), value);
    }
    // The gun rises no further than 10°, and 90° of yaw is to the left, along +X.
    const glm::vec3 muzzle =
        nodeWith(*battle, "foresight1", {{UnitSignal::AimYaw, 90}, {UnitSignal::AimPitch, 40}})[3];
    EXPECT_LT(glm::distance(muzzle, glm::vec3(0.98481, 1.17365, 0)), 1e-4);
    // After a quarter of a turn, what was the wheel's front is at the bottom.
    const glm::vec3 front =
        nodeWith(*battle, "wheell1", {{UnitSignal::Distance, 0.5F * glm::half_pi<float>()}})[0];
    EXPECT_LT(glm::distance(glm::normalize(front), glm::vec3(0, -1, 0)), 1e-3);
}

TEST_F(GemVehicle, ItsHulkTakesItsPlaceWhenItDies) {
    const BattlePtr battle = battleWith(
        file, soldier("Blue", 0, 9, "static='true' health='9999' damage='999' spread='0'"));
    const auto shownOn = [&](int number) {
        const Frame frame = frameAt(battle, number);
        const PosedModel posed = UnitPose(*battle, frame, 0).posedModel();
        return std::pair(posed.meshes.at(0).isShown, posed.meshes.at(1).isShown);
    };
    EXPECT_EQ(shownOn(0), std::pair(true, false));
    EXPECT_EQ(shownOn(200), std::pair(false, true));
}

TEST_F(GemVehicle, ItsSettingsAreWrittenBackANumberAtATime) {
    Project project = imported(definition);
    EXPECT_TRUE(writtenBack(project).files.empty());
    for (const auto& [key, value] : {std::pair("maxSpeed", "42.5"),
                                     {"mass", "900"},
                                     {"turnTime", "8"},
                                     {"turretSpeed", "57.2958"},
                                     {"armor", "armor_light body(45 20)"}}) {
        project = with(project, QString("model/cart/") + key, value);
    }
    writtenBack(project);
    EXPECT_EQ(folder.read(file).toStdString(),
              QByteArray(text)
                  .replace("36", "42.5")
                  .replace("(30", "(45")
                  .replace("5}\r\n\t\t}\r\n\t}\r\n",
                           "5}\r\n\t\t\t{TurnTime 8}\r\n\t\t}\r\n\t}\r\n\t{mass 900}\r\n\t{bone "
                           "\"turret\" {speed 0.02}}\r\n")
                  .toStdString());
}

TEST_F(GemVehicle, TheSampleTankAimsAsTheSpecificationSaysAndRoundTrips) {
    const QString tanks = sampleGem("resource/entity/-vehicle/tank_light");
    if (tanks.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    const glm::vec3 muzzle = nodeWith(*battleWith(tanks + "/7tp/7tp.def"), "foresight1",
                                      {{UnitSignal::AimYaw, 90}, {UnitSignal::AimPitch, 30}})[3];
    EXPECT_LT(glm::distance(muzzle * 20.0F, glm::vec3(36.980, 38.546, 0.791)), 0.008);
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format gem -o out").exitCode, 0);
    EXPECT_TRUE(filesUnder(folder.path("out")) == filesUnder(tanks));
}

struct GemMod : testing::Test, Mill {
    [[nodiscard]] ProcessResult install(const QString& more) const {
        return sandtable(folder,
                         "install Resource/entity/mill/mill.def --format gem --game game " + more);
    }

    QString game = mockGem(folder);
};

TEST_F(GemMod, AnInstallIsAModInWhichAnEntityKeepsItsPlace) {
    ASSERT_EQ(install("--name old_mill").exitCode, 0);
    EXPECT_EQ(
        folder.read("game/mods/old_mill/mod.info").simplified(),
        R"({Mod {Name "old_mill"} {Desc "old_mill"} {MinGameVersion "3.260"} {MaxGameVersion "3.265"} })");
    EXPECT_EQ(folder.read("game/mods/old_mill/resource/entity/mill/mill_wall/mill_wall.def"), wall);
    // The game lacks this include, so the mod brings it.
    EXPECT_EQ(folder.read("game/mods/old_mill/resource/properties/Base.inc"),
              folder.read("Resource/properties/Base.inc"));
    EXPECT_FALSE(QFileInfo::exists(game + "/resource/entity/mill"));
    EXPECT_THAT(sandtable(folder, "check game/mods/old_mill").out, Not(HasSubstr("mod.info")));
}

TEST_F(GemMod, GatesOfHellGetsNoVersionsAndNoNameThatItWouldSkip) {
    EXPECT_THAT(install("--name old-mill --option game=goh").err, HasSubstr("passes over"));
    ASSERT_EQ(install("--name mill --option game=goh").exitCode, 0);
    EXPECT_THAT(folder.read("game/mods/mill/mod.info").toStdString(), Not(HasSubstr("Version")));
    folder.write("game/mods/mill/mod.info", "{Mod {Name \"Mine\"}}");
    ASSERT_EQ(install("--name mill").exitCode, 0);
    EXPECT_EQ(folder.read("game/mods/mill/mod.info"), "{Mod {Name \"Mine\"}}");
}

TEST_F(GemMod, WriteBackTakesNewAndRenamedParts) {
    Project project = imported(folder.path("Resource/entity/mill/mill.def"));
    ASSERT_TRUE(renameRecord(project, at(project, "part/mill_wall").id, "mill_side"));
    for (const RecordPtr& record : projectOf("<model name='h' file='" + QByteArray(ownHouse) +
                                             "'/><part name='mill_top' model='h'/>")
                                       .children) {
        if (!record->name.isEmpty()) {
            addRecord(project, *record);
        }
    }
    changeRecord(project, at(project, "structure/mill/slot/r").children.at(0)->id,
                 [](Record& own) { static_cast<Variant&>(own).part.set({"mill_top"}); });
    writtenBack(project);
    EXPECT_EQ(folder.read("Resource/entity/mill/mill_side/mill_side.def"), wall);
    EXPECT_EQ(folder.read("Resource/entity/mill/mill_wall/mill_wall.def"), wall);
    const Project again = imported(folder.path("Resource/entity/mill/mill.def"));
    EXPECT_EQ(valueOfField(at(again, "part/mill_side"), "model"), "wall");
    EXPECT_EQ(valueOfField(at(again, "part/mill_top"), "model"), "mill_top");
    // A later change to the new part replaces the files that Write Back wrote.
    writtenBack(with(project, "part/mill_top/mass", "77"));
    EXPECT_THAT(folder.read("Resource/entity/mill/mill_top/mill_top.def").toStdString(),
                HasSubstr("{mass 77}"));
}

TEST_F(GemMod, WriteBackWarnsOfANewPartThatTheGameCannotDraw) {
    Project project = imported(folder.path("Resource/entity/mill/mill.def"));
    addRecord(project, at(projectOf("<part name='mill_top'/>"), "part/mill_top"));
    changeRecord(project, at(project, "structure/mill/slot/r").children.at(0)->id,
                 [](Record& own) { static_cast<Variant&>(own).part.set({"mill_top"}); });
    EXPECT_THAT(writtenBack(project).files.back().rewrite.warnings.join(' ').toStdString(),
                HasSubstr("mill_top has no model"));
}

TEST_F(GemMod, WriteBackTakesARenamedPartThatWasOpenedAlone) {
    Project project = imported(folder.path("Resource/entity/mill/mill_wall/mill_wall.def"));
    ASSERT_TRUE(renameRecord(project, at(project, "part/mill_wall").id, "mill_side"));
    writtenBack(project);
    EXPECT_EQ(folder.read("Resource/entity/mill/mill_side/mill_side.def"), wall);
}

TEST_F(GemMod, ProblemsOfAFolderAreGroupedByCause) {
    for (const QByteArray name : {"barn", "shed", "well", "sty"}) {
        folder.write("mod/resource/entity/" + name + '/' + name + ".def",
                     "{game_entity\n(include \"/properties/" + name + ".inc\")}");
    }
    folder.write("mod/resource/entity/other/Barn.def", "{game_entity\n{mass");
    folder.write("mod/mod.info", "{Mod {MinGameVersion \"3.260\"}}");
    const ProcessResult ran = sandtable(folder, "check mod --json");
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_EQ(ran.json()["files"].toInt(), 5);
    QStringList causes;
    for (const QJsonValue cause : ran.json()["causes"].toArray()) {
        causes << QString("%1 %2 %3")
                      .arg(cause["severity"].toString())
                      .arg(cause["count"].toInt())
                      .arg(cause["cause"].toString());
    }
    EXPECT_THAT(causes.join('\n').toStdString(),
                MatchesPattern("error 1 .*\nwarning 4 the include … was not found.*\nwarning 1 "
                               ".*MaxGameVersion.*\nwarning 1 .*clashes.*"));
    EXPECT_EQ(ran.json()["problems"].toArray().size(), 7);
    EXPECT_THAT(sandtable(folder, "check mod").out, HasSubstr("and 1 more"));
}

TEST_F(GemMod, OnlyHoldsAndVariantsThatAreWrongAreWarnedOf) {
    folder.copyData("cases/games/gem-mutual-holds");
    EXPECT_THAT(sandtable(folder, "check resource/entity/arch/arch.def").err,
                Not(HasSubstr("hold each other up")));
    // The game's own variant lacks the wall's corner, which the roof shares.
    put("mill_roof/mill_roof.mdl", modelText("{VolumeView \"../mill_wall/wall.ply\"}"));
    put("mill.mdl", modelText(R"({bone "w"} {bone "r"})"));
    put("stock_wall/stock_wall.def", "{game_entity}");
    put("stock_wall/stock_wall.mdl",
        modelText(R"({bone "b" {Position 0 0 50} {VolumeView "../mill_wall/wall.ply"}})"));
    EXPECT_THAT(sandtable(folder, "check Resource/entity/mill/mill.def").err,
                Not(HasSubstr("seams")));
    EXPECT_THAT(sandtable(folder, "export Resource/entity/mill/mill.def --format gem -o out --set "
                                  "part/stock_wall/original=")
                    .err,
                HasSubstr("seams"));
}

} // namespace
} // namespace sandtable
