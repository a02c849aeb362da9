#include "tests/support/exports.h"
#include "tests/support/gem.h"
#include "tests/support/machines.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <QRegularExpression>

namespace sandtable {
namespace {

using testing::HasSubstr;
using Files = std::map<QString, QByteArray>;

/// Imports the definition into a project file, and exports that into `out`.
ProcessResult roundTrip(const Scratch& folder, const QString& definition) {
    const ProcessResult read =
        sandtable(folder, "import resource/entity/" + definition + " --into p.sandtable");
    ProcessResult written = sandtable(folder, "export p.sandtable --format gem -o out");
    EXPECT_EQ(read.exitCode, 0) << read.err;
    EXPECT_EQ(written.exitCode, 0) << written.err;
    written.err += read.err;
    return written;
}

TEST(GemRoundTrip, AnEmptyVariantStaysEmpty) {
    const Scratch folder;
    folder.copyData("cases/games/gem-empty-variant");
    EXPECT_EQ(roundTrip(folder, "shed/shed.def").err, "");
    EXPECT_EQ(filesUnder(folder.path("out")), filesUnder(folder.path("resource/entity")));
    EXPECT_FALSE(folder.read("p.sandtable").contains("unnamed"));
}

TEST(GemRoundTrip, AnAnimationComesAlongAndAMissingOneIsNamed) {
    const Scratch folder;
    folder.copyData("cases/games/gem-anm-dropped");
    EXPECT_EQ(roundTrip(folder, "gate/gate.def").exitCode, 0);
    EXPECT_EQ(filesUnder(folder.path("out")), filesUnder(folder.path("resource/entity")));
    ASSERT_TRUE(QFile::remove(folder.path("resource/entity/gate/open.anm")));
    EXPECT_THAT(sandtable(folder, "export p.sandtable --format gem -o other").err,
                HasSubstr("open.anm"));
}

/// A structure with parts, in which every file is referred to by another.
class GeneratedStructure {
public:
    GeneratedStructure() {
        QByteArray places;
        QByteArray bones;
        for (int slot = *rc::gen::inRange(1, 4); slot > 0; --slot) {
            const QByteArray name = 's' + QByteArray::number(slot);
            bones += "{bone \"" + name + "\" {Position " + number() + " 0 0}}" + gap();
            places += "{place \"" + name + '"';
            for (int variant = *rc::gen::inRange(1, 4); variant > 0; --variant) {
                places += " \"" + (flip() ? addPart() : QByteArray()) + '"';
            }
            places += '}' + gap();
        }
        addEntity("house", "house", "{extender \"structure\"" + gap() + places + '}', bones);
    }

    Files files;

private:
    static bool flip() { return *rc::gen::resize(100, rc::gen::arbitrary<bool>()); }
    static QByteArray oneOf(const QByteArrayList& texts) {
        return texts[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, texts.size()))];
    }
    static QByteArray gap() { return oneOf({" ", "\n\t", "\r\n", " ; \xE4\xEE\xEC {\n", ""}); }
    static QByteArray number() { return oneOf({"0", "-0", "3e+001", "12.50", "007"}); }

    QByteArray addPart() {
        QByteArray name = "part" + QByteArray::number(++m_parts);
        addEntity("house/" + name, name, flip() ? "{mass " + number() + '}' : QByteArray(), {});
        if (flip()) {
            addEntity("x/house_x/" + name + "_x", name + "_x", {}, "{bone \"piece1\"}");
        }
        return name;
    }

