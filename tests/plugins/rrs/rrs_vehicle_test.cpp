#include "model/curves/vehicle_files.h"
#include "model/document/edits.h"
#include "model/formats/write_plan.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The crude locomotive, with its two wheelsets on one signal and its needle on the next.
struct RrsVehicle : testing::Test {
    [[nodiscard]] Project projectWith(const QByteArray& attributes, const QByteArray& inSet = {},
                                      const QByteArray& inModel = {}) const {
        const QByteArray wheel = "signal='1' duration='10' axis='1 0 0' infinity='true'>" +
                                 keysOf("0 0, 1 360") + "</curve>";
        return projectOf("<model name='m' up='+y' facing='+z' file='" + model.toUtf8() +
                         "'><split name='Cylinder'/>" + inModel +
                         "</model>"
                         "<curveSet name='v.1' model='m' " +
                         attributes + "><curve name='Cylinder-1' " + wheel +
                         "<curve name='Cylinder-2' " + wheel +
                         "<curve name='Plane.003' signal='2' duration='5'>" + keysOf("0 0, 1 90") +
                         "</curve>" + inSet + "</curveSet>");
    }

    std::string install(const Project& project) const {
        EXPECT_TRUE(saveProject(project, folder.path("p.sandtable")));
        const ProcessResult ran =
            sandtable(folder, "install p.sandtable --format rrs-addon --game game");
        EXPECT_EQ(ran.exitCode, 0) << ran.err;
        return ran.err;
    }

    [[nodiscard]] std::string text(const QString& path) const {
        return folder.read("game/" + path).simplified().replace("> <", "><").toStdString();
    }

    static std::optional<Diagnostic> problemSaying(const Project& project, const QString& words) {
        const Diagnostics all = formats().gameProblemsOf(*battleOf(project));
        const auto found = std::ranges::find_if(
            all, [&](const Diagnostic& each) { return each.message.contains(words); });
        return found == all.end() ? std::nullopt : std::optional(*found);
    }

    static Project bound(Project project) {
        applyFix(project, problemSaying(project, "turns wheels").value());
        return project;
    }

    static QString signalOf(const Project& project, const QString& curve) {
        return valueOfField(at(project, "curveSet/v.1/curve/" + curve), "signal");
    }

    Scratch folder;
    QString game = mockRrs(folder);
    QString model = folder.write("loco.gltf", crudeLocomotive());
    QByteArray shunter = "config='" + game.toUtf8() + "/cfg/vehicles/shunter/shunter-1.xml' ";
};

TEST_F(RrsVehicle, AWagonGetsATrainBehindALocomotiveAndAnAxleForEachWheelset) {
    const Project project = bound(projectWith("module='freightcar' title='Мой &amp; твой'"));
    EXPECT_EQ(signalOf(project, "Cylinder-1") + signalOf(project, "Cylinder-2"), "12");
    EXPECT_GT(signalOf(project, "Plane.003").toInt(), 8);
    EXPECT_FALSE(problemSaying(project, "turns wheels"));
    install(project);
    EXPECT_THAT(
        text("cfg/trains/v_1-train.xml"),
        MatchesPattern(
            ".*<Title>&#1052;.* &amp; .*<Module>ep1m<.*<Module>freightcar</Module>"
            "<ModuleConfigDir>v.1</ModuleConfigDir><ModuleConfig>v.1</ModuleConfig>.*<Count>1<.*"));
    EXPECT_THAT(text("cfg/vehicles/v.1/v.1.xml"), HasSubstr("<NumAxis>2<"));
    EXPECT_FALSE(QFileInfo::exists(game + "/cfg/vehicles/v.1/v.1-wheels.cpp"));
    EXPECT_THAT(sandtable(folder, "check game").out, Not(HasSubstr("train")));
}

TEST_F(RrsVehicle, ALegacyVl60HasSixAxlesFromSignal194) {
    const Project project = bound(projectWith(shunter + "engine='legacy' module='vl60k'"));
    EXPECT_EQ(signalOf(project, "Cylinder-2"), "195");
    EXPECT_EQ(signalOf(project, "Plane.003"), "2");
    install(project);
    EXPECT_THAT(text("cfg/vehicles/shunter/v.1.xml"), HasSubstr("<NumAxis>6<"));
    EXPECT_THAT(text("cfg/trains/v_1-train.xml"),
                HasSubstr("</Common><Vehicle><ModuleDir>vl60k</ModuleDir><Module>vl60k</"
                          "Module><ModuleConfigDir>shunter<"));
}

