#include "viewport/picking.h"

#include "model/animation/baked_skin.h"
#include "model/core/record_tree.h"
#include "model/geometry/intersection.h"
#include "model/presentation/scenery_pose.h"
#include "model/presentation/unit_pose.h"
#include "model/structures/collider.h"

#include <glm/geometric.hpp>

#include <QRectF>

namespace sandtable::viewport {
namespace {

/// Returns a distance along the ray beyond which it has left the terrain behind.
float reachOf(const Heightfield& ground, const Ray& ray) {
    return glm::length(ray.origin) + 2 * ground.size();
}

/// Returns the distance along the ray at which it meets the triangle, or none.
std::optional<float> distanceTo(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const glm::vec3 hit = glm::inverse(glm::mat3(b - a, c - a, -ray.direction)) * (ray.origin - a);
    const bool isInside = hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z > 0;
    return isInside ? std::optional(hit.z) : std::nullopt;
}

} // namespace

std::optional<glm::vec3> pickGround(const Heightfield& ground, const Ray& ray) {
    const float reach = reachOf(ground, ray);
    const std::optional<float> share = ground.firstHit(ray.origin, ray.at(reach));
    return share > 0.0F ? std::optional(ray.at(*share * reach)) : std::nullopt;
}

std::optional<glm::vec2> pickSpot(const Heightfield& ground, const Ray& ray) {
    const std::optional<glm::vec3> point = pickGround(ground, ray);
    const glm::vec2 spot = point ? glm::vec2(point->x, point->z) : glm::vec2(0);
    return point && ground.clamp(spot) == spot ? std::optional(spot) : std::nullopt;
}

std::optional<glm::vec2> pickSpotOrEdge(const Heightfield& ground, const Ray& ray) {
    const std::optional<glm::vec3> point = pickGround(ground, ray);
    return point ? std::optional(ground.clamp({point->x, point->z})) : std::nullopt;
}

std::set<RecordId> pickArmies(const BattleFrame& battleFrame, const OrbitCamera& camera,
                              const QRectF& box) {
    std::set<RecordId> picked;
    for (const UnitBatch& batch : battleFrame.battle->batches) {
        const int count = batch.isHidden || batch.isLocked ? 0 : batch.count;
        for (UnitNumber unit = batch.firstUnit; unit < batch.firstUnit + count; ++unit) {
            if (const glm::vec3 feet = battleFrame.frame->units.feet(unit);
                battleFrame.battle->isSeen(unit, *battleFrame.frame) && camera.isAhead(feet) &&
                box.contains(camera.pixelOf(feet))) {
                picked.insert(batch.placement);
                break;
            }
        }
    }
    return picked;
}

UnitNumber pickUnit(const BattleFrame& battleFrame, const OrbitCamera& camera, QPointF pixel) {
    constexpr float leastPixels = 5;
    const Battle& battle = *battleFrame.battle;
    const Units& units = battleFrame.frame->units;
    const Ray ray = camera.rayThrough(pixel);
    const glm::vec3 end =
        pickGround(battle.ground, ray).value_or(ray.at(reachOf(battle.ground, ray)));

    UnitNumber picked = noUnit;
    float nearest =
        battle.buildings.firstHit(ray.origin, end, battleFrame.frame->intactParts()).share;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const float least =
            leastPixels * camera.pixelSize(glm::distance(units.feet(unit), ray.origin));
        const float height = battle.heightOf(unit);
        const glm::vec2 size = units.isAlive(unit) ? glm::vec2(battle.radiusOf(unit), height)
                                                   : glm::vec2(height / 2, height / 5);
        const std::optional<float> entry =
            intersectCylinder(ray.origin, end, units.feet(unit), std::max(size.x, least), size.y);
        if (entry && *entry <= nearest && !battle.batchOf(unit).isHidden &&
            !battle.batchOf(unit).isLocked && battle.isSeen(unit, *battleFrame.frame)) {
            nearest = *entry;
            picked = unit;
        }
    }
    return picked;
}

std::optional<PartPick> pickPart(const BattleFrame& battleFrame, const Ray& ray) {
    const Heightfield& ground = battleFrame.battle->ground;
    const glm::vec3 end = pickGround(ground, ray).value_or(ray.at(reachOf(ground, ray)));
    const PartHit hit =
        battleFrame.battle->buildings.firstHit(ray.origin, end, battleFrame.frame->intactParts());
    return hit.part == noPart
               ? std::nullopt
               : std::optional(PartPick{hit.part, glm::mix(ray.origin, end, hit.share)});
}

