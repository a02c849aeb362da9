#include "tests/support/gem.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// Has the program check files with 1 GiB of address space and 20 s of the processor. A reader that
/// took a file at its word would run out of one or the other.
class Limits : public testing::Test {
protected:
    [[nodiscard]] std::string refusalOf(const QString& file) const {
#ifdef SANDTABLE_SANITIZED
        const QString caps = "ulimit -t 100"; // A sanitizer reserves terabytes.
#else
        const QString caps = "ulimit -t 20; ulimit -v 1048576";
#endif
        const ProcessResult ran =
            run("sh", folder,
                {"-c", caps + R"(; exec "$0" check "$1")",
                 QCoreApplication::applicationDirPath() + "/sandtable", file});
        EXPECT_THAT(ran.exitCode, testing::AnyOf(0, 1)) << file.toStdString();
        return ran.err;
    }

    [[nodiscard]] std::string refusalOf(const QString& name, const QByteArray& bytes) const {
        return refusalOf(folder.write(name, bytes));
    }

    Scratch folder;
};

TEST_F(Limits, OnUnitsAndFrames) {
    const QByteArray army =
        "<placement name='N' team='T' count='1500000' width='4000' depth='4000'/>";
    EXPECT_THAT(
        refusalOf("p.sandtable",
                  projectText("<team name='T'/>" + QByteArray(army).replace("1500000", "2000001"))),
        HasSubstr("2000000"));
    EXPECT_THAT(refusalOf("p.sandtable", projectText("", "frames='1000001'")),
                HasSubstr("1000000"));
}

TEST_F(Limits, OnTheSizeOfAFile) {
    for (const char* name : {"p.sandtable", "m.glb", "m.osgt", "m.mdl"}) {
        const QString path = folder.write(name, name[2] == 'o' ? "#Ascii Scene" : "{Skeleton");
        ASSERT_TRUE(QFile::resize(path, 3LL << 30));
        EXPECT_THAT(refusalOf(path), HasSubstr("512 MiB")) << name;
    }
}

TEST_F(Limits, OnNesting) {
    const auto deep = [](const char* opening) { return QByteArray(opening).repeated(200'000); };
    EXPECT_THAT(refusalOf("p.sandtable", projectText(deep("<a>"))), HasSubstr("256"));
    EXPECT_THAT(refusalOf("a.xml", "<Config><AnalogRotation>" + deep("<a>")), HasSubstr("256"));
    EXPECT_THAT(refusalOf("a.def", deep("{a ")), HasSubstr("256"));
    EXPECT_THAT(refusalOf("a.osgt", "#Ascii Scene\n" + deep("osg::Group {\nChildren 1 {\n")),
                HasSubstr("256"));
    EXPECT_THAT(refusalOf("AttributeLibrary", "attributeLibrary = {" + deep("a = {")),
                HasSubstr("256"));
}

TEST_F(Limits, OnIncludesAndMacros) {
    for (int level = 0; level < 70; ++level) {
        folder.write(QString("%1.inc").arg(level),
                     QString(R"((include "%1.inc"))").arg(level + 1).toUtf8());
    }
    EXPECT_THAT(refusalOf("a.def", R"({a (include "0.inc")})"), HasSubstr("64 levels"));
    EXPECT_THAT(refusalOf("a.def", R"({a (define "m" ("m" x(%x%x%x%x))) ("m" x(boom))})"),
                HasSubstr("64 MiB"));
}

TEST_F(Limits, OnAnImagesSide) {
    folder.write("h.pgm", "P5 16386 16386 255\n");
    EXPECT_THAT(refusalOf("p.sandtable", projectText("<terrain file='h.pgm'/>")),
                HasSubstr("16385"));
}

TEST_F(Limits, OnACountThatTheFileCannotHold) {
    const QByteArray ply = trianglePly().replace("VERT" + raw({3}), "VERT" + raw({2'000'000'000}));
    EXPECT_THAT(refusalOf("m.ply", ply), HasSubstr("ends too soon"));
}

} // namespace
} // namespace sandtable
