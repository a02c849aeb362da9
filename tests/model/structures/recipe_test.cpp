#include "model/core/record_tree.h"
#include "model/document/cut_edits.h"
#include "model/document/edits.h"
#include "model/document/model_edits.h"
#include "model/document/project_file.h"
#include "model/structures/holding.h"
#include "model/structures/openings.h"
#include "model/structures/variants.h"
#include "tests/support/curves.h"
#include "tests/support/modding.h"
#include "tests/support/program.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// The crude house, cut in two storeys of four corners, with its stove kept whole.
struct Recipe : testing::Test {
    Recipe() {
        CutPlan plan;
        plan.model.set({"m"});
        plan.floors.set("3");
        plan.planesX.set("0");
        plan.planesZ.set("0");
        changeChild<KeptWhole>(plan, "Cube.007", [](KeptWhole&) {});
        cutBy(plan);
        proposeHolds(project, supportsOf(project));
        const FlatStructure flat(house(), project);
        addFiringPosition(project, flat,
                          findOpening(flat, models(), {2, 1.6, 9}, {0, 0, -1}).value());
    }

    [[nodiscard]] const Structure& house() const { return *project.all<Structure>().at(0); }

    PartModels models() {
        battle = battleOf(project);
        return {*battle->project, battle->models};
    }

    void cutBy(const CutPlan& plan) {
        applyCut(project, house().id,
                 cutIntoParts(house(), models().of(*plan.model), plan).value());
    }

    void addStep(const Record& step) {
        CutPlan plan = *house().plan();
        plan.children.push_back(step.clone());
        cutBy(plan);
    }

    [[nodiscard]] const Part& part(const QString& slot) const {
        return *Reference<Part>{"house_" + slot}.in(project);
    }

    [[nodiscard]] double volume(const QString& slot) const {
        return volumeOf(Shape::in(part(slot).shape)->pieces.at(0).solid);
    }

    [[nodiscard]] double wholeVolume() const {
        double sum = 0;
        for (const Part* each : project.all<Part>()) {
            sum += volumeOf(Shape::in(each->shape)->pieces.at(0).solid);
        }
        return sum;
    }

    Scratch folder;
    Project project = projectOf("<model name='m' up='+y' facing='+z' file='" +
                                folder.write("house.gltf", crudeHouse()).toUtf8() +
                                "'/><structure name='house' model='m'/>");
    BattlePtr battle;
};

TEST_F(Recipe, AChangedModelKeepsNamesHoldsAndFiringPositions) {
    const QStringList rules = rulesOf(supportsOf(project));
    ASSERT_EQ(rules.size(), 4);
    EXPECT_NEAR(volume("cube_007"), 2, 1e-5);
    EXPECT_TRUE(problemsOfCuts(models()).empty());
    const double before = volume("f1c3");

    folder.write("house.gltf", crudeHouse(6.1F));
    EXPECT_EQ(problemsOfCuts(models()).size(), 1U);
    cutBy(CutPlan(*house().plan()));
    EXPECT_TRUE(problemsOfCuts(models()).empty());
    EXPECT_NEAR(volume("f1c3") - before, 0.05 * 0.3 * 3, 1e-4);
    EXPECT_EQ(rulesOf(supportsOf(project)), rules);
    EXPECT_EQ(part("f1c3").all<Attach>().size(), 1U);
    EXPECT_EQ(project.all<Part>().size(), 9U);
}

TEST_F(Recipe, ARenamedNodeKeepsItsPartAndOneThatHasGoneStopsTheCut) {
    const RecordId stove = part("cube_007").id;
    renameNode(project, project.all<ModelRecord>()[0]->id, "Cube.007", "stove");
    cutBy(CutPlan(*house().plan()));
    EXPECT_TRUE(findRecord(project, stove));
    EXPECT_EQ(project.all<Part>().size(), 9U);

    CutPlan plan = *house().plan();
    changeChild<KeptWhole>(plan, "gone", [](KeptWhole&) {});
    EXPECT_FALSE(cutIntoParts(house(), models().of(*plan.model), plan));
}

TEST_F(Recipe, VoronoiCellsStayWhereTheyWereOnANewMesh) {
    CutPlan plan = *house().plan();
    plan.method.set(CutMethod::Cells);
    cutBy(plan);
    const double before = volume("f1c1");
    const QString sites = *house().plan()->sites;
    folder.write("house.gltf", crudeHouse(6.02F));
    cutBy(CutPlan(*house().plan()));
    EXPECT_EQ(*house().plan()->sites, sites);
    EXPECT_NEAR(volume("f1c1"), before, 0.1 * before);
}