TEST_F(RrsVehicle, ACloneRunsOnTheModuleOfItsConfigsTrain) {
    folder.write("game/cfg/trains/a.xml",
                 "<Config><Vehicle><Module>tem2</Module><ModuleConfig>shunter-1</"
                 "ModuleConfig><Count>1</Count></Vehicle></Config>");
    install(projectWith(shunter));
    EXPECT_THAT(text("cfg/trains/v_1-train.xml"), HasSubstr("<Module>tem2<"));
}

TEST_F(RrsVehicle, CurrentGetsTheEyeOfEachCabInACabine) {
    install(projectWith(shunter + "driver='1 4 3' secondDriver='-1 -5 3'"));
    EXPECT_THAT(
        text("cfg/vehicles/shunter/v.1.xml"),
        HasSubstr(
            "</Vehicle><Cabine><DriverPos>1.0 4.0 "
            "3.0</DriverPos><DriverDir>0.0</DriverDir></Cabine>"
            "<Cabine><DriverPos>-1.0 -5.0 3.0</DriverPos><DriverDir>180.0</DriverDir></Cabine>"));
}

TEST_F(RrsVehicle, TheSecondCabMirrorsTheFirstAndControlsFollowARename) {
    const QByteArray controls =
        "<Config><Control><ObjectName>ube</ObjectName></Control><Control><ObjectNameCab2>Other</"
        "ObjectNameCab2></Control></Config>";
    folder.write("game/cfg/vehicles/shunter/cab.xml", controls);
    folder.edit("game/cfg/vehicles/shunter/shunter-1.xml", "</Config>",
                "<Cabine><DriverPos>0 9 "
                "3</DriverPos><IOControllerConfig>cab</IOControllerConfig></"
                "Cabine><Cabine><DriverPos>0 -9 3</DriverPos></Cabine></Config>");
    for (const QByteArray name : {"Body", "Hull"}) {
        install(
            projectWith(shunter + "driver='1 4 3'", {}, "<rename name='Cube' to='" + name + "'/>"));
        EXPECT_EQ(folder.read("game/cfg/vehicles/shunter/cab-for-v.1.xml"),
                  QByteArray(controls).replace("ube", name));
    }
    EXPECT_THAT(text("cfg/vehicles/shunter/v.1.xml"),
                HasSubstr("<IOControllerConfig>cab-for-v.1</IOControllerConfig></"
                          "Cabine><Cabine><DriverPos>-1.0 -4.0 3.0<"));
    EXPECT_EQ(folder.read("game/cfg/vehicles/shunter/cab.xml"), controls);
    install(projectWith(shunter + "driver='1 4 3'"));
    EXPECT_THAT(text("cfg/vehicles/shunter/v.1.xml"), HasSubstr("<IOControllerConfig>cab<"));
}

TEST_F(RrsVehicle, AVehicleWithACyrillicNameIsFoundInItsTrain) {
    install(projectWith("module='freightcar' vehicle='ВЛ60'"));
    EXPECT_THAT(sandtable(folder, "check game").out, Not(HasSubstr("train")));
}

TEST_F(RrsVehicle, AWagonWithoutWheelsKeepsItsConfigsAxles) {
    folder.write("game/cfg/vehicles/w/w.xml",
                 "<Config><Vehicle><NumAxis>8</NumAxis></Vehicle></Config>");
    install(projectOf("<model name='m' file='" + model.toUtf8() +
                      "'/><curveSet name='x' model='m' module='freightcar' config='" +
                      game.toUtf8() + "/cfg/vehicles/w/w.xml'/>"));
    EXPECT_THAT(text("cfg/vehicles/w/x.xml"), HasSubstr("<NumAxis>8<"));
}

