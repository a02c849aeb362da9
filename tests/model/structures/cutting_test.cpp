#include "model/assets/mesh_edits.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/geometry/slicing.h"
#include "model/structures/cutting.h"
#include "model/structures/fitting.h"
#include "model/structures/holding.h"
#include "model/structures/openings.h"
#include "model/structures/part_edits.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Solid boxOf(glm::vec3 size, const glm::mat4& matrix = glm::mat4(1)) {
    Solid box;
    addMesh(box, boxMesh(size), matrix);
    return box;
}

CutPlan cellsPlan(int cells, std::uint32_t seed) {
    CutPlan plan;
    plan.method.set(CutMethod::Cells);
    plan.cells.set(cells);
    plan.seed.set(seed);
    return plan;
}

/// Negative unless all of the pieces are closed.
double closedVolumeOf(const CutParts& cut, Setting<BulkOf<Shape>> Part::*field) {
    double volume = 0;
    for (const Part& part : cut.parts) {
        for (const Shape::Piece& piece : Shape::in(part.*field)->pieces) {
            volume += isClosed(piece.solid) ? volumeOf(piece.solid) : -1e9;
        }
    }
    return volume;
}

/// The example's model, cut as the editor would propose.
struct House {
    explicit House(const std::optional<CutPlan>& plan = {}) {
        const Structure& structure = *project.all<Structure>().at(0);
        model = PartModels{project, battle->models}.of(structure);
        cut = cutIntoParts(structure, model, plan.value_or(likelyPlan(model))).value();
        setField(project, structure.id, *structure.type().field("model"), std::nullopt);
        for (std::size_t index = 0; index < cut.parts.size(); ++index) {
            addRecord(project, cut.parts[index]);
            addRecord(project, cut.places[index], project.all<Structure>().at(0)->id);
        }
    }

    Project project = projectOf("<model name='m' file='" + QByteArray(ownHouse) +
                                "'/><structure name='house' model='m'/>");
    BattlePtr battle = battleOf(project);
    PartModel model;
    CutParts cut;
};

TEST(Slicing, CapsAHollowBoxWithARingAndKeepsItsUvs) {
    Solid hollow = boxOf(glm::vec3(4));
    for (Triangle triangle : boxOf(glm::vec3(2))) {
        std::swap(triangle.corners[0], triangle.corners[1]);
        hollow.push_back(triangle);
    }
    for (Triangle& triangle : hollow) {
        std::ranges::for_each(triangle.corners,
                              [](Vertex& corner) { corner.uv = corner.position; });
    }
    ASSERT_EQ(shellsOf(hollow).size(), 1U);
    Caps caps{7};
    const Solid lower = clipped(hollow, std::array{Plane{{0, 1, 0}, 0.5}}, caps);
    double capped = 0;
    for (const Triangle& triangle : lower) {
        capped += triangle.material == 7 ? triangle.area().y : 0;
        EXPECT_TRUE(triangle.material == 7 ||
                    glm::distance(triangle.corners[2].uv, glm::vec2(triangle.corners[2].position)) <
                        1e-6F);
    }
    EXPECT_DOUBLE_EQ(capped, 16 - 4);
    EXPECT_DOUBLE_EQ(volumeOf(lower), 16 * 2.5 - 4 * 1.5);
    EXPECT_TRUE(isClosed(lower));
}

TEST(Slicing, AlongAFaceLeavesNoFilm) {
    const Plane top{{0, 1, 0}, 1};
    Caps caps;
    EXPECT_EQ(clipped(boxOf(glm::vec3(2)), std::array{top}, caps).size(), 12U);
    EXPECT_EQ(clipped(boxOf(glm::vec3(2)), std::array{top.flipped()}, caps).size(), 0U);
}

RC_GTEST_PROP(Cutting, LeavesClosedPartsThatAddUp, (std::uint32_t seed)) {
    const Solid ring = torusOf(7);
    const CutParts cut =
        *cutIntoParts({}, partModelOf(ring), cellsPlan(2 + static_cast<int>(seed % 5), seed));
    RC_ASSERT(std::abs(closedVolumeOf(cut, &Part::shape) / volumeOf(ring) - 1) < 0.001);
    RC_ASSERT(std::abs(closedVolumeOf(cut, &Part::debris) / volumeOf(ring) - 1) < 0.001);
}

TEST(Cutting, TheHouseAddsUpEveryWay) {
    CutPlan byMeshes;
    byMeshes.method.set(CutMethod::Meshes);
    for (const auto& [plan, count] :
         {std::pair(std::optional<CutPlan>(), 12), {cellsPlan(20, 3), 20}, {byMeshes, 3}}) {
        const House house(plan);
        EXPECT_EQ(house.cut.parts.size(), count);
        EXPECT_NEAR(closedVolumeOf(house.cut, &Part::shape) / volumeOf(house.model.solid()), 1,
                    0.001);
        EXPECT_EQ(house.cut.warning, "");
    }
}

TEST(Cutting, WarnsOfAnOpenMeshAndCanBeCancelled) {
    Solid open = boxOf(glm::vec3(2));
    open.resize(10);
    const CutParts cut = *cutIntoParts({}, partModelOf(open), cellsPlan(3, 1));
    EXPECT_THAT(cut.warning.toStdString(), HasSubstr("open"));
    EXPECT_EQ(cut.parts.size(), 3U);
    EXPECT_FALSE(cutIntoParts({}, partModelOf(open), cellsPlan(3, 1),
                              [](double share) { return share < 0.6; }));
}