TEST_F(Recipe, ABreachTakesItsShapeOutOfTheWallsThatItCrosses) {
    const double whole = wholeVolume();
    Breach breach;
    breach.name = "gap";
    breach.outline.set("-1 1 -3; 1 1 -3; 0 1.5 -3; 0 2 -3");
    addStep(breach);
    EXPECT_NEAR(volume("gap"), 0.5 * 2 * 1 * 0.3, 1e-4);
    EXPECT_NEAR(wholeVolume(), whole, 1e-3);
    EXPECT_TRUE(isClosed(Shape::in(part("f1c1").shape)->pieces[0].solid));
}

TEST_F(Recipe, MergedPartsKeepTheirFiringPositionsAndCanBeCutAgain) {
    const double both = volume("f1c2") + volume("f1c3");
    const auto pieceOf = [&](const char* slot) {
        return *static_cast<const Slot*>(house().child(Slot::recordType(), slot))->piece;
    };
    const auto placeIn = [&](const char* slot) {
        const FlatStructure flat(house(), project);
        const Member& member = flat.members[flat.find(slot).value()];
        return transformed(member.matrix, *member.record->all<Attach>().at(0)->position);
    };
    const glm::vec3 place = placeIn("f1c3");
    PieceMerge merge;
    merge.pieces.set(pieceOf("f1c2") + ';' + pieceOf("f1c3"));
    addStep(merge);
    EXPECT_EQ(project.all<Part>().size(), 8U);
    EXPECT_NEAR(volume("f1c2"), both, 1e-4);
    EXPECT_LT(glm::distance(placeIn("f1c2"), place), 1e-3F);
    EXPECT_TRUE(rulesOf(supportsOf(project)).contains("f2c3: f1c2"));

    Recut cut;
    cut.name = "low";
    cut.pieces.set(pieceOf("f1c2"));
    cut.point.set({0, 0.5, 0});
    cut.normal.set({0, -1, 0});
    addStep(cut);
    EXPECT_NEAR(volume("f1c3"), 0.5 * 0.3 * (8 + 2 * 2.7), 0.005);
    EXPECT_NEAR(volume("f1c3") + volume("f1c2"), both, 1e-4);
}

TEST_F(Recipe, AVariantIsWarnedOfOnlyWhenItsSeamsDiffer) {
    const auto add = [&](const Part& variant) {
        addVariant(project, house().child(Slot::recordType(), "f2c3")->id, variant);
        const PartModels partModels = models();
        return problemsOfSeams(house(), partModels);
    };
    const FlatStructure flat(house(), project);
    const Member& member = flat.members[*flat.find("f2c3")];
    EXPECT_TRUE(add(duplicateOf(member)).empty());
    const PartModels partModels = models();
    const ModelRecord& record = *partModels.project.all<ModelRecord>()[0];
    const Part stove = variantFrom(
        member, record, battle->models.at(record.id)->model->findNode("Cube.007"), partModels, 0);
    EXPECT_EQ(stove.all<Hold>().size(), 1U);
    const Diagnostics problems = add(stove);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].message.toStdString(), HasSubstr("seams differ"));
}

TEST_F(Recipe, LightmapUvsSurviveCuttingSavingAndTheGamesFiles) {
    ASSERT_TRUE(saveProject(project, folder.path("p.sandtable")));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format gem -o out").exitCode, 0);
    project = imported(folder.path("out/house/house.def"));
    const PartModels partModels = models();
    const FlatStructure flat(house(), project);
    const Member& member = flat.members[*flat.find("f2c3")];
    int checked = 0;
    for (const Triangle& triangle :
         moved(partModels.of(*member.record).solid(), member.modelMatrix())) {
        const Vertex& corner = triangle.corners[0];
        if (triangle.area().z > 0 && corner.position.z > 2.99) {
            ++checked;
            EXPECT_LT(glm::distance(corner.lightmapUv,
                                    glm::vec2((corner.position.x + corner.position.z) / 20 + 0.5,
                                              corner.position.y / 10)),
                      1e-4F);
        }
    }
    EXPECT_GT(checked, 2);
}

} // namespace
} // namespace sandtable