TEST_F(RrsVehicle, ALightCurveGetsASpotLightOfItsName) {
    install(projectWith(
        "", "<curve name='Beam' type='light' signal='7' outerAngle='30' maxIntensity='900'/>",
        "<node name='Beam' position='0 2 4'/>"));
    const QJsonValue light = QJsonDocument::fromJson(folder.read(
        "game/data/models/v.1/m.gltf"))["extensions"]["KHR_lights_punctual"]["lights"][0];
    EXPECT_EQ(light["name"].toString() + ' ' + light["type"].toString(), "Beam spot");
    EXPECT_NEAR(light["spot"]["outerConeAngle"].toDouble(), 0.5236, 1e-4);
}

TEST_F(RrsVehicle, UnderLegacyOnlyClipsWithACurveAreWritten) {
    const QByteArray clip = "<clip name='c'><key name='Cube' frame='0' move='0 0 0'/><key "
                            "name='Cube' frame='9' move='0 1 0'/></clip>";
    EXPECT_THAT(install(projectWith("engine='legacy'", {}, clip)),
                HasSubstr("no curve plays the clips of Cube"));
    EXPECT_THAT(text("data/models/v.1/m.osgt"), Not(HasSubstr("AnimationPath")));
    install(projectWith("engine='legacy'", "<curve name='Cube' type='model' signal='9'/>", clip));
    EXPECT_THAT(text("data/models/v.1/m.osgt"), HasSubstr("AnimationPath"));
}

TEST_F(RrsVehicle, CurvesAndSignalsAreComparedWithTheHeader) {
    Project project = projectWith(
        "header='" + folder.write("s.h", "enum { WHEEL = 1, PLANE_003 = 40, DOOR };").toUtf8() +
            "'",
        "<curve name='Cube' signal='77'/><signal number='41' name='Horn'/>");
    EXPECT_TRUE(problemSaying(project, "has no signal 77"));
    EXPECT_TRUE(problemSaying(project, "calls signal 41 \"DOOR\""));
    applyFix(project, problemSaying(project, "PLANE_003 as signal 40").value());
    EXPECT_EQ(signalOf(project, "Plane.003"), "40");
}

TEST_F(RrsVehicle, WriteBackPutsTheLiveryAndTheEyeIntoTheConfig) {
    folder.copyData("cases/games/rrs-livery");
    const QString config = "cfg/vehicles/v/v.xml";
    const QByteArray before = folder.read(config);
    Project project = imported(folder.path(config));
    const auto planOf = [&] {
        return planWriteBack(formatNamed("rrs"), *project.all<CurveSet>().at(0), {},
                             battleOf(project).get())
            .value();
    };
    EXPECT_TRUE(planOf().files.empty());
    const QStringList liveries = pluginBehaviour<VehicleFiles>().liveriesOf(
        *project.all<ModelRecord>().at(0), *battleOf(project)->models.begin()->second->model);
    ASSERT_EQ(liveries, (QStringList{folder.path("data/models/v/blue"),
                                     folder.path("data/models/v/images")}));

    project = with(with(project, "model/body/textures", liveries[1]), "curveSet/v/driver", "1 2 3");
    const WritePlan plan = planOf();
    ASSERT_TRUE(plan.carryOut());
    EXPECT_EQ(folder.read(config).simplified().replace(" ", "").replace(
                  "<DriverPos>1.02.03.0</DriverPos>", ""),
              QByteArray(before).simplified().replace(" ", "").replace("v/blue", "v/images"));
    EXPECT_TRUE(folder.read(config).contains("<DriverPos>1.0 2.0 3.0<"));
    plan.files.at(0).rewrite.renew(project);
    EXPECT_TRUE(planOf().files.empty());
}

TEST_F(RrsVehicle, AFoldersTrainsAreChecked) {
    folder.copyData("cases/games/rrs-livery");
    folder.write("cfg/trains/v.2.xml", "<Config>\n<Vehicle><Module>m</Module><ModuleConfig>other</"
                                       "ModuleConfig></Vehicle></Config>");
    const std::string report = sandtable(folder, "check .").out;
    EXPECT_THAT(report, HasSubstr("v.2.xml:2: warning: the section has no Count"));
    EXPECT_THAT(report, HasSubstr("at its first dot"));
    EXPECT_THAT(report, HasSubstr("v.xml: warning: no train"));
    EXPECT_EQ(sandtable(folder, "info --json cfg/vehicles/v/v.xml").json()["kind"].toString(),
              "vehicle");
}

} // namespace
} // namespace sandtable
