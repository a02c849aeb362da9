#include "plugins/gem/vehicle_rig.h"

#include "model/assets/mesh_edits.h"
#include "model/geometry/trigonometry.h"
#include "model/structures/space.h"
#include "model/units/feed.h"
#include "plugins/gem/joints.h"

namespace sandtable::gem {
namespace {

// In the game's space.
constexpr glm::vec3 leftward(0, 1, 0);
constexpr glm::vec3 upward(0, 0, 1);

/// Values of `Curve::duration`: one that keeps up with its signal, and one that eases.
constexpr double atOnce = 60;
constexpr double eased = 3;

class RigBuilder {
public:
    RigBuilder(NewUnit& made, const Definition& entity, const Model& model)
        : m_unit(made.unit), m_entity(entity), m_model(model) {}

    /// Aims with the revolute bones above the muzzle: the lowest that pitches, and that traverses.
    void addGun(const Bone& muzzle) {
        m_unit.muzzle.set(muzzle.name);
        const glm::vec3 barrel = muzzle.matrix[0];
        std::optional<Revolute> pitch;
        std::optional<Revolute> traverse;
        for (int above = muzzle.parent; above > 0 && !traverse;
             above = m_entity.skeleton.bones[above].parent) {
            const Bone& bone = m_entity.skeleton.bones[above];
            const bool isUpright = std::abs(bone.matrix[2].z) > 0.7F * glm::length(bone.matrix[2]);
            std::optional<Revolute>& joint = isUpright ? traverse : pitch;
            joint = joint ? joint : revoluteOf(&bone, m_entity);
        }
        const bool isTurret = traverse && (!traverse->limits ||
                                           traverse->limits->high - traverse->limits->low >= 360);
        m_unit.turret.set(isTurret);
        if (traverse) {
            const double restingYaw = std::round(arcTangent(barrel.y, barrel.x));
            addCurve(*traverse, upward, signalFor(UnitSignal::AimYaw, -restingYaw),
                     isTurret ? atOnce : eased);
        }
        if (pitch) {
            addCurve(*pitch, glm::cross(barrel, upward), signalFor(UnitSignal::AimPitch, 0), eased);
        }
    }

    void addWheel(const Bone& bone) {
        const std::optional<Revolute> wheel = revoluteOf(&bone, m_entity);
        const double radius =
            parameterOf(bone, "Radius")
                .value_or(parameterOf(m_entity.skeleton.bones.front(), "Wheelradius")
                              .value_or(measuredRadius(bone)));
        if (wheel && radius > 0.001) {
            addCurve({&bone}, leftward, signalFor(UnitSignal::Distance, 0), atOnce,
                     hundredths(glm::degrees(1 / radius)));
        }
    }

    CurveSet curves;

private:
    /// Returns the signal that the source feeds, first adding the feed if it is missing.
    int signalFor(UnitSignal source, double offset) {
        const std::vector<const Feed*> feeds = m_unit.all<Feed>();
        const auto signal = static_cast<int>(
            std::ranges::find(feeds, source, [](const Feed* feed) { return *feed->source; }) -
            feeds.begin());
        if (signal == std::ssize(feeds)) {
            Feed feed;
            feed.signal.set(signal);
            feed.source.set(source);
            if (offset != 0) {
                feed.offset.set(offset);
            }
            m_unit.children.push_back(feed.clone());
        }
        return signal;
    }

    /// Turns a joint about the end of its axis that points along `direction`, by `degrees` for each
    /// unit of the signal.
    void addCurve(const Revolute& joint, glm::vec3 direction, int signal, double rate,
                  double degrees = 1) {
        const glm::mat3 axes(joint.bone->matrix);
        const double sign = glm::dot(axes[2], direction) * glm::determinant(axes) < 0 ? -1 : 1;
        Curve curve;
        curve.name = joint.bone->name;
        curve.signal.set(signal);
        curve.duration.set(rate);
        curve.axis.set({0, 0, sign});
        curve.infinity.set(!joint.limits);
        const Range range = joint.limits.value_or(Range{0, sign});
        for (const double limit : {range.low, range.high}) {
            curve.setPoint(sign * limit + 0.0, sign * limit * degrees + 0.0);
        }
        curves.children.push_back(curve.clone());
    }

    [[nodiscard]] double measuredRadius(const Bone& bone) const {
        const std::optional<int> node = m_model.findNode(bone.name);
        float radius = 0;
        for (const glm::vec3 point :
             node ? pointsUnder(m_model, *node) : std::vector<glm::vec3>()) {
            radius = std::max(radius, glm::length(glm::vec2(point)));
        }
        return radius * glm::length(toMetres(Space::Game)[0]);
    }

    UnitTemplate& m_unit;
    const Definition& m_entity;
    const Model& m_model;
};

} // namespace

void addVehicleRig(NewUnit& made, const Definition& entity, const Model& model) {
    RigBuilder builder(made, entity, model);
    const Bone* gun = entity.skeleton.find("foresight1");
    if (const Bone* muzzle = gun ? gun : entity.skeleton.find("foresight3")) {
        builder.addGun(*muzzle);
    } else {
        made.unit.turret = {};
    }
    for (const Bone& bone : entity.skeleton.bones) {
        if (bone.name.startsWith("wheel", Qt::CaseInsensitive)) {
            builder.addWheel(bone);
        }
    }
    if (!builder.curves.children.empty()) {
        made.curves = builder.curves;
    }
}

} // namespace sandtable::gem
