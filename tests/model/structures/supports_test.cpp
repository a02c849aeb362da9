#include "model/core/record_tree.h"
#include "model/document/problems.h"
#include "model/structures/holding.h"
#include "model/structures/part_edits.h"
#include "tests/support/curves.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A beam on three piers, with a bone in each.
Project bridge(const QByteArray& holds) {
    return projectOf(cubesOf({"1 0 0 0", "2 2 0 0", "3 4 0 0",
                              "top 2 1 0 <fix name='1' position='-2 -0.1 0'/><fix name='2' "
                              "position='0 -0.1 0'/><fix name='3' position='2 -0.1 0'/>" +
                                  holds}));
}

std::vector<std::string> problemsIn(const QByteArray& content) {
    std::vector<std::string> messages;
    for (const Diagnostic& problem : checkProject(projectOf(content))) {
        messages.push_back(problem.message.toStdString());
    }
    return messages;
}

TEST(Holds, FollowTheSpecificationsTruthTable) {
    const QStringList lost{"", "1", "2", "3", "1 2", "1 3", "2 3", "1 2 3"};
    for (const auto& [holds, column] :
         {std::pair("<hold bones='1'/><hold bones='2'/><hold bones='3'/>", "-FFFFFFF"),
          {"<hold bones='1 2 3'/>", "-------F"},
          {"<hold bones='1'/><hold bones='2 3'/>", "-F--FFFF"}}) {
        std::string falls;
        for (const QString& row : lost) {
            falls +=
                fallenAfter(supportsOf(bridge(holds)), splitWordList(row)) == "top" ? 'F' : '-';
        }
        EXPECT_EQ(falls, column);
    }
}

TEST(Holds, AreSpeltOut) {
    EXPECT_EQ(ruleText(supportsOf(bridge("<hold bones='1'/><hold bones='2 3'/>")), 4),
              "falls if 1 goes, or both 2 and 3");
    EXPECT_EQ(ruleText(supportsOf(bridge("<hold bones='1 2 3'/>")), 4),
              "falls if all of 1, 2 and 3 go");
}

TEST(Holds, CascadeATenthOfASecondAStep) {
    const QByteArray held = " <fix name='1' position='0 -0.1 0'/><hold bones='1'/>";
    const Supports supports =
        supportsOf(projectOf(cubesOf({"c 0 2 0" + held, "b 0 1 0" + held, "a 0 0 0"})));
    EXPECT_THAT(collapse(supports, {{3, 1.0F}}),
                ElementsAre(std::nullopt, testing::Optional(testing::FloatEq(1.2F)),
                            testing::Optional(testing::FloatEq(1.1F)), 1.0F));
}

TEST(Holds, AreRegroupedAndReleased) {
    Part part = *bridge("<hold bones='1'/><hold bones='2 3'/>").all<Part>().back();
    const auto holds = [&] { return part.all<Hold>(); };
    moveToHold(part, "1", holds()[0]->id, holds()[1]->id);
    moveToHold(part, "2", holds()[0]->id, RecordId::None);
    removeFromHold(part, "3", holds()[0]->id);
    EXPECT_EQ(*holds().at(0)->bones + '|' + *holds().at(1)->bones, "1|2");
    EXPECT_EQ(part.all<FixBone>().size(), 2U);
}

TEST(Supports, ComeFromEachShapeShearedOrNot) {
    const auto holds = [](const QByteArray& volume, glm::vec3 point) {
        return !supportsOf(
                    projectOf("<structure name='S'><volume name='v' " + volume + "/></structure>"))
                    .membersAt(point, -1)
                    .empty();
    };
    EXPECT_TRUE(holds("shear='2 0 0'", {1.2, 0.4, 0}));
    EXPECT_FALSE(holds("shear='2 0 0'", {0, 0.4, 0}));
    EXPECT_TRUE(holds("shape='cylinder' height='4' turn='0 0 90'", {1.9, 0.3, 0.3}));
    EXPECT_FALSE(holds("shape='cylinder' height='4' turn='0 0 90'", {1.9, 0.4, 0.4}));
    EXPECT_TRUE(holds("shape='sphere'", {0.28, 0.28, 0.28}));
    EXPECT_FALSE(holds("shape='sphere'", {0.3, 0.3, 0.3}));
    EXPECT_FALSE(holds("contact='false'", {}));
    EXPECT_TRUE(encloses(torusOf(12), {5, 2, 0}));
    EXPECT_FALSE(encloses(torusOf(12), {0, 2, 0}));
}