SceneryPick pickScenery(const BattleFrame& battleFrame, const Ray& ray) {
    constexpr float leastHeight = 1.8F;
    const Battle& battle = *battleFrame.battle;
    const SceneryPose pose(battle, *battleFrame.frame);
    const glm::vec3 end = pickGround(battle.ground, ray).value_or(ray.at(battle.world.land.size()));
    const glm::vec3 along = glm::normalize(ray.at(1) - ray.origin);
    SceneryPick pick;
    float nearest = 1;
    for (int number = 0; number < std::ssize(battle.world.scenery); ++number) {
        const SceneryGroup& group = *battle.world.scenery[number];
        const Bounds& box = group.model.bakedSkin->bounds;
        const float reach = glm::length(glm::max(-box.low, box.high)) * group.model.scale;
        const bool isSmall = box.size().y * group.model.scale < leastHeight &&
                             findRecord<Scatter>(*battle.project, group.record);
        for (int index = 0; index < std::ssize(group.items) && !isSmall; ++index) {
            const SceneryItem& item = group.items[index];
            if (glm::length(glm::cross(item.position - ray.origin, along)) >
                reach * item.size * std::max(1.0F, item.squash)) {
                continue;
            }
            const glm::mat4 toModel = glm::inverse(pose.transformOf(number, index).matrix());
            const std::optional<SegmentInterval> hit = clipSegmentToBox(
                box, toModel * glm::vec4(ray.origin, 1), toModel * glm::vec4(end, 1));
            if (hit && hit->enter > 0 && hit->enter < nearest) {
                nearest = hit->enter;
                pick = {group.record, glm::mix(ray.origin, end, nearest)};
            }
        }
    }
    return pick;
}

std::optional<SurfacePick> pickSurface(const BattleFrame& battleFrame, UnitNumber unit,
                                       const Ray& ray) {
    const std::vector<glm::vec3> points =
        UnitPose(*battleFrame.battle, *battleFrame.frame, unit).worldVertices();
    std::span<const glm::vec3> remaining = points;
    std::optional<SurfacePick> picked;
    const Model& model = *battleFrame.battle->batchOf(unit).appearance.bakedSkin->model;
    const KitOptions outfit = outfitOf(*battleFrame.battle, unit);
    float nearest = std::numeric_limits<float>::max();
    for (const Mesh& mesh : model.meshes) {
        for (std::size_t first = 0; first < mesh.indices.size() && mesh.isPartOf(outfit);
             first += 3) {
            const auto corner = [&](int number) { return remaining[mesh.indices[first + number]]; };
            const std::optional<float> distance = distanceTo(ray, corner(0), corner(1), corner(2));
            if (distance && *distance < nearest) {
                nearest = *distance;
                picked = {mesh.node, mesh.nodeMoving(mesh.indices[first]),
                          model.colorOfTriangle(mesh, first)};
            }
        }
        remaining = remaining.subspan(mesh.positions.size());
    }
    return picked;
}

std::optional<MeshHit> pickMesh(const PosedModel& pose, const Ray& ray) {
    std::optional<MeshHit> nearest;
    for (int index = 0; index < std::ssize(pose.meshes); ++index) {
        const Mesh& mesh = pose.model->meshes[index];
        const glm::mat4 toLocal = glm::inverse(pose.nodes[mesh.node]);
        // The local direction is not normalised, so that distances along it stay in world units.
        const Ray local{toLocal * glm::vec4(ray.origin, 1), glm::mat3(toLocal) * ray.direction};
        for (std::size_t first = 0; first < mesh.indices.size() && pose.meshes[index].isShown;
             first += 3) {
            const auto corner = [&](int number) {
                return mesh.positions[mesh.indices[first + number]];
            };
            const std::optional<float> distance =
                distanceTo(local, corner(0), corner(1), corner(2));
            if (distance && (!nearest || *distance < nearest->distance)) {
                nearest = {index, *distance};
            }
        }
    }
    return nearest;
}

std::optional<glm::vec3> pickAnything(const SceneContent& content, const Ray& ray) {
    if (const std::optional<MeshHit> hit =
            content.posedModel ? pickMesh(*content.posedModel, ray) : std::nullopt) {
        return ray.at(hit->distance);
    }
    if (!content.battleFrame.battle) {
        return std::nullopt;
    }
    const std::optional<PartPick> part = pickPart(content.battleFrame, ray);
    return part ? part->point : pickGround(content.battleFrame.battle->ground, ray);
}

std::vector<glm::vec3> pointsToFrame(const BattleFrame& battleFrame, const Highlight& highlight) {
    const Battle& battle = *battleFrame.battle;
    std::vector<glm::vec3> points;
    for (const bool takesAll : {false, true}) {
        for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
            if (takesAll || highlight.strength(battle, unit) > 0) {
                points.push_back(battleFrame.frame->units.feet(unit));
                points.push_back(points.back() + glm::vec3(0, battle.heightOf(unit), 0));
            }
        }
        for (const BuildingInstance& building : battle.buildings.all()) {
            if (takesAll || highlight.buildings.contains(building.record)) {
                std::ranges::copy(building.bounds().corners(), std::back_inserter(points));
            }
        }
        if (!points.empty()) {
            return points;
        }
    }
    // The middle of the terrain, where the first armies will stand.
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
        points.push_back(battle.ground.surfaceAt(corner * battle.ground.halfSize() / 3.0F));
    }
    return points;
}

} // namespace sandtable::viewport
