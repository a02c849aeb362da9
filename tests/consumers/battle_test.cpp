#include "tests/consumers/consumer.h"
#include "tests/support/exports.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// Other people's programs read the example village, or the project of awkward names.
class Consumer : public ConsumerTest, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override {
        if (isAwkward()) {
            folder.write("p.sandtable", awkwardProject());
        } else {
            sandtable(folder, "new p.sandtable --example village --set frames=720");
        }
        writeTracks(30);
    }

    static bool isAwkward() { return GetParam(); }

    [[nodiscard]] std::string browse(const QString& option, const QString& page) const {
        QStringList arguments{"--headless",
                              "--disable-quic",
                              "--no-first-run",
                              "--disable-background-networking",
                              "--disable-component-update",
                              "--disable-sync",
                              "--use-angle=swiftshader",
                              "--enable-unsafe-swiftshader",
                              "--virtual-time-budget=20000",
                              "--window-size=960,540",
                              "--user-data-dir=" + folder.path("profile"),
                              option,
                              "file://" + folder.path(page)};
        if (geteuid() == 0) {
            arguments.prepend("--no-sandbox"); // Chromium's sandbox refuses root.
        }
        return succeeds("chromium", arguments);
    }

    const QString openUsd = QCoreApplication::applicationDirPath() + "/../openusd/bin/";
};

TEST_P(Consumer, BlenderPlaysGltf) {
    exportAs("gltf -o out.glb");
    EXPECT_THAT(succeeds("blender", {"-b", "--python-exit-code", "1", "-P",
                                     sourcePath("tests/consumers/blender_tracks.py"), "--",
                                     "out.glb", "tracks.csv"}),
                HasSubstr("positions compared"));
}

TEST_P(Consumer, BlenderPlaysItsOwnFormat) {
    buildBlend("");
    EXPECT_THAT(checkBlend({}),
                HasSubstr(std::string("camera ") + (isAwkward() ? awkwardName : "Assault") + '\n'));
}

TEST_P(Consumer, GodotImportsAndPlaysGltf) {
    folder.write("game/project.godot", "config_version=5\n");
    exportAs("gltf -o game/out.glb");
    std::ignore = godot({"--headless", "--path", "game", "--import"});
    expectPositionsIn(godot({"--headless", "--path", "game", "--script",
                             sourcePath("tests/consumers/godot_gltf.gd"), "--", "res://out.glb",
                             folder.path("tracks.csv")}));
}

TEST_P(Consumer, GodotPlaysVatFromAnExportedPack) {
    exportAs("vat -o vat --option page=false");
    std::ignore =
        godot({"--headless", "--path", "vat", "--export-pack", "Linux", folder.path("game.pck")});
    ASSERT_TRUE(QDir(folder.path("vat")).removeRecursively());
    const QJsonObject deaths = playVat({"--main-pack", "game.pck"}, "gl_compatibility", 0);
    EXPECT_EQ(deaths, deathsInTracks());
    EXPECT_TRUE(!isAwkward() || deaths.contains(awkwardName));
}

TEST_P(Consumer, OpenUsdPlaysUsd) {
    exportAs("usd -o out.usda");
    EXPECT_THAT(succeeds(openUsd + "usdchecker", {"out.usda"}), HasSubstr("Success"));
    EXPECT_THAT(succeeds(openUsd + "python",
                         {sourcePath("tests/consumers/usd_tracks.py"), "out.usda", "tracks.csv"}),
                HasSubstr(std::string("camera ") + (isAwkward() ? awkwardName : "Assault") + '\n'));
}

TEST_P(Consumer, ChromiumPlaysThePage) {
    exportAs("vat -o vat");
    QByteArrayList rows;
    for (const QByteArray& line : folder.read("tracks.csv").trimmed().split('\n').mid(1)) {
        const QByteArrayList cells = line.split(',');
        rows << '[' + (cells.first(2) + cells.last(7).first(3)).join(',') + ']';
    }
    folder.write("check.html", folder.read("vat/index.html") + "<script>const tracks = [" +
                                   rows.join(',') + "];\n" +
                                   readFile(sourcePath("tests/consumers/page_tracks.js")).value() +
                                   "</script>");
    const QString page = QString::fromStdString(browse("--dump-dom", "check.html#frame=0"));
    const QJsonDocument result = QJsonDocument::fromJson(QByteArray::fromPercentEncoding(
        QRegularExpression("result:(%7B[^:]*):").match(page).captured(1).toLatin1()));
    std::cout << rows.size() << " positions compared; the worst is off by "
              << 1000 * result["worst"].toDouble(1) << " mm\n";
    EXPECT_LT(result["worst"].toDouble(1), 0.01);
    EXPECT_EQ(result["cameras"][1].toString(), isAwkward() ? awkwardName : "Assault");
}

TEST_P(Consumer, ChromiumDrawsThePageAsRenderDoes) {
    const QString camera = isAwkward() ? awkwardName : "Assault";
    exportAs("vat -o vat --frames 0-150");
    std::ignore = browse("--screenshot=page.png", "vat/index.html#frame=150");
    const QImage page =
        QImage(folder.path("page.png")).copy(0, 0, 960, 490); // Without its controls.
    const QImage render = renderOf(150, {960, 540}, camera).copy(page.rect());
    EXPECT_LT(meanDifference(page, render), 15);
    EXPECT_NEAR(countPixels(page, isRed), countPixels(render, isRed),
                20 + countPixels(render, isRed) / 4.0);
}

INSTANTIATE_TEST_SUITE_P(Of, Consumer, testing::Bool(),
                         [](const auto& each) { return each.param ? "AwkwardNames" : "Village"; });

} // namespace
} // namespace sandtable
