#include "model/formats/scene/projectile_props.h"

#include "model/formats/scene/view_volume.h"
#include "model/presentation/tracers.h"

namespace sandtable {
namespace {

float tracerLengthOf(const Stats& stats) {
    return *stats.flash ? Tracer::glowingLength : toFloat(stats.projectileLength);
}

} // namespace

ProjectileProps::ProjectileProps(const Battle& battle, const ExportScope& scope,
                                 ShapeLibrary& shapes, std::vector<SceneProp>& props)
    : m_battle(battle), m_scope(scope), m_props(props), m_shapeOfBatch(battle.batches.size()) {
    for (const UnitBatch* batch : scope.batches) {
        if (const std::optional<ProjectileModel>& model = batch->appearance.projectile;
            *batch->stats.tracer) {
            m_shapeOfBatch[batch - battle.batches.data()] =
                model ? shapes.ofModel(*model->bakedSkin, model->scale, "projectile")
                      : shapes.ofTracer(tracerLengthOf(batch->stats), *batch->stats.flash);
        }
    }
}

ProjectileProps::ShownById ProjectileProps::shownOn(const Frame& frame,
                                                    const ShieldMatrices& shields) const {
    const std::optional<ViewVolume> view =
        m_scope.viewMargin ? std::optional(ViewVolume(m_battle, m_scope, frame)) : std::nullopt;
    ShownById shown;
    const auto add = [&](const ProjectileId& id, glm::vec3 position, glm::quat rotation) {
        const std::optional<int> shape = m_shapeOfBatch[m_battle.constants.batch[id.shooter]];
        if (shape && (!view || view->takesIn(position, Tracer::glowingLength))) {
            shown.emplace(id, Shown{*shape, {position, rotation}});
        }
    };
    for (const PlacedProjectile& projectile : projectilesOf(m_battle, frame, shields)) {
        add(projectile.id, projectile.transform.translation, projectile.transform.rotation);
    }
    for (const Shot& shot : frame.shots) {
        const UnitBatch& batch = m_battle.batchOf(shot.shooter);
        const std::optional<Tracer> tracer =
            batch.appearance.projectile ? std::nullopt : tracerOf(m_battle, frame, shot);
        // The shape has one length, so it waits until most of that is clear of the muzzle.
        if (tracer && glm::distance(tracer->tail, tracer->head) > tracerLengthOf(batch.stats) / 2) {
            add(ProjectileId::of(shot), tracer->head,
                glm::quat(glm::vec3(0, 0, 1), glm::normalize(tracer->head - tracer->tail)));
        }
    }
    return shown;
}

int ProjectileProps::takeProp(int shape) {
    std::deque<int>& free = m_free[shape];
    if (free.empty()) {
        const auto prop = static_cast<int>(m_props.size());
        m_props.push_back({SceneProp::Kind::Projectile, "projectiles", "projectile", shape});
        return prop;
    }
    const int prop = free.front();
    free.pop_front();
    return prop;
}

/// A prop is freed only after the new projectiles have theirs. It is therefore hidden for a frame
/// before it jumps.
void ProjectileProps::addMoves(const Frame& frame, const ShieldMatrices& shields,
                               std::vector<PropMove>& moves) {
    ShownById shown = shownOn(frame, shields);
    for (auto& [id, now] : shown) {
        const auto earlier = m_shown.extract(id);
        now.prop = earlier ? earlier.mapped().prop : takeProp(now.shape);
        if (!earlier || earlier.mapped().place != now.place) {
            moves.push_back({now.prop, now.place});
        }
    }
    for (const auto& [id, gone] : std::exchange(m_shown, std::move(shown))) {
        moves.push_back({gone.prop, gone.place, false});
        m_free[gone.shape].push_back(gone.prop);
    }
}

} // namespace sandtable
