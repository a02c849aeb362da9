#include "model/core/record_tree.h"
#include "model/curves/mechanism.h"
#include "model/document/edits.h"
#include "model/formats/export.h"
#include "model/formats/write_plan.h"
#include "tests/support/curves.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <QDirIterator>
#include <QRegularExpression>

namespace sandtable {
namespace {

using testing::HasSubstr;

const QByteArray wheelFields =
    "<SignalID>7</SignalID>\n\t\t<Duration>10.0</Duration>\n\t\t<Axis>1 0 0</Axis>";
const QByteArray wheel = rrsConfig("AnalogRotation", wheelFields);
const QString own = "curveSet/set/curve/part/";

const Format& rrs() {
    return *std::ranges::find(formats().formats(), "rrs", &Format::name);
}

const CurveSet& setOf(const Project& project) {
    return *project.all<CurveSet>().at(0);
}

const Curve& curveIn(const Project& project) {
    return *setOf(project).all<Curve>().at(0);
}

QByteArray exported(const Project& project) {
    return rrs().rewritesOf(setOf(project), project, {}).value().at(0).bytes;
}

QStringList changedLines(const QByteArray& before, const QByteArray& after) {
    return PendingWrite{.onDisk = before, .bytes = after}.difference().filter(
        QRegularExpression("^[-+]"));
}

Project edited(Project project, const std::function<void(Curve&)>& edit) {
    changeRecord(project, curveIn(project).id,
                 [&](Record& curve) { edit(static_cast<Curve&>(curve)); });
    return project;
}

class Rrs : public testing::Test {
protected:
    Project open(const QByteArray& bytes) { return imported(folder.write("set/part.xml", bytes)); }

    std::optional<CurveEvaluator> asRead(const QByteArray& bytes, const char* engine) {
        const Mechanism mechanism = mechanismOf(with(open(bytes), "curveSet/set/engine", engine));
        return mechanism.evaluators.empty() ? std::nullopt : std::optional(mechanism.evaluators[0]);
    }

    static Diagnostics problemsOf(const Project& project) {
        return formats().gameProblemsOf(*battleOf(project));
    }