TEST(Cutting, WarnsOfAMeshThatIntersectsItself) {
    for (const float offset : {0.0F, 0.3F}) { // They share a corner, or are two shells.
        Solid both = boxOf(glm::vec3(2));
        glm::mat4 place(1);
        place[3] = {glm::vec3(offset - 0.5F), 1};
        std::ranges::copy(boxOf(glm::vec3(3), place), std::back_inserter(both));
        const CutParts cut = *cutIntoParts({}, partModelOf(both), cellsPlan(6, 1));
        EXPECT_THAT(cut.warning.toStdString(), HasSubstr("intersects itself"));
        EXPECT_NEAR(closedVolumeOf(cut, &Part::shape), 8 + 27, 0.035);
    }
}

TEST(Cutting, FitsVolumesThatLeaveDoorwaysAndRoomsFree) {
    for (const std::optional<CutPlan>& plan : {std::optional<CutPlan>(), {cellsPlan(9, 2)}}) {
        const Supports supports = supportsOf(House(plan).project);
        for (const glm::vec3 free :
             {glm::vec3(0.2, 1, 3.35), {1, 1.5, 1}, {-2, 4.5, -1}, {3, 1.7, -3.35}}) {
            EXPECT_THAT(supports.membersAt(free, -1), ElementsAre());
        }
        for (const glm::vec3 wall : {glm::vec3(1.5, 1, 3.35), {4.35, 4, 0.3}, {1, 2.9, 1}}) {
            EXPECT_THAT(supports.membersAt(wall, -1), testing::Not(ElementsAre()));
        }
    }
}

TEST(Cutting, NamesPartsByFloorAndCornerAndEachRestsOnTheOneBelow) {
    House house;
    proposeHolds(house.project, supportsOf(house.project));
    EXPECT_EQ(fallenAfter(supportsOf(house.project), {"f1c2"}), "f2c2 f3c2");
    EXPECT_THAT(battleOf(house.project)->problems, ElementsAre());
}

TEST(FiringPositions, StandInsideTheOpeningThatWasClicked) {
    House house;
    const FlatStructure flat = supportsOf(house.project).flat;
    const PartModels models{house.project, house.battle->models};
    EXPECT_FALSE(findOpening(flat, models, {1.5, 4.5, 20}, {0, 0, -1}));
    const glm::vec3 eye(12, 7, 20);
    const Opening opening =
        findOpening(flat, models, eye, glm::normalize(glm::vec3(3.2, 4.9, 3.5) - eye)).value();
    EXPECT_LT(glm::distance(opening.centre, {3, 4.7, 3.35}), 0.03);

    addFiringPosition(house.project, flat, opening);
    const Member member = supportsOf(house.project).members()[opening.member];
    const glm::mat4 bone = member.matrix * member.record->all<Attach>().at(0)->matrix();
    EXPECT_LT(glm::distance(glm::vec3(bone[3]), {3, 3, 2.8}), 0.03);
    EXPECT_NEAR(bone[2].z, 1, 1e-4);
    const std::vector<const Volume*> volumes = member.record->all<Volume>();
    EXPECT_EQ(std::tuple(volumes.back()->role(), volumes.back()->firingPosition()),
              std::tuple(VolumeRole::Hole, "1"));
    EXPECT_TRUE(std::ranges::any_of(volumes, [](const Volume* each) { return *each->holed; }));

    // A second click finds the same place, and fitting the walls afresh holes them again.
    EXPECT_EQ(addFiringPosition(house.project, supportsOf(house.project).flat, opening),
              member.record->all<Attach>().at(0)->id);
    Part part = *member.part();
    replaceContactVolumes(part, fitVolumes(models.of(part).solid(), -3));
    EXPECT_TRUE(
        std::ranges::any_of(part.all<Volume>(), [](const Volume* each) { return *each->holed; }));
}

TEST(FiringPositions, GetNoHoleAtABreach) {
    Solid wall;
    for (const auto& [x, height] : {std::pair(-1.5F, 3.0F), {0, 1}, {1.5F, 3}}) {
        glm::mat4 place(1);
        place[3] = {x, height / 2, 0, 1};
        std::ranges::copy(boxOf({1.5, height, 0.3}, place), std::back_inserter(wall));
    }
    Project project = projectOf(cubesOf({"a 0 0 0"}));
    setField(project, project.all<Part>().at(0)->id, *Part::recordType().field("shape"),
             Bulk(BulkOf(Shape({{"wall", wall}}))));
    const FlatStructure flat = supportsOf(project).flat;
    addFiringPosition(project, flat,
                      findOpening(flat, {project, {}}, {0, 2, 9}, {0, 0, -1}).value());
    const std::vector<const Volume*> volumes = project.all<Part>().at(0)->all<Volume>();
    EXPECT_EQ(volumes.back()->role(), VolumeRole::Touch);
    EXPECT_FALSE(*volumes.front()->holed);
}

TEST(HouseExample, HasNoProblems) {
    const BattlePtr battle = battleOf(openExample("house")->project);
    EXPECT_THAT(battle->problems, ElementsAre());
    EXPECT_THAT(formats().gameProblemsOf(*battle), ElementsAre());
    EXPECT_EQ(rulesOf(supportsOf(*battle->project)).size(), 8);
}

} // namespace
} // namespace sandtable
