#include "model/assets/model_record.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/placement/placement.h"
#include "tests/support/fixtures.h"
#include "tests/support/patterns.h"

#include <gmock/gmock.h>

#include <QStringEncoder>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

QByteArray resaved(const QByteArray& text) {
    const Scratch folder;
    const QString path = folder.write("p.sandtable", text);
    EXPECT_TRUE(saveProject(openProject(path).value().project, path));
    return folder.read("p.sandtable");
}

std::vector<std::string> problemsIn(const QByteArray& content) {
    return problemLines(parseProject(projectText(content), "p").value());
}

std::string refusalOf(const QByteArray& text) {
    const Result<OpenedProject> opened = parseProject(text, "p");
    return opened ? "opened" : diagnosticText(opened.error()).toStdString();
}

TEST(ProjectFile, ReadsValuesAndDefaults) {
    const Project project =
        openProject(sourcePath("tests/data/three-armies.sandtable")).value().project;
    EXPECT_EQ(*project.seed, 7U);
    EXPECT_EQ(project.all<ModelRecord>()[0]->file->absolute,
              sourcePath("tests/data/models/soldier.glb"));
    const std::vector<const Placement*> armies = project.all<Placement>();
    ASSERT_EQ(armies.size(), 3U);
    EXPECT_EQ(*armies[1]->style, PlacementStyle::LineStraight);
    EXPECT_TRUE(*armies[1]->isStatic);
    EXPECT_EQ(*armies[2]->facing, Facing::Outward);
    EXPECT_EQ(*armies[0]->seed, 3U);
    EXPECT_EQ(*armies[1]->seed, 2U) << "a placement without a seed is given its number";

    const Project bare = projectOf("");
    EXPECT_EQ(*bare.seed, 1U);
    EXPECT_EQ(*bare.fps, 30);
    EXPECT_EQ(*bare.frames, 900);
    EXPECT_EQ(*bare.terrain().size, 200);
}

TEST(ProjectFile, KeepsWhatItDoesNotUnderstandAndAddsNothing) {
    const QByteArray text = R"(<?xml version="1.0" encoding="UTF-8"?>
<sandtable version="1" xmlns:x="urn:x" mood="grim">
  <!-- A note,
       on two lines. -->
  <unit name="A &amp; &quot;B&quot; &lt;Ж&gt;" model="nobody" speed="fast" sight="-5" x:y="a&#10;b">
    <sound file="a.wav">loud &amp; <b>clear</b></sound>
    <clip name="run" state="run"/>
  </unit>
  <terrain size="50"/>
  <weather rain="1"/>
  <terrain size="60"/>
  <model name="gone" file="../elsewhere/gone.glb"/>
</sandtable>
)";
    EXPECT_EQ(resaved(text).toStdString(), text.toStdString());
}

TEST(ProjectFile, ReportsEachProblemOnItsOwnLine) {
    EXPECT_THAT(
        problemsIn("<team name='Red'/>\n"
                   "<unit name='U'\n speed='-1'\n colour='red'/>\n"
                   "<placement name='P' team='red' unit='U'\n  count='many'/>\n"
                   "<weather/>\n"
                   "<team name='Red'/>\n"
                   "<model name='M' file='/no/such.glb'/>"),
        ElementsAre(StartsWith("p:4: error: unit/U/speed: -1 is out of range"),
                    StartsWith("p:5: warning: unit/U/colour: the attribute is unknown"),
                    StartsWith("p:6: error: placement/P/team: there is no team named \"red\""),
                    StartsWith("p:7: error: placement/P/count: \"many\" is not a number"),
                    StartsWith("p:8: warning: the element <weather> is unknown"),
                    StartsWith("p:9: error: team/#1: an earlier team is also named"),
                    ContainsPattern(
                        "^p:10: error: model/M/file: (.:)?/no/such.glb: the file does not exist")));
}

