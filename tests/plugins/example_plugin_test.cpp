#include "tests/support/program.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(ExamplePlugin, BuildsAgainstTheInstalledHeadersAndExports) {
    const Scratch folder;
    for (const char* name : {"CMakeLists.txt", "survivors.h", "survivors.cpp"}) {
        folder.write(QString("source/") + name,
                     readFile(sourcePath("docs/plugin/") + '/' + name).value());
    }
    const QString prefix = folder.path("installed");
    for (const QStringList& step : std::vector<QStringList>{
             {"--install", QCoreApplication::applicationDirPath() + "/..", "--prefix", prefix},
             {"-S", "source", "-B", "built", "-G", "Ninja", "-DCMAKE_PREFIX_PATH=" + prefix},
             {"--build", "built"},
             {"--install", "built"}}) {
        const ProcessResult ran = run("cmake", folder, step);
        ASSERT_EQ(ran.exitCode, 0) << ran.out << ran.err;
    }
    folder.write("p.sandtable",
                 projectText("<team name='T'/><placement name='P' team='T' count='3'/>"));
    const ProcessResult ran =
        run(prefix + "/bin/sandtable", folder,
            {"export", "p.sandtable", "--format", "survivors", "-o", "out.csv", "--frames", "1-2"});
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(folder.read("out.csv"), "frame,alive\n1,3\n2,3\n");
}

} // namespace
} // namespace sandtable
