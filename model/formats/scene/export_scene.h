#pragma once

#include "model/formats/scene/building_props.h"
#include "model/formats/scene/exported_scenery.h"
#include "model/formats/scene/projectile_props.h"
#include "model/presentation/ragdoll_cache.h"

namespace sandtable {

/// Everything that an export of a battle holds, whatever its format: the units that it keeps, the
/// ground, rigid shapes with the scenery and props that show them, and the list of events.
class SANDTABLE_API ExportScene {
public:
    /// What a format asks of its scene.
    struct Needs {
        /// Where nothing stands, the terrain need be no finer than a grid of this many spans.
        int groundSpans = 512;
        /// The path of the list of events. If empty, the list goes beside the job's target, and
        /// only if the project has effects or sounds.
        QString eventsPath{};
        bool ranksUnits = false; ///< Whether `mostProminent` will be called.
    };

    /// What one camera sees on one frame.
    struct CameraSample {
        Viewpoint viewpoint;
        bool isCut; ///< The camera has jumped since the previous frame, and must not glide here.
    };

    /// One frame of the export.
    struct Step {
        int place; ///< As for `forEachFrame`.
        const Frame& frame;
        std::span<const PropMove> moves;
        std::span<const CameraSample> cameras; ///< In the order of `cameras()`.
    };

    /// Makes a job's scene and passes it to `write`. It first looks through the job's frames, if
    /// what the scene holds depends on them.
    static Status make(const ExportJob& job, const Needs& needs, OutputFiles& output,
                       const std::function<Status(ExportScene&)>& write);
    Q_DISABLE_COPY_MOVE(ExportScene)

    [[nodiscard]] const Battle& battle() const { return *m_job.battle; }
    [[nodiscard]] const std::vector<ExportCamera>& cameras() const { return m_scope.cameras; }
    [[nodiscard]] const std::vector<UnitNumber>& units() const { return m_units; } ///< In order.
    [[nodiscard]] const std::vector<RigidShape>& shapes() const { return m_shapes.all(); }
    [[nodiscard]] const std::vector<ScenerySet>& scenery() const { return m_scenery.sets; }
    /// Returns the props so far. Playing adds those of projectiles.
    [[nodiscard]] const std::vector<SceneProp>& props() const { return m_props; }
    /// Makes the shapes of `ExportedGround`, or none for an export without terrain.
    [[nodiscard]] std::vector<RigidShape> makeGround() const;

    /// Returns the units that come into the first camera's view, the largest in the picture first.
    [[nodiscard]] std::vector<UnitNumber> mostProminent() const;

    /// Says that the format writes these units' skeletons, and so can show their aim, their planted
    /// feet and their ragdolls.
    void useClosePoses(std::span<const UnitNumber> units);
    [[nodiscard]] bool hasClosePose(UnitNumber unit) const { return m_hasClosePose[unit]; }
    /// Returns the unit's close pose if it has one, and otherwise that of its clips.
    PosedModel poseOf(const Frame& frame, UnitNumber unit);

    /// Calls `take` for each frame, and writes the events. It may be called only once.
    Status play(const std::function<void(const Step&)>& take);

private:
    ExportScene(const ExportJob& job, const ExportScope& scope, const ExportPreview& preview,
                std::optional<ExportedGround> ground, QIODevice* events);

    ShieldMatrices shieldsOn(const Frame& frame);

    const ExportJob& m_job;
    const ExportScope& m_scope;
    const ExportPreview& m_preview;
    std::optional<ExportedGround> m_ground;
    QIODevice* m_events; ///< Null for no list.
    std::vector<UnitNumber> m_units;
    std::vector<bool> m_hasClosePose;
    RagdollCache m_ragdolls{RagdollCache::Timing::AtOnce};
    ShapeLibrary m_shapes;
    std::vector<SceneProp> m_props;
    BuildingProps m_buildings;
    ExportedScenery m_scenery;
    ProjectileProps m_projectiles;
};

} // namespace sandtable
