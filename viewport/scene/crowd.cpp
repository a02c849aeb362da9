#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/presentation/building_pose.h"
#include "model/presentation/close_pose.h"
#include "model/presentation/unit_pose.h"
#include "viewport/scene/detail_levels.h"
#include "viewport/scene/view_metrics.h"

#include <numeric>

namespace sandtable::viewport {
namespace {

/// A battle of up to this many units is always drawn in full detail.
constexpr int smallCrowd = 300;

/// The most units of one skin that get close poses in one picture. The nearest do.
constexpr std::size_t mostClosePoses = 2048;

} // namespace

void Crowd::VisibleUnits::collect(const BattleFrame& battleFrame, const OrbitCamera& camera,
                                  const BakedSkin& bakedSkin, bool culls) {
    const Battle& battle = *battleFrame.battle;
    const ViewMetrics metrics(camera, bakedSkin.bounds);
    constexpr float farthestThrow = 12;
    const bool mayBeThrown = hasClosePoses(*batch);
    units.clear();
    pixels.clear();
    for (const UnitNumber unit : batch->units()) {
        const glm::vec3 feet = battleFrame.frame->units.feet(unit);
        const float scale = batch->appearance.scale * battle.constants.size[unit];
        const bool isInView = metrics.sees(
            feet, scale,
            mayBeThrown && !battleFrame.frame->units.isAlive(unit) ? farthestThrow : 0);
        if ((!culls || isInView) && battle.isSeen(unit, *battleFrame.frame)) {
            units.push_back(unit);
            pixels.push_back(isInView ? metrics.pixelsOf(feet, scale) : 0);
        }
    }
}

void Crowd::SkinGroup::add(const BakedSkin& bakedSkin, std::size_t level, UnitInstance instance,
                           KitOptions outfit, const PosedModel* pose) {
    if (pose) {
        const std::size_t livePose = texels.size() / LivePoses::texelsOf(bakedSkin);
        instance.livePose = static_cast<float>(livePose);
        LivePoses::append(bakedSkin, *pose, texels);
    }
    level = std::min(level, levels.size() - 1);
    instances[level].push_back(instance);
    outfits[level].push_back(outfit);
}

void Crowd::SkinGroup::addUnit(const BakedSkin& bakedSkin, std::size_t level,
                               const SceneContent& content, UnitNumber unit,
                               const PosedModel* pose) {
    const Battle& battle = *content.battleFrame.battle;
    const UnitPose unitPose(battle, *content.battleFrame.frame, unit);
    const ClipCrossfade clips = unitPose.stateClips();
    UnitInstance instance = instanceAt(unitPose.worldTransform());
    instance.teamAndHighlight = {
        channelsOf(battle.sides[content.keyedPropertiesOf(unit).side].color),
        content.highlight.strength(battle, unit)};
    instance.pose = {bakedSkin.poseRow(clips.now.index(), clips.now.phase),
                     bakedSkin.poseRow(clips.fading.index(), clips.fading.phase), clips.fadingShare,
                     unitPose.darkening()};
    instance.tint = packedTint(tintOf(battle, unit));
    add(bakedSkin, level, instance, outfitOf(battle, unit), pose);
}

float Crowd::SkinGroup::leastPixelsOfClosePose(Detail detail) const {
    const float least = detail == Detail::Full ? 16 : 50;
    std::vector<float> sizes;
    for (const VisibleUnits& visible : batches) {
        std::ranges::copy_if(visible.pixels, std::back_inserter(sizes),
                             [least](float pixels) { return pixels > least; });
    }
    if (sizes.size() <= mostClosePoses) {
        return least;
    }
    std::ranges::nth_element(sizes, sizes.begin() + mostClosePoses, std::greater());
    return sizes[mostClosePoses];
}

void Crowd::SkinGroup::addBuildings(const BakedSkin& bakedSkin, const SceneContent& content,
                                    const OrbitCamera& camera, bool culls,
                                    CollapseCache& collapses) {
    constexpr float tolerance = 1;
    const Frame& frame = *content.battleFrame.frame;
    const ViewMetrics metrics(camera, bakedSkin.bounds);
    for (const auto& [building, mergedModel] : buildings) {
        const BuildingPose buildingPose(*content.battleFrame.battle, frame, *building);
        const Transform transform = buildingPose.worldTransform();
        if ((mergedModel == &building->structure->standing || buildingPose.isDamaged()) &&
            (!culls || metrics.sees(transform.translation, 1))) {
            const PosedModel pose = buildingPose.posedModel(*mergedModel, collapses);
            UnitInstance instance = instanceAt(transform);
            instance.teamAndHighlight.a =
                content.highlight.buildings.contains(building->record) ? 0.6F : 0;
            add(bakedSkin, levelFor(metrics.pixelsOf(transform.translation, 1), tolerance),
                instance, 0, &pose);
        }
    }
}

void Crowd::SkinGroup::addProjectiles(const BakedSkin& bakedSkin,
                                      std::span<const PlacedProjectile> all,
                                      const OrbitCamera& camera) {
    constexpr float leastPixels = 6; // A shaft that is shorter is far thinner than a pixel.
    const ViewMetrics metrics(camera, bakedSkin.bounds);
    for (const auto& [skin, transform, id] : all) {
        if (skin == &bakedSkin && metrics.sees(transform.translation, transform.scale.x) &&
            metrics.pixelsOf(transform.translation, transform.scale.x) > leastPixels) {
            add(bakedSkin, 0, instanceAt(transform), 0, nullptr);
        }
    }
}

void Crowd::SkinGroup::flush(glm::vec3 eye) {
    for (std::size_t level = 0; level < levels.size(); ++level) {
        levels[level].setInstances(instances[level], outfits[level], eye);
        outfits[level].clear();
        instances[level].clear();
    }
    if (poses && !texels.empty()) {
        poses->upload(texels);
        texels.clear();
    }
    if (impostors) {
        impostors->flush();
    }
}

void Crowd::groupBySkin(const SceneContent& content) {
    for (auto& [key, group] : m_groups) {
        group.batches.clear();
        group.buildings.clear();
        group.isProjectile = false;
        group.close = nullptr;
        group.closeUnits = 0;
    }
    const Battle& battle = *content.battleFrame.battle;
    for (const UnitBatch& batch : battle.batches) {
        const Appearance& appearance = batch.appearance;
        const BakedSkinPtr& bakedSkin = content.detail == Detail::Editing && appearance.proxy
                                            ? appearance.proxy
                                            : appearance.bakedSkin;
        if (content.shows(batch)) {
            SkinGroup& group =
                m_groups[{bakedSkin, appearance.isRigged() ? Posing::Live : Posing::Baked}];
            group.batches.push_back({&batch});
            if (content.hasClosePoses && hasClosePoses(batch) &&
                bakedSkin == appearance.bakedSkin) {
                group.close = &m_groups[{bakedSkin, Posing::Live}];
                group.close->closeUnits =
                    std::min(mostClosePoses, group.close->closeUnits + batch.count);
            }
        }
        if (appearance.projectile) {
            m_groups[{appearance.projectile->bakedSkin, Posing::Baked}].isProjectile = true;
        }
    }
    for (const BuildingInstance& building : battle.buildings.all()) {
        for (const CompiledStructure::MergedModel* mergedModel :
             {&building.structure->standing, &building.structure->wrecked}) {
            if (mergedModel->bakedSkin) {
                m_groups[{mergedModel->bakedSkin, Posing::Live}].buildings.emplace_back(
                    &building, mergedModel);
            }
        }
    }
    std::erase_if(m_groups, [](const auto& entry) {
        return entry.second.batches.empty() && entry.second.buildings.empty() &&
               !entry.second.isProjectile && entry.second.closeUnits == 0;
    });
}

void Crowd::show(const SceneContent& content) {
    const bool usesDetailLevels =
        content.detail == Detail::Editing && content.battleFrame.battle->unitCount() > smallCrowd;
    if (m_wireframe != content.wireframe || m_usesDetailLevels != usesDetailLevels) {
        m_groups.clear();
    }
    m_wireframe = content.wireframe;
    m_usesDetailLevels = usesDetailLevels;
    groupBySkin(content);
    for (auto& [key, group] : m_groups) {
        const auto& [bakedSkin, posing] = key;
        const std::size_t instanceCount = std::transform_reduce(
            group.batches.begin(), group.batches.end(), group.buildings.size(), std::plus(),
            [](const VisibleUnits& visible) {
                return static_cast<std::size_t>(visible.batch->count);
            });
        const std::size_t poseCount = instanceCount + group.closeUnits;
        if (group.levels.empty() || (group.poses && group.poses->capacity() < poseCount)) {
            group.levels.clear();
            if (posing == Posing::Live && !bakedSkin->model->meshes.empty()) {
                group.poses.emplace(*bakedSkin, poseCount);
            }
            group.levels = makeSkinBatches(
                m_parent, *bakedSkin, m_wireframe,
                std::span(levelErrors).first(usesDetailLevels ? impostorLevel : 1),
                group.poses ? &*group.poses : nullptr,
                group.buildings.empty() ? ShadowCasting::Near : ShadowCasting::NearAndFar);
            group.instances.resize(group.levels.size());
            group.outfits.resize(group.levels.size());
        }
        if (usesDetailLevels && !group.impostors && group.buildings.empty() &&
            instanceCount > smallCrowd / 3) {
            group.impostors.emplace(m_parent, *bakedSkin, Impostors::Subject::Units);
        }
    }
}

void Crowd::addUnit(const SceneContent& content, SkinGroup& group, const BakedSkin& bakedSkin,
                    std::size_t level, UnitNumber unit, bool isClose) {
    const Battle& battle = *content.battleFrame.battle;
    const Frame& frame = *content.battleFrame.frame;
    if (!isClose && !group.poses) {
        group.addUnit(bakedSkin, level, content, unit, nullptr);
        return;
    }
    const UnitPose unitPose(battle, frame, unit);
    const PosedModel pose =
        isClose ? closePoseOf(battle, frame, unit, m_ragdolls) : unitPose.posedModel();
    (isClose ? *group.close : group).addUnit(bakedSkin, level, content, unit, &pose);
    if (const HumanBody* body = battle.batchOf(unit).appearance.body; isClose && body->shield) {
        m_shields[unit] =
            unitPose.worldTransform().matrix() * pose.nodes[body->shield->centre.node];
    }
}

std::vector<UnitNumber> Crowd::updateForCamera(const SceneContent& content,
                                               const OrbitCamera& camera, int pixelRows,
                                               double triangleBudget) {
    TriangleCount count;
    for (auto& [key, group] : m_groups) {
        for (VisibleUnits& visible : group.batches) {
            visible.collect(content.battleFrame, camera, *key.first, m_usesDetailLevels);
            count.add(group.levels, group.impostors.has_value(), visible.pixels);
        }
    }
    const float tolerance = count.toleranceFor(triangleBudget);
    std::vector<UnitNumber> meshUnits;
    std::vector<UnitNumber> impostorUnits;
    m_shields.clear();
    for (auto& [key, group] : m_groups) {
        const float leastClose = group.close ? group.leastPixelsOfClosePose(content.detail) : 0;
        for (const VisibleUnits& visible : group.batches) {
            const bool mayBeClose =
                group.close && group.close->poses && hasClosePoses(*visible.batch);
            impostorUnits.clear();
            for (std::size_t each = 0; each < visible.units.size(); ++each) {
                const std::size_t level = levelFor(visible.pixels[each], tolerance);
                if (level == impostorLevel && group.impostors) {
                    impostorUnits.push_back(visible.units[each]);
                } else {
                    addUnit(content, group, *key.first, level,
                            meshUnits.emplace_back(visible.units[each]),
                            mayBeClose && visible.pixels[each] > leastClose);
                }
            }
            if (!impostorUnits.empty()) {
                group.impostors->add(content, *visible.batch, impostorUnits, pixelRows);
            }
        }
    }
    m_ragdolls.trim();
    const std::vector<PlacedProjectile> projectiles =
        projectilesOf(*content.battleFrame.battle, *content.battleFrame.frame, m_shields);
    for (auto& [key, group] : m_groups) {
        group.addBuildings(*key.first, content, camera, m_usesDetailLevels, m_collapses);
        if (group.isProjectile) {
            group.addProjectiles(*key.first, projectiles, camera);
        }
        group.flush(camera.eye());
    }
    m_collapses.trim();
    return meshUnits;
}

} // namespace sandtable::viewport
