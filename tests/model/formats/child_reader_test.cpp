#include "model/core/reading_wanted.h"
#include "model/formats/child_reader.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

#ifdef Q_OS_LINUX
/// Has the shell play the reader: it runs the "model" as a script.
std::string failureOf(const QByteArray& script, std::chrono::milliseconds timeout = 60s) {
    const Scratch folder;
    const QString path = folder.write("m.glb", script);
    const Diagnostic error = readInChild("/bin/sh", path, timeout).result.error();
    EXPECT_EQ(error.file, path);
    return error.message.toStdString();
}

TEST(ChildReader, ACrashAHangOrNonsenseIsTheFilesFailure) {
    EXPECT_THAT(failureOf("ulimit -c 0; kill -SEGV $$"), HasSubstr("stopped its reader"));
    EXPECT_THAT(failureOf("echo a few words that are no model"), HasSubstr("stopped its reader"));
    EXPECT_THAT(failureOf("exec sleep 600", 100ms), HasSubstr("within 0.1 s"));
    EXPECT_THAT(readInChild("/no/such/reader", "m.glb", 1s).result.error().message.toStdString(),
                HasSubstr("check the installation"));
}

TEST(ChildReader, StopsOnceItsResultIsNoLongerWanted) {
    int asked = 0;
    const ReadingWanted wanted([&] { return ++asked < 3; });
    EXPECT_THAT(failureOf("exec sleep 600", 600s), HasSubstr("cancelled"));
}
#endif

TEST(ChildReader, GivesWhatReadingInThisProcessDoes) {
    const Scratch folder;
    const ModelPtr here = formats().loadModel(ownSoldier).value().model;
    const ModelPtr there =
        formats().loadModel(folder.write("s.glb", readFile(ownSoldier).value())).value().model;
    ASSERT_EQ(there->meshes.size(), here->meshes.size());
    EXPECT_EQ(there->meshes.back().positions, here->meshes.back().positions);
    EXPECT_EQ(there->meshes.back().joints, here->meshes.back().joints);
    EXPECT_EQ(there->nodes.back().name, here->nodes.back().name);
    EXPECT_EQ(there->clips.back().motions.back().rotation.values,
              here->clips.back().motions.back().rotation.values);
}

TEST(ChildReader, NoticesAnAnswerThatIsCutShort) {
    auto model = std::make_shared<Model>();
    model->textures.push_back({"Ж", QImage(3, 2, QImage::Format_RGB888)});
    model->textures[0].image.fill(Qt::cyan);
    const QByteArray bytes = packed({LoadedModel{model}, {"side"}});
    EXPECT_EQ(unpackedReading(bytes).value().result->model->textures[0].image,
              model->textures[0].image);
    for (qsizetype size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(unpackedReading(bytes.left(size))) << size;
    }
}

} // namespace
} // namespace sandtable