TEST(ProjectFile, FixesMendTheirProblems) {
    Project project = projectOf("<team name='Red'/><unit name='U' base='U' speed='-1' range='50'/>"
                                "<placement name='P' team='red' count='x' width='2' depth='2'/>");
    const Diagnostics problems = battleOf(project)->problems;
    EXPECT_EQ(problems.size(), 6U);
    for (const Diagnostic& problem : problems) {
        ASSERT_TRUE(problem.fix) << problem.message.toStdString();
        applyFix(project, problem);
    }
    EXPECT_THAT(problemLines({project, {}}), IsEmpty());
}

TEST(ProjectFile, RefusesWhatItCannotKeep) {
    EXPECT_THAT(refusalOf("<sandtable>\n<team>\n</sandtable>"),
                StartsWith("p:3: error: the file is not well-formed"));
    EXPECT_THAT(refusalOf("<sandtable>\n<team name='a'/>"), StartsWith("p:2: error:"));
    EXPECT_THAT(refusalOf("\n<sandtable version='2'/>"),
                StartsWith("p:2: error: the project has format version 2"));
    EXPECT_THAT(refusalOf("<html/>"), HasSubstr("not a Sandtable project"));
    EXPECT_THAT(refusalOf(" \n"), HasSubstr("error"));
    EXPECT_THAT(refusalOf(projectText("<team name='\xCA\xF0'/>")),
                StartsWith("p:2: error: the text is not valid UTF-8"));
    EXPECT_THAT(refusalOf(projectText(QByteArray("<a>").repeated(100'000))),
                HasSubstr("limit of 256"));
}

TEST(ProjectFile, ReadsAsWindowsAndPeopleSaveIt) {
    const QString body = projectText("<unit name=\"Стрелок\" speed=\"2.5\" static=\"true\"/>");
    const auto encoded = [&](const char* encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(
            QString("<?xml version=\"1.0\" encoding=\"%1\"?>\n").arg(encoding) + body);
    };
    const Project clean = parseProject(body.toUtf8(), "p").value().project;
    for (const QByteArray& variant :
         {encoded("UTF-8"), encoded("UTF-16LE"), encoded("UTF-16BE"),
          encodeWindows1251("<?xml version=\"1.0\" encoding=\"windows-1251\"?>" + body).value(),
          body.toUtf8().replace("\n", "\r\n"),
          QByteArray("\n\n<?xml version=\"1.0\"?>" + body.toUtf8()),
          body.toUtf8().replace("2.5", " 2,5 ").replace("true", "True")}) {
        const Result<OpenedProject> opened = parseProject(variant, "p");
        EXPECT_TRUE(opened && sameContent(opened->project, clean)) << variant.toStdString();
    }
}

TEST(ProjectFile, SavedElsewhereStillFindsItsFiles) {
    const Scratch folder;
    const QString first =
        folder.write("a/p.sandtable", projectText(R"(<model name="m" file="art\m.glb"/>)"));
    ASSERT_TRUE(saveProject(openProject(first).value().project, folder.path("b/c/p.sandtable")));
    EXPECT_THAT(folder.read("b/c/p.sandtable").toStdString(),
                HasSubstr("file=\"../../a/art/m.glb\""));
}

TEST(Examples, SaveAsSelfContainedProjectsWithoutProblems) {
    ASSERT_TRUE(exampleNames().contains("skirmish"));
    for (const QString& name : exampleNames()) {
        const Scratch folder;
        ASSERT_TRUE(saveProject(openExample(name).value().project, folder.path("a/p.sandtable")));
        ASSERT_TRUE(QDir().rename(folder.path("a"), folder.path("moved")));
        EXPECT_FALSE(folder.read("moved/p.sandtable").contains(":/"));
        EXPECT_THAT(problemLines(openProject(folder.path("moved/p.sandtable")).value()), IsEmpty());
    }
}

} // namespace
} // namespace sandtable
