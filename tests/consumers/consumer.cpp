#include "tests/consumers/consumer.h"

#include <gmock/gmock.h>

#include <QJsonDocument>

namespace sandtable {
namespace {

QString captured(const QString& pattern, const std::string& text) {
    return QRegularExpression(pattern).match(QString::fromStdString(text)).captured(1);
}

QString sizeText(QSize size) {
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

} // namespace

void ConsumerTest::writeTracks(int every) const {
    ASSERT_EQ(
        sandtable(folder, QString("simulate p.sandtable --tracks tracks.csv --every %1").arg(every))
            .exitCode,
        0);
}

void ConsumerTest::exportAs(const QString& arguments) const {
    const ProcessResult ran = sandtable(folder, "export p.sandtable --format " + arguments);
    ASSERT_EQ(ran.exitCode, 0) << ran.err;
}

QImage ConsumerTest::renderOf(int frame, QSize size, const QString& camera) const {
    std::ignore = succeeds(programPath(),
                           {"render", "p.sandtable", "-o", "render.png", "--frames",
                            QString::number(frame), "--size", sizeText(size), "--camera", camera});
    return QImage(folder.path("render.png"));
}

std::string ConsumerTest::succeeds(const QString& program, const QStringList& arguments) const {
    const ProcessResult ran = run(program, folder, arguments);
    EXPECT_EQ(ran.exitCode, 0) << ran.out << ran.err;
    for (const QString& line : QString::fromStdString(ran.out).split('\n').filter(" compared; ")) {
        std::cout << line.toStdString() << '\n';
    }
    return ran.out + ran.err;
}

void ConsumerTest::expectPositionsIn(const std::string& output) {
    const QString worst =
        captured(R"([1-9]\d* positions compared; the worst is off by ([\d.]+) mm)", output);
    ASSERT_FALSE(worst.isEmpty()) << output;
    EXPECT_LT(worst.toDouble(), 10);
}

void ConsumerTest::buildBlend(const QString& arguments) const {
    exportAs("blender -o blender " + arguments);
    std::ignore = succeeds("blender", {"-b", "--python-exit-code", "1", "-P",
                                       folder.path("blender/battle.py"), "--", "out.blend"});
    ASSERT_TRUE(QDir(folder.path("blender")).removeRecursively());
}

std::string ConsumerTest::checkBlend(const QStringList& arguments) const {
    std::string output = succeeds(
        "blender",
        QStringList{"-b", "--disable-autoexec", folder.path("out.blend"), "--python-exit-code", "1",
                    "-P", sourcePath("tests/consumers/blender_scene.py"), "--", "tracks.csv"} +
            arguments);
    EXPECT_FALSE(QString::fromStdString(output).contains("error", Qt::CaseInsensitive)) << output;
    expectPositionsIn(output);
    return output;
}

std::string ConsumerTest::godot(const QStringList& arguments) const {
    const QString home = folder.path("home");
    std::string output = succeeds(
        "env", QStringList{"HOME=" + home, "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "XDG_CACHE_HOME=",
                           "xvfb-run", "-a", "-s", "-screen 0 1280x720x24",
                           QCoreApplication::applicationDirPath() + "/../godot/godot",
                           "--audio-driver", "Dummy"} +
                   arguments);
    EXPECT_THAT(output, testing::Not(testing::HasSubstr("ERROR")));
    return output;
}

QJsonObject ConsumerTest::playVat(const QStringList& source, const QString& renderer,
                                  int frame) const {
    const std::string output = godot(
        source + QStringList{"--rendering-method", renderer, "--resolution", sizeText(pictureSize),
                             "--script", sourcePath("tests/consumers/godot_vat.gd"), "--",
                             folder.path("tracks.csv"), QString::number(frame),
                             folder.path("godot.png")});
    EXPECT_THAT(output,
                testing::HasSubstr(renderer == "forward_plus" ? "Forward+" : "Compatibility"));
    expectPositionsIn(output);
    return QJsonDocument::fromJson(captured("deaths: (.*)", output).toUtf8()).object();
}

QJsonObject ConsumerTest::deathsInTracks() const {
    const BattlePtr battle = battleOf(openProject(folder.path("p.sandtable")).value().project);
    QJsonObject deaths;
    for (const QByteArray& line : folder.read("tracks.csv").split('\n')) {
        if (line.startsWith(QByteArray::number(*battle->project->frames) + ',') &&
            line.contains(",dead,")) {
            const QString& army = battle->batchOf(line.split(',')[1].toInt()).name;
            deaths[army] = deaths[army].toInt() + 1;
        }
    }
    return deaths;
}

} // namespace sandtable
