#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::Not;

class RrsInstall : public testing::Test {
protected:
    ProcessResult importCase(const QString& name) const {
        folder.copyData("cases/games/" + name);
        return sandtable(folder, "import " + config + " --into p.sandtable");
    }

    [[nodiscard]] ProcessResult install(const QString& more = {}) const {
        return sandtable(folder, "install p.sandtable --format rrs-addon --game . " + more);
    }

    Scratch folder;
    const QString config = "cfg/vehicles/v/v.xml";
};

TEST_F(RrsInstall, AMissingBodyStaysTheBody) {
    const QString warnings = QString::fromStdString(importCase("rrs-missing-body").err);
    EXPECT_EQ(warnings.count('\n'), 1) << warnings.toStdString();
    EXPECT_TRUE(warnings.contains("body.osgt"));
    const QByteArray before = folder.read(config);
    EXPECT_EQ(install().exitCode, 0);
    EXPECT_EQ(folder.read(config), before);
}

TEST_F(RrsInstall, ALiveryIsShownAndItsTexturesKeepTheirNames) {
    importCase("rrs-livery");
    const BattlePtr battle = battleOf(imported(folder.path(config)));
    EXPECT_EQ(battle->models.begin()->second->model->textures.at(0).image.pixelColor(0, 0),
              QColor(Qt::blue));

    const ProcessResult ran = install("--set model/body/height=5");
    EXPECT_THAT(ran.out, ContainsPattern("add data/models/v/.*/paint\\.tga"));
    EXPECT_THAT(folder.read("data/models/v/body-fixed.osgt").toStdString(),
                HasSubstr("/paint.tga"));
    EXPECT_THAT(folder.read(config).toStdString(), HasSubstr("<ExtTexturesDir>v/blue<"));
}

TEST_F(RrsInstall, ARenamedCurvesFileIsRemovedAndRevertBringsItBack) {
    importCase("rrs-livery");
    folder.write("data/animations/v/theirs.xml", "<Config/>");
    const auto before = filesUnder(folder.path("data"));
    QByteArray name = "needle";
    for (const char* next : {"hand", "pointer"}) {
        folder.edit("p.sandtable", "name=\"" + name, QByteArray("name=\"") + next);
        EXPECT_THAT(install().out, HasSubstr("remove data/animations/v/" + name.toStdString()));
        name = next;
    }
    EXPECT_EQ(QDir(folder.path("data/animations/v")).entryList(QDir::Files),
              (QStringList{"pointer.xml", "theirs.xml"}));
    sandtable(folder, "revert .");
    sandtable(folder, "revert .");
    EXPECT_EQ(filesUnder(folder.path("data")), before);
}

TEST_F(RrsInstall, AfterARevertTheProjectsEarlierChangeIsStillToldFromAHandEdit) {
    importCase("rrs-livery");
    const QString needle = "data/animations/v/needle.xml";
    const QByteArray edited = folder.read(needle) + "<!-- theirs -->\n";
    folder.write(needle, edited);
    for (const char* signal : {"8", "9"}) {
        ASSERT_EQ(install(QString("--set curveSet/v/curve/needle/signal=") + signal).exitCode, 0);
    }
    ASSERT_EQ(sandtable(folder, "revert .").exitCode, 0);
    EXPECT_EQ(install().exitCode, 0);
    EXPECT_EQ(folder.read(needle), edited);
}

TEST_F(RrsInstall, ACloneDropsItsDonorsCabLiveryAndRotation) {
    folder.write("loco.gltf", crudeLocomotive());
    for (const auto& [engine, donor] : std::map<QByteArray, QByteArray>{
             {"legacy", "<ExtModelName>donor/b.osgt</ExtModelName><ExtTexturesDir>donor/t"
                        "</ExtTexturesDir><CabineModel>donor/c.osgt</CabineModel></Vehicle>"},
             {"current",
              "</Vehicle><Model><ModelName>donor/b.gltf</ModelName><ModelRotate>0 0 90"
              "</ModelRotate></Model><Model><ModelName>donor/c.gltf</ModelName></Model>"}}) {
        folder.write(config, "<Config><Vehicle><EmptyMass>9</EmptyMass>" + donor + "</Config>");
        folder.write("p.sandtable",
                     projectText("<model name='body' file='loco.gltf'/><curveSet name='mine' "
                                 "model='body' config='" +
                                 config.toUtf8() + "' vehicle='" + engine + "' engine='" + engine +
                                 "'/>"));
        ASSERT_EQ(install().exitCode, 0);
        EXPECT_THAT(folder.read("cfg/vehicles/v/" + engine + ".xml").toStdString(),
                    testing::AllOf(HasSubstr("<EmptyMass>9<"), Not(HasSubstr("donor")),
                                   Not(HasSubstr("ModelRotate"))));
    }
}

TEST_F(RrsInstall, ANameThatWindowsCannotHoldIsAProblemAndIsNotWritten) {
    folder.write("p.sandtable", projectText("<curveSet name='a:b'><curve name='CON'>" +
                                            keysOf("0 0, 1 1") + "</curve></curveSet>"));
    EXPECT_THAT(sandtable(folder, "check p.sandtable").err, HasSubstr("no folder on Windows"));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format rrs -o out").exitCode, 0);
    EXPECT_THAT(filesUnder(folder.path("out")),
                testing::ElementsAre(testing::Key("a%3Ab/_CON.xml")));
}

} // namespace
} // namespace sandtable