TEST(Supports, FollowVariantsAndReachIntoNestedStructures) {
    const Project project =
        projectOf("<structure name='Outer'><slot name='wing' position='10 0 0' turn='0 90 "
                  "0'><variant structure='S'/><variant part='a'/></slot>"
                  "<slot name='flag' position='10 1 -2'><variant part='flag'/></slot></structure>"
                  "<part name='flag'><fix name='1' position='0 -0.1 0'/><hold bones='1'/></part>" +
                  cubesOf({"a 2 0 0"}));
    EXPECT_THAT(rulesOf(supportsOf(project)), ElementsAre("flag: wing/a"));
    EXPECT_THAT(rulesOf(supportsOf(with(project, "structure/Outer/slot/wing/shown", "2"))),
                ElementsAre());
}

TEST(Supports, LookUpOnlyTheBoneThatMoved) {
    const Project project = bridge("<hold bones='1'/>");
    const Supports before = supportsOf(project);
    const Project edited = with(project, "part/top/fix/1/position", "2 -0.2 0");
    const Supports after(FlatStructure(*edited.all<Structure>().at(0), edited), &before);
    EXPECT_EQ(after.bonesTested(), 1);
    EXPECT_THAT(rulesOf(after), ElementsAre("top: 3"));
    const Project shifted = with(project, "part/1/volume/body/position", "0 0.5 9");
    EXPECT_THAT(rulesOf(Supports(FlatStructure(*shifted.all<Structure>().at(0), shifted), &before)),
                ElementsAre());
}

RC_GTEST_PROP(Placings, GiveBackAnyMatrix, ()) {
    glm::mat4 matrix(1);
    for (int index = 0; index < 12; ++index) {
        matrix[index / 3][index % 3] =
            static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(-2, 3)));
    }
    Placed placed;
    placed.setMatrix(matrix);
    for (int column = 0; column < 4; ++column) {
        RC_ASSERT(glm::distance(placed.matrix()[column], matrix[column]) < 2e-4F);
    }
}

TEST(ProposedHolds, GoToWhatIsBeneathOrElseBeside) {
    Project project = projectOf(cubesOf({"left 0 0 0", "right 1 0 0", "shared 0.5 1 0",
                                         "ledge 0.5 1 1", "top 0.5 2 0", "adrift 9 5 9"}));
    EXPECT_EQ(proposeHolds(project, supportsOf(project)), 3);
    EXPECT_THAT(rulesOf(supportsOf(project)),
                ElementsAre("shared: left right", "ledge: shared", "top: shared"));
    ASSERT_TRUE(restOn(project, supportsOf(project), 6, 1));
    EXPECT_EQ(fallenAfter(supportsOf(project), {"left"}), "adrift");
}

TEST(StructureProblems, NameWhatWouldNotStandOrFall) {
    const QByteArray held = " <fix name='1' position='0 -0.1 0'/><hold bones='1'/>";
    EXPECT_THAT(problemsIn(cubesOf({"a 0 0 0", "b 0 1 0" + held})), ElementsAre());
    EXPECT_THAT(problemsIn(cubesOf({"a 0 0 0", "b 5 1 0" + held})),
                ElementsAre(HasSubstr("no contact volume")));
    EXPECT_THAT(problemsIn(cubesOf({"a 0 0 0", "c 0.2 0 0", "b 0 1 0" + held})),
                ElementsAre(HasSubstr("two parts")));
    EXPECT_THAT(problemsIn(cubesOf({"a 0 0 0 <hold bones='7'/>"})),
                ElementsAre(HasSubstr("no bone fix7")));
    EXPECT_THAT(problemsIn(cubesOf({"a 0 0 0", "b 0 1 0"})),
                ElementsAre(HasSubstr("raised and has no hold")));
    EXPECT_THAT(problemsIn(cubesOf({"a 0 0 0 <fix name='1' position='0 1.1 0'/><hold bones='1'/>",
                                    "b 0 1 0" + held, "c 0 2 0" + held})),
                ElementsAre(HasSubstr("on nothing: a, b;")));
    EXPECT_THAT(
        problemsIn(cubesOf({"a 0 0 0 <attach name='1'/><attach name='2' bone='false'/><attach "
                            "name='3' pose='none'/><volume name='h' tags='attach 4'/>"})),
        ElementsAre(HasSubstr("position 4, which has no place"), HasSubstr("has no hole"),
                    HasSubstr("not in the model"), HasSubstr("bone has no place"),
                    HasSubstr("inside the solid of a")));
    EXPECT_THAT(
        problemsIn(
            "<structure name='S'><slot name='a'><variant structure='S'/></slot></structure>"),
        ElementsAre(HasSubstr("within itself")));
}

} // namespace
} // namespace sandtable
