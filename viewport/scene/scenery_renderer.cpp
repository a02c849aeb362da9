#include "viewport/scene/scenery_renderer.h"

#include "viewport/scene/detail_levels.h"
#include "viewport/scene/view_metrics.h"

namespace sandtable::viewport {
namespace {

/// How far out of view an item may stand and still cast a shadow into it, in its own heights.
constexpr float reachOfShadow = 4;

/// What a software rasteriser spends on an instance and on an impostor, in triangles.
constexpr int costOfInstance = 20;
constexpr int costOfImpostor = 4;

ShadowCasting shadowsOf(const SceneryModel& model) {
    return model.height() > 1     ? ShadowCasting::NearAndFar
           : model.castsShadows() ? ShadowCasting::Near
                                  : ShadowCasting::None;
}

} // namespace

void SceneryRenderer::show(const SceneContent& content) {
    std::map<BakedSkinPtr, Skin> skins;
    for (const SceneryGroupPtr& group : content.battleFrame.battle->world.scenery) {
        const BakedSkinPtr& bakedSkin = group->model.bakedSkin;
        skins.insert(m_skins.extract(bakedSkin));
        if (Skin& skin = skins[bakedSkin]; !skin.impostors) {
            skin.levels = makeSkinBatches(m_parent, *bakedSkin, {},
                                          std::span(levelErrors).first(impostorLevel), nullptr,
                                          shadowsOf(group->model));
            skin.impostors.emplace(m_parent, *bakedSkin, Impostors::Subject::Scenery);
            skin.instances.resize(skin.levels.size());
        }
    }
    m_skins = std::move(skins);
}

std::vector<SceneryRenderer::VisibleCell>
SceneryRenderer::visibleCells(const World& world, const OrbitCamera& camera, Quality quality) {
    std::vector<VisibleCell> cells;
    const glm::vec3 eye = camera.eye();
    for (int number = 0; number < std::ssize(world.scenery); ++number) {
        const SceneryGroup& group = *world.scenery[number];
        const Bounds& bounds = group.model.bakedSkin->bounds;
        const ViewMetrics metrics(camera, bounds);
        const float pixelsAtOneMetre =
            glm::length(bounds.size()) * group.model.scale / camera.pixelSize(1);
        const float margin = quality == Quality::Fine ? reachOfShadow * group.model.height() : 0;
        Skin* skin = &m_skins.at(group.model.bakedSkin);
        for (const SceneryGroup::Cell& cell : group.cells) {
            const float size = group.items[cell.first].size;
            const float radius = glm::length(cell.positions.size()) / 2;
            if (metrics.sees(cell.positions.centre(), group.model.scale * size, radius + margin)) {
                cells.push_back(
                    {number, &cell, skin,
                     pixelsAtOneMetre * size /
                         std::max({glm::distance(eye, cell.positions.centre()), radius, 1e-3F})});
            }
        }
    }
    return cells;
}

SceneryRenderer::Coarseness SceneryRenderer::coarsenessFor(std::span<const VisibleCell> cells,
                                                           double triangleBudget) {
    constexpr std::array<Coarseness, 7> choices{
        {{1, 4}, {1.6, 5}, {2.4, 7}, {3.2, 10}, {4.5, 14}, {6, 20}, {6.4, 30}}};
    for (const Coarseness coarseness : choices) {
        double triangles = 0;
        for (const auto& [group, cell, skin, pixels] : cells) {
            const std::size_t level = levelFor(pixels, coarseness.tolerance);
            triangles += static_cast<double>(coarseness.shareOf(pixels)) * cell->count *
                         (level == impostorLevel ? costOfImpostor
                                                 : costOfInstance + skin->levels[level].triangles);
        }
        if (triangles <= triangleBudget) {
            return coarseness;
        }
    }
    return choices.back();
}

void SceneryRenderer::queue(const VisibleCell& visible, const SceneContent& content,
                            const SceneryPose& pose, const OrbitCamera& camera, Quality quality,
                            int pixelRows, Coarseness coarseness) {
    const SceneryGroup& group = *content.battleFrame.battle->world.scenery[visible.group];
    const ViewMetrics metrics(camera, group.model.bakedSkin->bounds);
    const glm::vec3 eye = camera.eye();
    const float pixelsAtOneMetre =
        glm::length(group.model.bakedSkin->bounds.size()) * group.model.scale / camera.pixelSize(1);
    const float margin = quality == Quality::Fine ? reachOfShadow * group.model.height() : 0;
    const float highlight = content.highlight.scenery.contains(group.record) ? 0.45F : 0;
    const auto count = static_cast<float>(visible.cell->count);
    for (int rank = 0; static_cast<float>(rank) < count * coarseness.shareOf(2.5F * visible.pixels);
         ++rank) {
        const int index = visible.cell->first + rank;
        const SceneryItem& item = group.items[index];
        const float pixels =
            pixelsAtOneMetre * item.size / std::max(1e-3F, glm::distance(eye, item.position));
        const float share = coarseness.shareOf(pixels);
        if (static_cast<float>(rank) >= count * share ||
            !metrics.sees(item.position, group.model.scale * item.size / 2, margin)) {
            continue;
        }
        const std::size_t level = levelFor(pixels, coarseness.tolerance);
        if (level == impostorLevel && shadowsOf(group.model) == ShadowCasting::None) {
            continue; // From afar, the ground's own grain stands for grass.
        }
        if (level == impostorLevel && !pose.isFlattened(visible.group, index)) {
            // Those that are left of a thinned wood are enlarged, so that it stays as dense.
            const float growth = count > 4 ? std::min(1.3F, 1 / std::sqrt(share)) : 1;
            visible.skin->impostors->add(item.position, item.heading,
                                         group.model.scale * item.size * growth,
                                         4 * (1 - item.shade), pixelRows);
        } else {
            UnitInstance& instance =
                visible.skin->instances[std::min(level, impostorLevel - 1)].emplace_back(
                    instanceAt(pose.transformOf(visible.group, index)));
            instance.teamAndHighlight.a = highlight;
            instance.tint = packedTint(item.tint());
        }
    }
}

void SceneryRenderer::updateForCamera(const SceneContent& content, const OrbitCamera& camera,
                                      Quality quality, int pixelRows, double triangleBudget) {
    const auto& [battle, frame, past] = content.battleFrame;
    const std::vector<VisibleCell> cells = visibleCells(battle->world, camera, quality);
    const Coarseness coarseness =
        quality == Quality::Fine ? Coarseness{0.7F, 4} : coarsenessFor(cells, triangleBudget);
    const SceneryPose pose(*battle, *frame);
    for (const VisibleCell& cell : cells) {
        queue(cell, content, pose, camera, quality, pixelRows, coarseness);
    }
    for (auto& [bakedSkin, skin] : m_skins) {
        for (std::size_t level = 0; level < skin.levels.size(); ++level) {
            skin.levels[level].setInstances(skin.instances[level], {}, camera.eye());
            skin.instances[level].clear();
        }
        skin.impostors->flush();
    }
}

} // namespace sandtable::viewport