    void addEntity(const QString& folder, const QByteArray& name, QByteArray definition,
                   QByteArray bones) {
        const auto add = [&](const QByteArray& file, const QByteArray& bytes) {
            files[folder + '/' + file] = bytes;
            return '"' + file + '"';
        };
        QByteArray animations;
        if (flip()) {
            add("open.anm", "EANM" + name);
            animations = "{animation {sequence \"open\"} {sequence \"wave\" {file " +
                         add("flag.anm", "EANM") + "}}}";
        }
        if (flip()) {
            QByteArray maps = "{diffuse \"wall\"}";
            add("wall.dds", "DDS diffuse");
            if (flip()) {
                maps += "{bump \"wall_n\"}";
                add("wall_n.dds", "DDS bump");
                add("wall#burned.dds", "DDS skin");
            }
            add("the_materials.mtl", "{material bump " + maps + '}');
            const QByteArray mesh =
                trianglePly().replace("..\\common\\Mat.mtl", "the_materials.mtl");
            const QByteArray view = "{VolumeView " + add("near.ply", mesh) + '}';
            bones +=
                flip() ? view : "{LODView " + view + "{VolumeView " + add("far.ply", mesh) + "}}";
        }
        if (flip()) {
            definition += "(include " + add("more.inc", "{hitpoints 3}" + gap()) + ')';
        }
        const QByteArray model =
            "{Skeleton" + gap() + animations + "{bone \"basis\" " + bones + "}}";
        if (flip()) {
            definition += "{Extension " + add("other name.mdl", model) + '}';
        } else {
            add(name + ".mdl", model);
        }
        add(name + ".def",
            oneOf({"", "\xEF\xBB\xBF"}) + "{game_entity" + gap() + definition + '}' + gap());
    }

    int m_parts = 0;
};

RC_GTEST_PROP(GemRoundTrip, AnyEntityComesBackByteForByteWithAllThatItRefersTo, ()) {
    const Scratch folder;
    const Files files = GeneratedStructure().files;
    for (const auto& [name, bytes] : files) {
        folder.write("resource/entity/" + name, bytes);
    }
    const ProcessResult ran = roundTrip(folder, "house/house.def");
    RC_LOG() << ran.err;
    const Files written = filesUnder(folder.path("out"));
    for (const auto& [name, bytes] : files) {
        RC_LOG() << name.toStdString() << '\n';
        RC_ASSERT(written.contains(name));
        RC_ASSERT(written.at(name).toStdString() == bytes.toStdString());
    }
    RC_ASSERT(written.size() == files.size());
}

TEST(GemWreck, EveryPieceHasANameThatTheGameTearsOff) {
    std::vector<CrudeNode> pieces;
    for (int number = 1; number <= 30; ++number) {
        pieces.push_back({"piece" + QByteArray::number(number), {{{number, 1, 0}, {0.5, 2, 1}}}});
    }
    const Scratch folder;
    folder.write("wreck.gltf", crudeGltf(pieces));
    folder.write("wall.gltf", crudeTank());
    folder.write("p.sandtable",
                 projectText("<model name='wall' file='wall.gltf'/><model name='wreck' "
                             "file='wreck.gltf'/>" +
                             wallOf("model='wall' wreck='wreck'")));
    const ProcessResult ran = sandtable(folder, "export p.sandtable --format gem -o out");
    ASSERT_EQ(ran.exitCode, 0) << ran.err;
    const QString model = folder.read("out/x/wall_x/w_x/w_x.mdl");
    std::set<QString> names;
    for (const auto& bone : QRegularExpression("bone \"(piece\\d+)\"").globalMatch(model)) {
        EXPECT_THAT(bone.captured(1).toStdString(), MatchesPattern("piece(0?[0-9]|1[0-5])"));
        names.insert(bone.captured(1));
    }
    EXPECT_EQ(names.size(), 26U);
}

TEST(GemNames, ThatWindowsCannotHoldAreRefused) {
    const Scratch folder;
    for (const char* name : {"CON", "nul.x", "a:b", "what?", "dot."}) {
        folder.write("p.sandtable", projectText(wallOf().replace(
                                        "name='wall'", "name='" + QByteArray(name) + "'")));
        EXPECT_EQ(sandtable(folder, "export p.sandtable --format gem -o out").exitCode, 1) << name;
        EXPECT_FALSE(QFileInfo::exists(folder.path("out"))) << name;
    }
}

} // namespace
} // namespace sandtable
