#include "tests/support/fixtures.h"
#include "viewport/scene/impostor_atlas.h"
#include "viewport/scene/mesh_simplification.h"
#include "viewport/triangle_budget.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

using namespace viewport;

using namespace std::chrono_literals;

/// Returns the bounds of the covered pixels in one cell of the atlas.
QRect extentOf(const ImpostorAtlas& atlas, int pose, int column) {
    const QImage cell = atlas.plain.copy(QRect(QPoint(column, pose) * ImpostorAtlas::cellPixels,
                                               QSize(1, 1) * ImpostorAtlas::cellPixels));
    QRect extent;
    for (int y = 0; y < cell.height(); ++y) {
        for (int x = 0; x < cell.width(); ++x) {
            extent |= qAlpha(cell.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return extent;
}

/// The model is a square of forty stripes, which take two far colours of a palette in turns.
TEST(SimplifiedMeshes, NoTriangleShowsTheTextureBetweenTwoIslands) {
    const auto model = std::make_shared<Model>();
    model->nodes.resize(1);
    model->materials.resize(1);
    Mesh& mesh = model->meshes.emplace_back();
    for (int stripe = 0; stripe < 40; ++stripe) {
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            mesh.indices.push_back(4 * stripe + corner);
        }
        for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 40}, {1, 40}}) {
            mesh.positions.emplace_back(stripe + corner.x, corner.y, 0);
            mesh.normals.emplace_back(0, 0, 1);
            mesh.uvs.emplace_back(stripe % 2 == 0 ? 0.1 : 0.9, 0.5);
        }
    }
    const MeshSubset subset = simplifiedMeshes(BakedSkin(model, {}, Dyes(1)), 0.09F).at(0);
    ASSERT_GT(subset.indices.size(), 0U);
    ASSERT_LT(subset.indices.size(), mesh.indices.size() / 2);
    int straddling = 0;
    for (std::size_t first = 0; first < subset.indices.size(); first += 3) {
        std::set<float> shown;
        std::set<float> own;
        for (const std::uint32_t vertex : std::span(subset.indices).subspan(first, 3)) {
            shown.insert(mesh.uvs[subset.uvSources[vertex]].x);
            own.insert(mesh.uvs[subset.vertices[vertex]].x);
        }
        EXPECT_EQ(shown.size(), 1U);
        straddling += own.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(straddling, 0);
}

TEST(ImpostorAtlas, ASoldierStandsAndTheDeadLie) {
    const BattlePtr battle = battleOf(QByteArray("<model name='m' file='") + ownSoldier + "'/>" +
                                      soldier("Red", 0, 0, "model='m'"));
    const Appearance& appearance = battle->batches[0].appearance;
    const ImpostorAtlas atlas(*appearance.bakedSkin);
    constexpr int fromTheSide = ImpostorAtlas::headings / 4;
    const QRect standing =
        extentOf(atlas, atlas.poseOf(appearance.clipsFor(UnitState::Idle)[0].clip, 0.5F), 0);
    EXPECT_GT(standing.height(), 0.8 * ImpostorAtlas::cellPixels);
    EXPECT_LT(2 * standing.width(), standing.height() + 4);
    for (const int pose :
         {ImpostorAtlas::toppled, atlas.poseOf(appearance.clipsFor(UnitState::Dead)[0].clip, 1)}) {
        const QRect lying = extentOf(atlas, pose, fromTheSide);
        EXPECT_GT(lying.width(), 1.5 * lying.height()) << pose;
    }
}

TEST(TriangleBudget, SettlesWherePicturesTakeAboutAThirtiethOfASecond) {
    for (const double trianglesAMillisecond : {4e3, 1e6}) {
        TriangleBudget budget(trianglesAMillisecond < 1e5);
        for (int picture = 0; picture < 100; ++picture) {
            budget.adaptTo(1ms * static_cast<int>(budget.triangles() / trianglesAMillisecond));
        }
        EXPECT_NEAR(budget.triangles() / trianglesAMillisecond, 36.5, 9.5);
    }
}

} // namespace
} // namespace sandtable
