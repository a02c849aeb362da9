#include "model/document/document.h"
#include "model/document/edits.h"
#include "model/document/problems.h"
#include "model/document/takes.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(Takes, ATakeIsSavedAndOutlastsEditsOfTheBattle) {
    const Project original = projectOf(
        "<team name='Red'/><unit name='U' speed='7'/><placement name='A' team='Red' unit='U'/>",
        "seed='5'");
    Project project = original;
    addRecord(project, takeOf(project));
    ASSERT_TRUE(renameRecord(project, at(project, "unit/U").id, "V"));
    removeRecord(project, at(project, "placement/A").id);
    project.seed.set(6);
    EXPECT_TRUE(checkProject(project).empty());

    const Scratch folder;
    Document document;
    document.reset({project, {}});
    ASSERT_TRUE(document.saveAs(folder.path("p.sandtable")));
    const Project opened = openProject(folder.path("p.sandtable")).value().project;
    const Project restored = withTake(opened, *opened.all<Take>().at(0));
    EXPECT_EQ(*restored.seed, 5U);
    EXPECT_TRUE(frameAt(battleOf(restored), 20) == frameAt(battleOf(original), 20));
}

} // namespace
} // namespace sandtable