    Scratch folder;
};

TEST_F(Rrs, EachEngineReadsValuesItsOwnWay) {
    const struct {
        const char* field;
        const char* key;
        const char* legacy;
        const char* current;
    } rows[] = {{"<Duration> +1.05e1 </Duration>", "duration", "10.5", "10.5"},
                {"<Duration>.<!-- c -->5</Duration>", "duration", "0.5", "0.5"},
                {"<Duration>10,5</Duration>", "duration", "10", "1"},
                {"<Duration>10.5f</Duration>", "duration", "10.5", "1"},
                {"<Duration>fast</Duration>", "duration", "0", "1"},
                {"<Duration><![CDATA[5]]></Duration>", "duration", "0", "5"},
                {"<Duration>3</Duration><Duration>4</Duration>", "duration", "3", "3"},
                {"<SignalID>7.0</SignalID>", "signal", "7", "0"},
                {"<Infinity>true</Infinity>", "infinity", "false", "true"},
                {"<Infinity>2</Infinity>", "infinity", "true", "false"},
                {"<Infinity>\t1</Infinity>", "infinity", "true", "false"},
                {"<Axis>1, 0, 0</Axis>", "axis", "1 0 1", "1 0 1"},
                {"<Axis>1</Axis>", "axis", "1 0 1", "1 0 1"}};
    for (const auto& row : rows) {
        const Field& field = *Curve::recordType().field(row.key);
        for (const auto& [engine, expected] :
             {std::pair("legacy", row.legacy), {"current", row.current}}) {
            const QByteArray bytes = rrsConfig("AnalogRotation", row.field);
            EXPECT_EQ(
                fieldText(field.get(asRead(bytes, engine).value().curve).value_or(field.fallback)),
                expected)
                << row.field << engine;
            EXPECT_EQ(exported(open(bytes)), bytes);
        }
    }
}

TEST_F(Rrs, WhateverEitherEngineAcceptsOpensAndComesBackWhole) {
    const auto changed = [](const char* from, const char* to) {
        return QByteArray(wheel).replace(from, to);
    };
    const QByteArray cyrillic = changed("<Config>", "<Config><!-- \xca\xee\xeb\xe5\xf1\xee -->");
    const struct {
        QByteArray bytes;
        int legacy, current; // The points that each reads; -1 if it ignores the file.
    } rows[] = {{"\xef\xbb\xbf" + changed("\n", "\r\n"), 2, 2},
                {wheel.mid(wheel.indexOf("<Config>")), 2, 2},
                {'\n' + wheel, 2, -1},
                {cyrillic, 2, -1},
                {QByteArray(cyrillic).replace("UTF-8", "windows-1251"), 2, 2},
                {changed("</KeyPoint>\n</Config>", "</Config>"), 2, 2},
                {changed("</KeyPoint>\n</Config>", ""), 2, 2},
                {changed("</AnalogRotation>", "</AnalogRotation><!-- a -- b -->"), 2, 0},
                {changed("<Value>360</Value>", ""), 1, 2},
                {changed("Config>", "Settings>"), -1, -1}};
    for (const auto& row : rows) {
        folder.write("set/z.xml", wheel);
        folder.write("set/part.xml", row.bytes);
        const Project project = imported(folder.path("set"));
        EXPECT_EQ(exported(project), row.bytes);
        for (const auto& [engine, expected] :
             {std::pair("legacy", row.legacy), {"current", row.current}}) {
            const Mechanism mechanism = mechanismOf(with(project, "curveSet/set/engine", engine));
            EXPECT_EQ(mechanism.evaluators.size() == 2 ? std::ssize(mechanism.evaluators[0].points)
                                                       : -1,
                      expected)
                << &row - rows << engine;
        }
    }
}

TEST_F(Rrs, OfSeveralSectionsEachEngineTakesItsOwn) {
    const QByteArray bytes =
        QByteArray(wheel).replace("<Config>", "<Config><MaterialAnimation/><AnalogTranslation/>");
    const auto types = [&](const char* engine) {
        std::vector<CurveType> taken;
        std::ranges::transform(
            mechanismOf(with(open(bytes), "curveSet/set/engine", engine)).evaluators,
            std::back_inserter(taken), &CurveEvaluator::type);
        return taken;
    };
    EXPECT_EQ(types("legacy"), std::vector({CurveType::Material, CurveType::Translation}));
    EXPECT_EQ(types("current"), std::vector({CurveType::Rotation}));
}

TEST_F(Rrs, AnEditChangesOnlyItsOwnLines) {
    const QByteArray bytes =
        QByteArray(wheel).replace("</Axis>", "</Axis> <!-- why -->").replace("\n", "\r\n");
    const Project project = open(bytes);
    const auto change = [&](const QString& path, const QString& text) {
        const QByteArray after = exported(with(project, own + path, text));
        EXPECT_EQ(after.count('\n'), after.count("\r\n"));
        return changedLines(bytes, after).join('|');
    };
    EXPECT_EQ(change("key/#1/value", "90.5"), "-\t\t<Value>360</Value>|+\t\t<Value>90.5</Value>");
    EXPECT_EQ(change("infinity", "true"), "+\t\t<Infinity>1</Infinity>");
    EXPECT_EQ(change("duration", ""), "-\t\t<Duration>10.0</Duration>");
    EXPECT_EQ(change("duration", "10"), "");
    EXPECT_EQ(change("type", "translation").count("Analog"), 4);
    EXPECT_EQ(
        changedLines(bytes, exported(edited(project, [](Curve& curve) { curve.setPoint(0.5, 9); })))
            .size(),
        5);
}

TEST_F(Rrs, APatchDestroysNothingAroundIt) {
    const auto patched = [&](const QByteArray& fields, const QString& key, const QString& text) {
        return exported(
                   with(open("<Config><AnalogRotation>" + fields + "</AnalogRotation></Config>"),
                        own + key, text))
            .toStdString();
    };
    EXPECT_THAT(patched("<Duration/><Precision/><!-- <Old/> -->", "duration", "5"),
                HasSubstr("<Duration>5.0</Duration><Precision/><!-- <Old/> -->"));
    EXPECT_THAT(patched("<Duration note='a>b'>1</Duration>", "duration", "5"),
                HasSubstr("<Duration note='a>b'>5.0</Duration>"));
    EXPECT_THAT(patched("<Duration>1<Axis>1 0 0</Axis>", "duration", "5"),
                HasSubstr("<Duration>5.0<Axis>1 0 0</Axis>"));
    EXPECT_THAT(patched("<EmissionColor>1 0 0</EmissionColor>", "type", "material"),
                HasSubstr("1 0 0</EmissionColor></MaterialAnimation>"));

    Project ignored = open('\n' + QByteArray(wheel).replace(
                                      "10.0</Duration>", "10.5f</Duration><Module>a&b</Module>"));
    applyFix(ignored, problemsOf(ignored).at(0));
    EXPECT_THAT(exported(ignored).simplified().toStdString(),
                HasSubstr("10.5f</Duration> <Module>a&amp;b</Module>"));
    const QByteArray deep = "<Config><AnalogRotation/>" + QByteArray("<a>").repeated(100'000) +
                            QByteArray("</a>").repeated(100'000);
    EXPECT_THAT(problemsOf(open(deep)).at(0).message.toStdString(),
                HasSubstr("limit of 256 levels"));
}

RC_GTEST_FIXTURE_PROP(Rrs, AnyEditsAreReadBackAsTheyWereMade, ()) {
    Project project = open(*rc::gen::element(
        wheel, QByteArray(wheel).replace("</KeyPoint>\n</Config>", "\n</Config>"),
        QByteArray(wheel).replace('\n', ' '), QByteArray("<Config><AnalogRotation/></Config>"),
        QByteArray(wheel).replace("<Axis>1 0 0</Axis>", "<Precision/>")));
    for (int edits = *rc::gen::inRange(1, 7); edits > 0; --edits) {
        const int number = *rc::gen::inRange(-3, 9);
        project = edited(project, [&, choice = *rc::gen::inRange(0, 5)](Curve& curve) {
            if (choice == 0 && !curve.children.empty()) {
                curve.children.erase(curve.children.begin() +
                                     std::abs(number) % std::ssize(curve.children));
            } else if (choice == 1) {
                std::ranges::reverse(curve.children);
            } else if (choice == 2) {
                curve.axis.set({number, 0.5, 0});
                curve.infinity.set(number > 2);
            } else {
                curve.setPoint(number / 4.0, number);
            }
        });
    }
    for (const char* engine : {"legacy", "current"}) {
        const CurveEvaluator meant(curveIn(project),
                                   engine[0] == 'l' ? Engine::Legacy : Engine::Current);
        const CurveEvaluator read = asRead(exported(project), engine).value();
        RC_ASSERT(read.axis == meant.axis && *read.curve.infinity == *meant.curve.infinity);
        RC_ASSERT(std::ranges::equal(read.points, meant.points, [](const auto& a, const auto& b) {
            return a.param == b.param && a.value == b.value;
        }));
    }
}

TEST_F(Rrs, WhatFailsInSilenceIsAProblemWithAFixThatMendsIt) {
    const auto fields = [](const char* from, const char* to) {
        return QByteArray(wheel).replace(from, to);
    };
    const std::pair<QByteArray, const char*> rows[] = {
        {rrsConfig("AnalogRotation", wheelFields, "0 0, 1 90, 0.5 30"), "not in order"},
        {rrsConfig("AnalogRotation", wheelFields, "0 0"), "fewer than two"},
        {rrsConfig("AnalogRotation", wheelFields, "0 0, 1 -90"), "falls"},
        {fields("1 0 0", "0 0 0"), "axis is zero"},
        {rrsConfig("AnalogTranslation",
                   "<SignalID>1</SignalID><Duration>10</Duration><Axis>0.1 0 0</Axis>"),
         "0.1 long"},
        {fields("1 0 0", "1, 0, 0"), "both engines read \"1, 0, 0\" as 1 0 1"},
        {fields("10.0", "70"), "diverges between 25 and 35"},
        {fields("<Duration>10.0</Duration>", ""), "nothing moves"},
        {fields("10.0", "10,5"), "Legacy reads \"10,5\" as 10, and Current as its default"},
        {fields("</Axis>", "</Axis><Infinity>true</Infinity>"), "as off, and Current as on"},
        {'\n' + wheel, "Current ignores it"}};
    EXPECT_TRUE(problemsOf(open(wheel)).empty());
    for (const auto& [bytes, message] : rows) {
        Project project = open(bytes);
        const Diagnostic problem = problemsOf(project).at(0);
        EXPECT_THAT(problem.message.toStdString(), HasSubstr(message));
        EXPECT_TRUE(problem.otherFile.endsWith("set/part.xml") && problem.otherLine > 0) << message;
        applyFix(project, problem);
        EXPECT_TRUE(problemsOf(open(exported(project))).empty()) << message;
    }
    EXPECT_THAT(problemsOf(open(fields(">7<", ">566<"))).at(0).message.toStdString(),
                HasSubstr("0 to 499"));
}

TEST_F(Rrs, AVehicleBringsItsModelsAndBindingIsChecked) {
    folder.write("Игра/data/models/Loco/l.glb", readFile(":/examples/locomotive.glb").value());
    for (const char* name : {"Door", "wheel-1", "Wheel-2", "Nothing"}) {
        folder.write(QString("Игра/data/animations/v/%1.xml").arg(name), wheel);
    }
    folder.write("Игра/data/animations/v/empty.xml", {});
    const Project project =
        with(imported(folder.write(
                 "Игра/cfg/vehicles/v/v.xml",
                 "<Config><Model><ModelName>loco\\L.GLB</ModelName><AnimationsConfigDir>V</"
                 "AnimationsConfigDir></Model></Config>")),
             "curveSet/v/engine", "legacy");
    QStringList said;
    for (const Diagnostic& problem : problemsOf(project)) {
        said << findRecord(project, problem.record)->name + ": " + problem.message.left(24);
    }
    said.sort();
    EXPECT_EQ(said.join('|'),
              "Door: \"Wheel-2\" has signal 7 t|Nothing: the model has no node of|empty: the "
              "file's root is not <|wheel-1: the model spells it \"Whe");
}

TEST_F(Rrs, WriteBackShowsTheDifferenceAndNeverOverwritesUnasked) {
    const Project undone = open(wheel);
    Project project = with(undone, own + "signal", "8");
    const auto planOf = [](const Project& each) {
        return planWriteBack(rrs(), setOf(each)).value();
    };
    WritePlan plan = planOf(project);
    ASSERT_EQ(plan.files.at(0).kind, PendingWrite::Kind::Change);
    ASSERT_TRUE(plan.carryOut());
    plan.files[0].rewrite.renew(project);
    EXPECT_EQ(folder.read("set/part.xml"), QByteArray(wheel).replace(">7<", ">8<"));
    EXPECT_TRUE(planOf(project).files.empty());

    EXPECT_EQ(planOf(undone).files.at(0).kind, PendingWrite::Kind::Change);

    project = with(project, own + "signal", "9");
    plan = planOf(project);
    folder.write("set/part.xml", folder.read("set/part.xml") + "<!-- theirs -->");
    EXPECT_FALSE(plan.carryOut());
    ASSERT_TRUE(planOf(project).carryOut());
    EXPECT_EQ(folder.read("set/part.xml"),
              QByteArray(wheel).replace(">7<", ">9<") + "<!-- theirs -->");

    folder.edit("set/part.xml", ">9<", ">5<");
    EXPECT_EQ(planOf(project).files.at(0).kind, PendingWrite::Kind::Conflict);
}

TEST_F(Rrs, NamesNeverLeaveTheFolderOrBreakTheHeader) {
    folder.write("p.sandtable", projectText("<curveSet name='..'><curve name='../../a&lt;&amp;b\\' "
                                            "signal='3'/><curve name='9 Ж' signal='4'/>"
                                            "<signal name='door open' number='5'/><signal "
                                            "name='Door-open' number='6'/></curveSet>"));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format rrs -o deep/out").exitCode, 0);
    EXPECT_EQ(QDir(folder.path("deep/out/%2E%2E")).entryList(QDir::Files | QDir::Hidden).size(), 2);
    EXPECT_EQ(QDir(folder.path("deep")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList{"out"});
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format rrs-signals -o s.h").exitCode, 0);
    folder.write("use.cpp",
                 "#include \"s.h\"\nusing namespace signals_set;\n"
                 "static_assert(SIGNAL_A_B == 3 && SIGNAL_9_ZH == 4 && SIGNAL_DOOR_OPEN == "
                 "5 && SIGNAL_DOOR_OPEN_6 == 6);");
#ifdef Q_OS_LINUX // Wine has no compiler.
    EXPECT_EQ(run("c++", folder, {"-fsyntax-only", "-Wall", "-Werror", "use.cpp"}).exitCode, 0);
#endif
}

TEST_F(Rrs, TheCommandLineImportsProbesAndChecks) {
    folder.write("set/part.xml",
                 QByteArray(wheel).replace("</Axis>", "</Axis><Infinity>true</Infinity>"));
    ASSERT_EQ(sandtable(folder, "import set --into p.sandtable").exitCode, 0);
    const QString probe =
        "probe p.sandtable curveSet/set/curve/part --signal 2.5 --dt 0.02 --steps 10 --engine ";
    EXPECT_NEAR(sandtable(folder, probe + "current").json()["value"].toDouble(), 803.3633, 1e-3);
    EXPECT_EQ(sandtable(folder, probe + "legacy").json()["value"].toDouble(), 360);
    EXPECT_EQ(sandtable(folder, probe + "steam").exitCode, 2);
    EXPECT_THAT(sandtable(folder, "check set").err, HasSubstr("part.xml:6: warning:"));
}

TEST_F(Rrs, EverySampleComesBackByteForByteAndOneValueIsOneLine) {
    if (sampleRrs({}).isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    int count = 0;
    for (QDirIterator files(sampleRrs({}), {"*.xml"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file(files.next());
        if (!file.path().contains("/animations/")) {
            continue;
        }
        SCOPED_TRACE(file.filePath().toStdString());
        const QByteArray original = readFile(file.filePath()).value();
        ASSERT_TRUE(saveProject(imported(file.filePath()), folder.path("p.sandtable")));
        const Project reopened = openProject(folder.path("p.sandtable")).value().project;
        ASSERT_TRUE(runExport(
            rrs(), {.battle = battleOf(reopened), .frames = {}, .target = folder.path("out")}));
        EXPECT_EQ(folder.read("out/" + file.dir().dirName() + '/' + file.fileName()), original);

        const QString curve = "curveSet/#0/curve/#0/";
        EXPECT_EQ(changedLines(original, exported(with(reopened, curve + "signal", "333"))).size(),
                  2);
        if (const auto points = curveIn(reopened).children.size(); points > 0) {
            EXPECT_EQ(changedLines(
                          original,
                          exported(with(reopened, curve + QString("key/#%1/value").arg(points - 1),
                                        "777")))
                          .size(),
                      2);
        }
        ++count;
    }
    EXPECT_EQ(count, 82);
}

} // namespace
} // namespace sandtable
