#include "model/formats/scene/export_scene.h"

#include "model/animation/human_body.h"
#include "model/formats/scene/event_list.h"
#include "model/presentation/close_pose.h"
#include "model/presentation/unit_pose.h"

namespace sandtable {
namespace {

Result<QIODevice*> openEventList(const ExportJob& job, const QString& path, OutputFiles& output) {
    const World& world = job.battle->world;
    if (path.isEmpty() && world.effects.empty() && world.sounds.empty()) {
        return nullptr;
    }
    return output.open(path.isEmpty() ? EventList::pathBeside(job.target) : path);
}

} // namespace

ExportScene::ExportScene(const ExportJob& job, const ExportScope& scope,
                         const ExportPreview& preview, std::optional<ExportedGround> ground,
                         QIODevice* events)
    : m_job(job), m_scope(scope), m_preview(preview), m_ground(std::move(ground)), m_events(events),
      m_hasClosePose(battle().unitCount()), m_buildings(battle(), preview, m_shapes, m_props),
      m_scenery(battle(), preview, m_ground ? &*m_ground : nullptr, m_shapes, m_props),
      m_projectiles(battle(), scope, m_shapes, m_props) {
    for (UnitNumber unit = 0; unit < battle().unitCount(); ++unit) {
        m_units.insert(m_units.end(), preview.keepsUnit(unit) ? 1 : 0, unit);
    }
}

Status ExportScene::make(const ExportJob& job, const Needs& needs, OutputFiles& output,
                         const std::function<Status(ExportScene&)>& write) {
    const Battle& battle = *job.battle;
    const Result<ExportScope> scope = ExportScope::of(job);
    const Result<QIODevice*> events = scope.and_then(
        [&](const ExportScope&) { return openEventList(job, needs.eventsPath, output); });
    if (!events) {
        return Failure(events.error());
    }
    std::optional<ExportedGround> ground =
        scope->hasTerrain ? ExportedGround::exact(battle, needs.groundSpans) : std::nullopt;
    const bool isGroundTooRough = scope->hasTerrain && !ground;
    ExportPreview preview(battle, *scope);
    const bool needsPreview = isGroundTooRough || scope->viewMargin ||
                              (needs.ranksUnits && !scope->cameras.empty()) ||
                              (scope->hasScenery && battle.world.solids.anyFlattens());
    return (needsPreview ? preview.lookThrough(job) : Status()).and_then([&] {
        if (isGroundTooRough) {
            ground = ExportedGround::exactWhere(preview.occupied, battle, needs.groundSpans);
        }
        ExportScene scene(job, *scope, preview, std::move(ground), *events);
        return write(scene);
    });
}

std::vector<RigidShape> ExportScene::makeGround() const {
    return m_ground ? m_ground->shapes() : std::vector<RigidShape>();
}

std::vector<UnitNumber> ExportScene::mostProminent() const {
    const auto prominenceOf = [this](UnitNumber unit) { return m_preview.prominence[unit]; };
    std::vector<UnitNumber> seen = m_units;
    std::erase_if(seen, [&](UnitNumber unit) { return prominenceOf(unit) == 0; });
    std::ranges::stable_sort(seen, std::greater(), prominenceOf);
    return seen;
}

void ExportScene::useClosePoses(std::span<const UnitNumber> units) {
    for (const UnitNumber unit : units) {
        m_hasClosePose[unit] = hasClosePoses(battle().batchOf(unit));
    }
}

PosedModel ExportScene::poseOf(const Frame& frame, UnitNumber unit) {
    return m_hasClosePose[unit] ? closePoseOf(battle(), frame, unit, m_ragdolls)
                                : UnitPose(battle(), frame, unit).posedModel();
}

ShieldMatrices ExportScene::shieldsOn(const Frame& frame) {
    ShieldMatrices shields;
    for (const SpentShot& shot : frame.spentShots) {
        const UnitNumber bearer = shot.shieldBearer;
        if (bearer == noUnit || shields.contains(bearer) || !m_preview.keepsUnit(bearer) ||
            !battle().isSeen(bearer, frame)) {
            continue;
        }
        if (const HumanBody* body = battle().batchOf(bearer).appearance.body;
            body && body->shield) {
            shields[bearer] = UnitPose(battle(), frame, bearer).worldTransform().matrix() *
                              poseOf(frame, bearer).nodes[body->shield->centre.node];
        }
    }
    return shields;
}

Status ExportScene::play(const std::function<void(const Step&)>& take) {
    std::optional<EventList> events;
    if (m_events) {
        events.emplace(battle(), *m_events);
    }
    std::optional<int> lastNumber;
    return forEachFrame(m_job, [&](int place, const Frame& frame) {
        const bool isNewStep = std::exchange(lastNumber, frame.number) != frame.number;
        std::vector<PropMove> moves;
        m_buildings.addMoves(frame, moves);
        m_scenery.addMoves(frame, moves);
        m_projectiles.addMoves(frame, shieldsOn(frame), moves);
        std::vector<CameraSample> samples;
        for (const ExportCamera& camera : cameras()) {
            samples.push_back({camera.viewpointOn(battle(), frame),
                               place > 0 && isNewStep && camera.cutsOn(battle(), frame.number)});
        }
        take({place, frame, moves, samples});
        if (events && isNewStep) {
            events->add(place, frame);
        }
    });
}

} // namespace sandtable
